//! What each sort of entity is made of.

use specs::{Entity, World};

use super::components::*;
use super::level;
use super::profile::Profile;
use super::world::Access;
use crate::base::{Pos, Stream};
use crate::content::{CreatureId, Depth, PropId, Stat, TableId};
use crate::loot::{self, Context, Drop, Inventory, Source, Stack};
use crate::mapgen::{Find, Fixture, Spawn};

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

pub fn stack(world: &World, stack: Stack, at: Pos) {
    lay(world, Loose { stack, prize: None, is_inspected: false, is_discarded: false }, at);
}

pub fn find(world: &World, Find { at, item, prize }: Find) {
    lay(world, Loose { stack: item.into(), prize, is_inspected: false, is_discarded: false }, at);
}

/// Joins any like stack that lies there already.
pub fn lay(world: &World, mut new: Loose, at: Pos) {
    for lying in level::pile(world, at) {
        let Some(mut old) = world.get::<Loose>(lying).filter(|old| old.prize == new.prize) else {
            continue;
        };
        let rest = old.stack.merge(new.stack, &world.content());
        old.is_discarded |= new.is_discarded && rest.is_none();
        world.put(lying, old);
        let Some(rest) = rest else { return };
        new.stack = rest;
    }
    world.add(Record { position: Some(Position(at)), loose: Some(new), ..Record::default() });
}

pub fn fixture(world: &World, Fixture { at, id, mut stock, loot }: Fixture) {
    let content = world.content();
    let (turns_left, is_chest) =
        (content.props[&id].lasts.map(|turns| turns.get()), content.props[&id].holds.is_some());
    stock.iter_mut().for_each(|stock| _ = stock.take_changes());
    world.add(Record {
        position: Some(Position(at)),
        prop: Some(Prop { id, turns_left, is_inspected: false }),
        inventory: stock,
        spoils: is_chest.then_some(Spoils(loot)),
        ..Record::default()
    });
}

/// A prop that turns up in play.
pub fn prop(world: &World, id: PropId, at: Pos) {
    let (content, mut loot) = (world.content(), world.streams().effects.fork());
    let stock = loot::stock(&content, &content.props[&id], depth(world), &mut loot);
    fixture(world, Fixture { at, id, stock, loot });
}

/// Rolls what a creature or a chest had, with the player's magic find.
pub fn spoils(world: &World, table: &TableId, source: Source, stream: &mut Stream, at: Pos) {
    let magic_find = Profile::of(world, world.player()).stat(Stat::MagicFind);
    let context = Context::new(&world.content(), source, depth(world), magic_find);
    let rolled = loot::roll(&world.content(), table, &context, stream);
    drops(world, rolled, at);
}

pub fn drops(world: &World, drops: Vec<Drop>, at: Pos) {
    for drop in drops {
        match drop {
            Drop::Item(dropped) => stack(world, dropped.into(), at),
            Drop::Creature(id) => _ = summon(world, &id, at),
            Drop::Prop(id) => prop(world, id, at),
        }
    }
}

pub fn depth(world: &World) -> Depth {
    world.content().levels[&world.level().id].depth
}
