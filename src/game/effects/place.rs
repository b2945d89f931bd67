//! Effects on the level itself.

use specs::{Entity, World};

use super::fire;
use crate::base::{Pos, Rect};
use crate::content::{PropId, PropTrigger, TableId, TerrainDef, TerrainId};
use crate::game::ops::{WorldWrite, props, queue, report, report_alteration, spawn, switches};
use crate::game::query::{lights, places};
use crate::game::state::{Culprit, Event, FloorItem, Prop, Recall, WorldRead};
use crate::loot::{self, Context, Drop};

/// Each may need a search for a free cell.
const COST_OF_A_DROP: i32 = 10;

pub fn snuff(world: &World, centre: Pos, radius: i32) {
    let content = world.content();
    let is_flare = |prop: &Prop| {
        let def = &content.props[&prop.id];
        def.light.is_some() && def.lasts.is_some() && def.works.is_empty()
    };
    for cell in within(centre, radius) {
        switches::snuff(world, None, cell);
        for prop in places::props_at(world, cell) {
            if world.is(prop, is_flare) {
                world.change(prop, |prop: &mut Prop| prop.turns_left = Some(0));
            }
        }
    }
}

pub fn kindle(world: &World, centre: Pos, radius: i32) {
    for cell in within(centre, radius) {
        switches::kindle(world, None, cell);
    }
}

/// A doorway with anyone or anything in it stays open.
pub fn seal(world: &World, centre: Pos, radius: i32) {
    for cell in within(centre, radius) {
        let is_clear = world.creature_at(cell).is_none()
            && places::pile(world, cell).is_empty()
            && lights::lamp(world).lies_at != Some(cell);
        if is_clear && world.level_mut().transform(cell, |terrain| &terrain.seals_to) {
            report_alteration(world, cell);
        }
    }
}

/// Walls are no bar, since lights and doors are set in them.
fn within(centre: Pos, radius: i32) -> impl Iterator<Item = Pos> {
    Rect::around(centre, radius).cells().filter(move |&pos| centre.is_within(radius, pos))
}

pub fn dig(world: &World, cell: Pos, culprit: &Culprit) {
    props::set_off_all(world, cell, &PropTrigger::Dig, culprit);
    if world.level_mut().transform(cell, |terrain| &terrain.digs_to) {
        report_alteration(world, cell);
    }
}

pub fn cover(world: &World, cell: Pos, id: &TerrainId) {
    let (content, is_plain) =
        (world.content(), world.level().def(cell).is_some_and(TerrainDef::is_plain));
    if is_plain && world.level_mut().set(cell, content.terrains.handle(id)) {
        if content.terrains[id].water {
            fire::douse(world, cell);
        }
        report_alteration(world, cell);
    }
}

/// A cell holds one trap of a kind. What the player lays is never hidden from the player.
pub fn prop(world: &World, cell: Pos, id: &PropId, culprit: &Culprit) {
    if world.level().is_open(cell)
        && spawn::has_room_for_prop(world, cell)
        && places::prop_at(world, cell, |prop, def| prop.id == *id && def.is_trap()).is_none()
    {
        let entity = spawn::prop(world, id.clone(), cell);
        world.change(entity, |prop: &mut Prop| {
            prop.is_hidden &= *culprit != Culprit::Player;
            prop.culprit = culprit.clone();
        });
        report_alteration(world, cell);
    }
}

/// Marks every item on the map, with the ground that it lies on.
pub fn dowse(world: &World) {
    let (level, mut memory) = (world.level(), world.memory_mut());
    memory.piles.clear();
    for entity in world.all_with::<FloorItem>() {
        let pos = world.pos(entity);
        memory.cells[pos].get_or_insert(Recall { terrain: level.apparent(pos), was_seen: false });
        memory.piles.entry(pos).or_default().extend(world.get::<FloorItem>(entity));
    }
    report(world, Event::Dowsed);
}

/// Charts the open ground and the walls that touch it.
pub fn map(world: &World) {
    let (level, mut memory) = (world.level(), world.memory_mut());
    for pos in level.terrain().bounds().cells() {
        let is_passable = |&near: &Pos| level.def(near).is_some_and(TerrainDef::is_passable);
        if pos.neighbours().iter().any(is_passable) {
            let was_seen = memory.cells[pos].is_some_and(|recall| recall.was_seen);
            memory.cells[pos] = Some(Recall { terrain: level.apparent(pos), was_seen });
        }
    }
    report(world, Event::Mapped);
}

pub fn blackout(world: &World) {
    if !std::mem::replace(&mut world.run_mut().is_blacked_out, true) {
        report(world, Event::Blackout);
    }
}

/// What comes is on its patron's side, if it has one.
pub fn summon(world: &World, cell: Pos, table: &TableId, patron: Option<Entity>) {
    let content = world.content();
    let context = Context::floor(&content, world.level().depth());
    let drops = loot::roll(&content, table, &context, &mut world.streams().effects);
    let landing = places::nearest_ground(world, cell);
    for drop in drops {
        let has_room = match drop {
            Drop::Item(_) => spawn::has_room_for_item(world, landing),
            Drop::Creature(_) | Drop::Prop(_) => true,
        };
        if queue::spend(world, COST_OF_A_DROP) && has_room {
            spawn::drops(world, vec![drop], landing, patron);
        }
    }
    report_alteration(world, cell);
}
