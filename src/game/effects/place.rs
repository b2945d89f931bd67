//! Effects on the level itself.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{PropId, TableId, TerrainDef, TerrainId};
use crate::game::blame::Culprit;
use crate::game::components::{FloorItem, Prop};
use crate::game::elements::fire;
use crate::game::level::{self, Level, Recall};
use crate::game::spawn;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::loot::{self, Context, Drop};

/// Each may need a search for a free cell.
const COST_OF_A_DROP: i32 = 10;

pub fn dig(world: &World, cell: Pos) {
    if world.fetch_mut::<Level>().transform(cell, |terrain| &terrain.digs_to) {
        tell(world, Event::Altered(cell));
    }
}

pub fn cover(world: &World, cell: Pos, id: &TerrainId) {
    let (content, is_plain) =
        (world.content(), world.level().def(cell).is_some_and(TerrainDef::is_plain));
    if is_plain && world.fetch_mut::<Level>().set(cell, content.terrains.handle(id)) {
        if content.terrains[id].water {
            fire::douse(world, cell);
        }
        tell(world, Event::Altered(cell));
    }
}

/// A cell holds one trap of a kind. What the player lays is never hidden from the player.
pub fn prop(world: &World, cell: Pos, id: &PropId, culprit: &Culprit) {
    if world.level().is_open(cell)
        && spawn::has_room_for_prop(world, cell)
        && level::prop_at(world, cell, |prop, def| prop.id == *id && def.is_trap()).is_none()
    {
        let entity = spawn::prop(world, id.clone(), cell);
        world.change(entity, |prop: &mut Prop| {
            prop.is_hidden &= *culprit != Culprit::Player;
            prop.culprit = culprit.clone();
        });
        tell(world, Event::Altered(cell));
    }
}

/// Marks every item on the map, with the ground that it lies on.
pub fn dowse(world: &World) {
    let items = world.all_with::<FloorItem>();
    let mut level = world.fetch_mut::<Level>();
    level.memory.piles.clear();
    for (pos, floor_item) in
        items.into_iter().filter_map(|item| Some((world.pos(item), world.get::<FloorItem>(item)?)))
    {
        let terrain = level.apparent(pos);
        level.memory.cells[pos].get_or_insert(Recall { terrain, was_seen: false });
        level.memory.piles.entry(pos).or_default().push(floor_item);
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

/// What comes is on its patron's side, if it has one.
pub fn summon(world: &World, cell: Pos, table: &TableId, patron: Option<Entity>) {
    let content = world.content();
    let context = Context::floor(&content, spawn::depth(world));
    let drops = loot::roll(&content, table, &context, &mut world.streams().effects);
    let landing = level::nearest_landing(world, cell);
    for drop in drops {
        let has_room = match drop {
            Drop::Item(_) => spawn::has_room_for_item(world, landing),
            Drop::Creature(_) | Drop::Prop(_) => true,
        };
        if super::spend(world, COST_OF_A_DROP) && has_room {
            spawn::drops(world, vec![drop], landing, patron);
        }
    }
    tell(world, Event::Altered(cell));
}
