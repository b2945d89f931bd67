//! The one rule for where an item comes to rest, whether it was dropped, thrown, left by the dead
//! or conjured: somewhere that it can be picked up again.

use specs::World;

use super::places;
use crate::base::{Direction, Distances, Pos};
use crate::content::{Content, EffectDef, Footing, ItemId, PropDef, PropTrigger};
use crate::game::state::WorldRead;

/// The nearest cell to `at` that will do. Anything may be lost to an islet or behind bars, except
/// what a run cannot be won without.
pub fn resting_place(world: &World, item: &ItemId, at: Pos) -> Pos {
    if !is_needed_to_win(&world.content(), item) {
        return places::nearest(world, at, |pos| can_stand_on(world, pos)).unwrap_or(at);
    }
    let ground = home_ground(world);
    let cells = ground.reached().map(|(pos, _)| pos).filter(|&pos| can_stand_on(world, pos));
    cells.min_by_key(|pos| pos.squared_distance(at)).unwrap_or(at)
}

pub fn is_needed_to_win(content: &Content, item: &ItemId) -> bool {
    content.rules().escape.beacon == *item || content.locks.iter().any(|lock| lock.key == *item)
}

/// Whether whoever steps here is still here afterwards, and none the worse for the ground.
pub fn can_stand_on(world: &World, pos: Pos) -> bool {
    world.level().footing(pos) == Footing::Open && !flings(world, pos)
}

fn flings(world: &World, pos: Pos) -> bool {
    let moves = |effect: &EffectDef| {
        matches!(effect, EffectDef::Teleport | EffectDef::Fall | EffectDef::Push(_))
    };
    let is_flinger = |def: &PropDef| {
        def.mechanism(&PropTrigger::Step)
            .is_some_and(|works| works.effects.iter().any(|effect| effect.find(moves).is_some()))
    };
    places::prop_at(world, pos, |_, def| is_flinger(def)).is_some()
}

/// What the player can walk to, if an exit is among it, and otherwise what can be walked to from
/// the level's start. The player may be on an islet, or over a chasm, and never get back there.
fn home_ground(world: &World) -> Distances {
    let level = world.level();
    let is_passable = |pos| level.footing(pos).is_passable() && !flings(world, pos);
    let walk_from = |start| Distances::flood(level.size(), [start], &Direction::ALL, is_passable);
    let here = world.pos(world.player());
    let own = walk_from(here);
    let has_exit = own.reached().any(|(pos, _)| level.exit_at(pos).is_some());
    if is_passable(here) && has_exit { own } else { walk_from(level.start) }
}
