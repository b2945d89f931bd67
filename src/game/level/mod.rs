//! The level that the player is on, and the others, frozen.

mod air;
mod atlas;
mod map;
mod memory;
mod occupants;
mod record;
mod travel;

use specs::{Entity, World};

pub use air::{Air, Cloud, Fire};
pub use atlas::Atlas;
pub use map::{Ground, Level};
pub use memory::{Memory, Recall};
pub use occupants::{
    Occupants, creatures_near, index, nearest_free, nearest_landing, relocate, send, unindex,
    vacate,
};
pub use record::LevelRecord;
pub use travel::{Arrival, Landing, travel};

use super::ai::Routes;
use super::aim::Obstacle;
use super::components::{FloorItem, Mind, Part, Prop};
use super::elements::SkyState;
use super::profile::Profile;
use super::spawn;
use super::systems::{Lights, Sight};
use super::world::Access;
use crate::base::Pos;
use crate::content::{PropDef, Trait};
use crate::loot::Inventory;
use crate::mapgen::Plan;

/// Gives a new world its first level, and a place for all that is derived from a level.
pub fn install(world: &mut World, level: Level) {
    world.insert(Occupants::default());
    world.insert(Lights::default());
    world.insert(Sight::default());
    world.insert(Routes::default());
    world.insert(SkyState::default());
    world.insert(level);
    reset_derived(world);
}

fn reset_derived(world: &World) {
    let level = world.level();
    *world.fetch_mut() = Occupants::new(level.size());
    *world.fetch_mut() = Lights::new(level.size());
    *world.fetch_mut() = Sight::default();
    *world.fetch_mut() = Routes::default();
    let depth = world.content().levels[&level.id].depth;
    let mut run = world.run();
    run.deepest = run.deepest.max(depth);
}

pub fn populate(world: &World, plan: Plan) {
    let escorts: Vec<(Pos, Pos)> =
        plan.creatures.iter().filter_map(|spawn| Some((spawn.at, spawn.leader?))).collect();
    plan.creatures.into_iter().for_each(|creature| spawn::planned(world, creature));
    for (at, leader) in escorts {
        let leader = world.creature_at(leader).map(|leader| world.uid(leader));
        world
            .creature_at(at)
            .and_then(|escort| world.change(escort, |mind: &mut Mind| mind.leader = leader));
    }
    plan.items.into_iter().for_each(|find| spawn::find(world, find));
    plan.props.into_iter().for_each(|fixture| _ = spawn::fixture(world, fixture));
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
    occupants
        .things_at(at)
        .iter()
        .copied()
        .filter(|&thing| world.read(thing, |_: &C| ()).is_some())
        .collect()
}

/// The first prop on a cell that passes a test.
pub fn prop_at(world: &World, at: Pos, test: impl Fn(&Prop, &PropDef) -> bool) -> Option<Entity> {
    let passes = |prop: &Prop| test(prop, &world.content().props[&prop.id]);
    world
        .fetch::<Occupants>()
        .things_at(at)
        .iter()
        .copied()
        .find(|&thing| world.read(thing, passes) == Some(true))
}

/// The prop underfoot that has things for sale.
pub fn shop(world: &World) -> Option<Entity> {
    let sells = |&prop: &Entity| world.read(prop, |_: &Inventory| ()).is_some();
    props_at(world, world.pos(world.player())).into_iter().find(sells)
}

/// What a bolt would truly meet in a cell.
pub fn obstacle(world: &World, pos: Pos) -> Obstacle {
    let level = world.level();
    match world.creature_at(pos) {
        _ if !level.is_interior(pos) || !level.is_open(pos) => {
            Obstacle::of_wall(level.def(pos), level.is_interior(pos))
        }
        Some(creature) => {
            Obstacle::Body { reflects: Profile::of(world, creature).has(Trait::Reflects) }
        }
        None if prop_at(world, pos, |_, def| def.is_target()).is_some() => {
            Obstacle::Body { reflects: false }
        }
        None => Obstacle::None,
    }
}
