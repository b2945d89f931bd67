//! Effects on the level itself.

use specs::World;

use crate::base::Pos;
use crate::content::{TableId, TerrainDef};
use crate::game::components::Mind;
use crate::game::level::{Level, Recall};
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, spawn};
use crate::loot;

pub fn dig(world: &World, cell: Pos) {
    world.fetch_mut::<Level>().transform(cell, |terrain| &terrain.digs_to);
}

/// Charts the open ground and the walls that touch it.
pub fn map(world: &World) {
    let mut level = world.fetch_mut::<Level>();
    for pos in level.terrain().bounds().cells() {
        let is_passable = |&near: &Pos| level.def(near).is_some_and(TerrainDef::is_passable);
        if pos.neighbours().iter().any(is_passable) {
            let was_seen = level.memory.cells[pos].is_some_and(|recall| recall.was_seen);
            level.memory.cells[pos] = Some(Recall { terrain: level.apparent(pos), was_seen });
        }
    }
    drop(level);
    tell(world, Event::Mapped);
}

pub fn blackout(world: &World) {
    if !std::mem::replace(&mut world.run().is_blacked_out, true) {
        tell(world, Event::Blackout);
    }
}

/// Everything within earshot comes to look.
pub fn noise(world: &World, cell: Pos, radius: i32) {
    for creature in world.all_with::<Mind>() {
        if world.pos(creature).is_within(radius, cell) {
            ai::alert(world, creature, cell);
        }
    }
}

pub fn summon(world: &World, cell: Pos, table: &TableId) {
    let content = world.content();
    let depth = content.levels[&world.level().id].depth;
    let drops = loot::roll(&content, table, depth, &mut world.streams().effects);
    spawn::drops(world, drops, cell);
}
