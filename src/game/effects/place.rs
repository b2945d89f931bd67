//! Effects on the level itself.

use specs::World;

use crate::base::Pos;
use crate::content::{PropId, TableId, TerrainDef};
use crate::game::components::{Loose, Mind};
use crate::game::level::{Level, Recall};
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, spawn};
use crate::loot::{self, Context};

pub fn dig(world: &World, cell: Pos) {
    if world.fetch_mut::<Level>().transform(cell, |terrain| &terrain.digs_to) {
        tell(world, Event::Altered(cell));
    }
}

pub fn prop(world: &World, cell: Pos, id: PropId) {
    spawn::prop(world, id, cell);
    tell(world, Event::Altered(cell));
}

/// Marks every item on the map, with the ground that it lies on.
pub fn dowse(world: &World) {
    let items = world.all_with::<Loose>();
    let mut level = world.fetch_mut::<Level>();
    level.memory.piles.clear();
    for (pos, loose) in
        items.into_iter().filter_map(|item| Some((world.pos(item), world.get::<Loose>(item)?)))
    {
        let terrain = level.apparent(pos);
        level.memory.cells[pos].get_or_insert(Recall { terrain, was_seen: false });
        level.memory.piles.entry(pos).or_default().push(loose);
    }
    drop(level);
    tell(world, Event::Dowsed);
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
    let context = Context::floor(&content, spawn::depth(world));
    let drops = loot::roll(&content, table, &context, &mut world.streams().effects);
    spawn::drops(world, drops, cell);
    tell(world, Event::Altered(cell));
}
