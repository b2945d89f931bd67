//! The level that the player is on, and the others, frozen.

mod atlas;
mod map;
mod memory;
mod occupants;
mod record;
mod travel;

use specs::{Entity, World};

pub use atlas::Atlas;
pub use map::Level;
pub use memory::{Memory, Recall};
pub use occupants::{Occupants, nearest_free, occupy, relocate, vacate};
pub use record::LevelRecord;
pub use travel::{Arrival, Landing, travel};

use super::ai::Routes;
use super::aim::Obstacle;
use super::components::{Loose, Prop};
use super::spawn;
use super::systems::{Lights, Sight};
use super::world::Access;
use crate::base::Pos;
use crate::loot::Inventory;
use crate::mapgen::Plan;

/// Gives a new world its first level, and a place for all that is derived from a level.
pub fn install(world: &mut World, level: Level) {
    world.insert(Occupants::default());
    world.insert(Lights::default());
    world.insert(Sight::default());
    world.insert(Routes::default());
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
    plan.creatures.into_iter().for_each(|creature| spawn::planned(world, creature));
    plan.items.into_iter().for_each(|find| spawn::find(world, find));
    plan.props.into_iter().for_each(|fixture| spawn::fixture(world, fixture));
}

/// The items on a cell, oldest first.
pub fn pile(world: &World, at: Pos) -> Vec<Entity> {
    let mut items = world.all_with::<Loose>();
    items.retain(|&item| world.pos(item) == at);
    items
}

pub fn props_at(world: &World, at: Pos) -> Vec<Entity> {
    let mut props = world.all_with::<Prop>();
    props.retain(|&prop| world.pos(prop) == at);
    props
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
        _ if !level.is_interior(pos) => Obstacle::Edge,
        _ if !level.is_open(pos) => Obstacle::Wall,
        Some(_) => Obstacle::Creature,
        None => Obstacle::None,
    }
}
