//! What each sort of entity is made of.

use specs::{Entity, World};

use super::components::*;
use super::level;
use super::world::Access;
use crate::base::Pos;
use crate::content::{CreatureId, PropId};
use crate::loot::{Drop, Inventory, Item};
use crate::mapgen::{Find, Spawn};

/// Bounds what breeders and summoners can do to a level.
const MOST_CREATURES: usize = 400;

pub fn creature(world: &World, id: &CreatureId, at: Pos, intent: Intent) -> Entity {
    let health = world.content().creatures[id].health.get();
    world.add(Record {
        position: Some(Position(at)),
        species: Some(Species(id.clone())),
        health: Some(Health::full(health)),
        energy: Some(Energy(0)),
        mind: Some(Mind { intent, cooldown: 0 }),
        statuses: Some(Statuses::default()),
        inventory: Some(Inventory::default()),
        ..Record::default()
    })
}

pub fn planned(world: &World, spawn: Spawn) {
    let intent = if spawn.is_asleep { Intent::Asleep } else { Intent::Wandering(None) };
    let entity = creature(world, &spawn.id, spawn.at, intent);
    world.put(entity, Spoils(spawn.loot));
}

/// A creature that turns up mid-fight, as near as there is room, and already hunting.
pub fn summon(world: &World, id: &CreatureId, near: Pos) -> Option<Entity> {
    let has_room = world.all_with::<Mind>().len() < MOST_CREATURES;
    let at = level::nearest_free(world, near).filter(|_| has_room)?;
    Some(creature(world, id, at, super::ai::hunt(world, world.pos(world.player()))))
}

pub fn item(world: &World, item: Item, at: Pos) {
    find(world, Find { at, item, prize: None });
}

/// Joins any like stack that lies there already.
pub fn find(world: &World, Find { at, mut item, prize }: Find) {
    for lying in level::pile(world, at) {
        world.change(lying, |loose: &mut Loose| {
            if loose.prize == prize {
                loose.item.absorb(&mut item, &world.content());
            }
        });
    }
    if item.count > 0 {
        let loose = Some(Loose { item, prize, is_inspected: false, is_discarded: false });
        world.add(Record { position: Some(Position(at)), loose, ..Record::default() });
    }
}

pub fn prop(world: &World, id: &PropId, at: Pos) {
    let turns_left = world.content().props[id].lasts.map(|turns| turns.get());
    let prop = Some(Prop { id: id.clone(), turns_left });
    world.add(Record { position: Some(Position(at)), prop, ..Record::default() });
}

pub fn drops(world: &World, drops: Vec<Drop>, at: Pos) {
    for drop in drops {
        match drop {
            Drop::Item(dropped) => item(world, dropped, at),
            Drop::Creature(id) => _ = summon(world, &id, at),
        }
    }
}
