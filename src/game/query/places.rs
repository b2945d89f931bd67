//! What is at a place, and the nearest place that will do.

use specs::{Entity, World};

use super::{Obstacle, Surroundings, packs};
use crate::base::{Direction, Distances, Pos, Rect};
use crate::content::{Footing, ItemId, LevelId, PropDef, Trait};
use crate::game::state::{
    Atlas, FloorItem, Mind, Occupants, Part, Profile, Prop, Side, SkyState, Species, WorldRead,
};
use crate::loot::Inventory;
use crate::mapgen::Exit;

/// The creatures within this many steps, and not on the cell itself, nearest first.
pub fn creatures_near(world: &World, centre: Pos, steps: i32) -> Vec<(Pos, Entity)> {
    let occupants = world.fetch::<Occupants>();
    let cells = Rect::around(centre, steps).cells().filter(|&pos| pos != centre);
    let mut found: Vec<_> = cells.filter_map(|pos| Some((pos, occupants.at(pos)?))).collect();
    found.sort_by_key(|(pos, _)| pos.squared_distance(centre));
    found
}

/// The items on a cell, oldest first.
pub fn pile(world: &World, at: Pos) -> Vec<Entity> {
    things_at::<FloorItem>(world, at)
}

pub fn props_at(world: &World, at: Pos) -> Vec<Entity> {
    things_at::<Prop>(world, at)
}

fn things_at<C: Part>(world: &World, at: Pos) -> Vec<Entity> {
    let occupants = world.fetch::<Occupants>();
    occupants.things_at(at).iter().copied().filter(|&thing| world.is(thing, |_: &C| true)).collect()
}

/// The first prop on a cell that passes a test.
pub fn prop_at(world: &World, at: Pos, test: impl Fn(&Prop, &PropDef) -> bool) -> Option<Entity> {
    let passes = |prop: &Prop| test(prop, &world.content().props[&prop.id]);
    world.fetch::<Occupants>().things_at(at).iter().copied().find(|&thing| world.is(thing, passes))
}

/// The prop underfoot that has things for sale.
pub fn shop(world: &World) -> Option<Entity> {
    let sells = |&prop: &Entity| world.is(prop, |_: &Inventory| true);
    props_at(world, world.pos(world.player())).into_iter().find(sells)
}

/// What a bolt would truly meet in a cell.
pub fn obstacle(world: &World, pos: Pos) -> Obstacle {
    Surroundings::real(world).obstacle(pos)
}

pub fn is_wading(world: &World, creature: Entity) -> bool {
    world.level().ground(world.pos(creature)).is_water
        && !Profile::of(world, creature).has(Trait::Hovers)
}

/// In water, or out in the rain.
pub fn is_wet(world: &World, creature: Entity) -> bool {
    let ground = world.level().ground(world.pos(creature));
    is_wading(world, creature) || world.fetch::<SkyState>().fire_percent(ground) == 0
}

/// The free, harmless cell fewest steps from `near`, which may be `near` itself.
pub fn nearest_free(world: &World, near: Pos) -> Option<Pos> {
    nearest(world, near, |pos| world.creature_at(pos).is_none())
}

/// The harmless cell nearest to `near`, whether or not anyone is on it.
pub fn nearest_ground(world: &World, near: Pos) -> Pos {
    nearest(world, near, |_| true).unwrap_or(near)
}

pub(super) fn nearest(world: &World, near: Pos, will_do: impl Fn(Pos) -> bool) -> Option<Pos> {
    let level = world.level();
    let suits = |pos: Pos| level.footing(pos) == Footing::Open && will_do(pos);
    [near].into_iter().chain(near.neighbours()).find(|&pos| suits(pos)).or_else(|| {
        let walk =
            Distances::flood(level.size(), [near], &Direction::ALL, |pos| level.is_open(pos));
        let suitable = walk.reached().filter(|&(pos, _)| suits(pos));
        suitable.min_by_key(|&(pos, steps)| (steps, pos.squared_distance(near))).map(|(pos, _)| pos)
    })
}

/// Only the main way has anything under it, so that no fall leads out of a hold, a shaft or a short run.
/// Nor does a fall lead past a guardian that bars the way.
pub fn level_below(world: &World) -> Option<LevelId> {
    let content = world.content();
    let here = &content.levels[&world.level().id];
    if here.branch
        || here.short
        || world.level().exits.iter().any(|exit| barred_by(world, exit).is_some())
    {
        return None;
    }
    content.level_at(here.depth.get() + 1).ok().map(|level| level.id.clone())
}

/// What an exit needs and the player lacks. The way to a level that has been visited stays open,
/// since the very thing that opened it may have been left there.
pub fn lacked_for<'a>(world: &World, exit: &'a Exit) -> Option<&'a ItemId> {
    let needed = exit.needs.as_ref()?;
    let is_open = has_been_taken(world, exit) || packs::carried(world, needed).is_some();
    if is_open { None } else { Some(needed) }
}

/// The guardian that keeps an exit of this level shut, if one does.
pub fn barred_by(world: &World, exit: &Exit) -> Option<Entity> {
    let content = world.content();
    let bar = content.levels[&world.level().id].bar.as_ref()?;
    if !exit.is_guarded || has_been_taken(world, exit) {
        return None;
    }
    guardians(world).into_iter().find(|&guardian| {
        !Profile::of(world, guardian).has(Trait::Foiled)
            && bar.within.is_none_or(|steps| world.pos(guardian).steps_to(exit.at) <= steps.get())
    })
}

/// Whether a guardian keeps any exit of this level shut.
pub fn is_barred(world: &World) -> bool {
    world.level().exits.iter().any(|exit| barred_by(world, exit).is_some())
}

/// Those that are alive, and not on the player's side.
pub fn guardians(world: &World) -> Vec<Entity> {
    let content = world.content();
    let mut all = world.all_with::<Mind>();
    all.retain(|&creature| {
        world.is(creature, |Species(id)| content.creatures[id].is_guardian())
            && world.is(creature, |mind: &Mind| mind.side != Side::Ally)
            && world.is_living(creature)
    });
    all
}

fn has_been_taken(world: &World, exit: &Exit) -> bool {
    exit.to
        .as_ref()
        .is_some_and(|id| world.fetch::<Atlas>().contains(id) || world.level().id == *id)
}
