//! What each sort of entity is made of.

use specs::{Entity, Join, World, WorldExt};

use super::WorldWrite;
use crate::base::{Pos, Stream};
use crate::content::{CreatureId, PropId, Stat, TableId};
use crate::game::query::{Attitude, intents, landing, places, quarrels, relations};
use crate::game::state::{
    Culprit, Energy, FloorItem, Health, Intent, LootRng, Mind, Position, Profile, Prop, Record,
    Side, Species, Statuses, WorldRead,
};
use crate::loot::{self, Context, Drop, Inventory, Known, Source, Stack};
use crate::mapgen::{Fixture, PlacedItem, Plan, Spawn};

// These bound what can be added to a level in play, whatever breeds, splits or summons there.
const MOST_CREATURES: usize = 400;
const MOST_OF_ONE_KIND: usize = 40;
const MOST_PROPS: usize = 200;
const MOST_PROPS_ON_A_CELL: usize = 8;
const MOST_ITEMS: usize = 1_000;
const MOST_ITEMS_ON_A_CELL: usize = 50;

pub fn creature(world: &World, id: &CreatureId, at: Pos, intent: Intent) -> Entity {
    let def = &world.content().creatures[id];
    let side = if quarrels::is_won_over(world, def) { Side::Friend } else { Side::Own };
    world.add(Record {
        position: Some(Position(at)),
        species: Some(Species(id.clone())),
        health: Some(Health::full(def.health.get())),
        energy: Some(Energy(0)),
        mind: Some(Mind { side, ..Mind::new(intent, at) }),
        statuses: Some(Statuses::default()),
        inventory: Some(Inventory::default()),
        ..Record::default()
    })
}

/// Places all that a new level's plan holds.
pub fn populate(world: &World, plan: Plan) {
    let escorts: Vec<(Pos, Pos)> =
        plan.creatures.iter().filter_map(|spawn| Some((spawn.at, spawn.leader?))).collect();
    for spawn in plan.creatures {
        planned(world, spawn);
    }
    for (at, leader) in escorts {
        let leader = world.creature_at(leader).map(|leader| world.uid(leader));
        if let Some(escort) = world.creature_at(at) {
            world.change(escort, |mind: &mut Mind| mind.leader = leader);
        }
    }
    for item in plan.items {
        find(world, item);
    }
    for prop in plan.props {
        fixture(world, prop);
    }
}

fn planned(world: &World, spawn: Spawn) {
    let intent = if spawn.is_asleep { Intent::Asleep } else { Intent::Wandering(None) };
    let entity = creature(world, &spawn.id, spawn.at, intent);
    world.put(entity, LootRng(spawn.loot));
}

/// A creature that turns up mid-fight, as near as there is room. It shares its patron's side and
/// quarry. With no patron, it hunts the player if that is its nature.
pub fn summon(world: &World, id: &CreatureId, near: Pos, patron: Option<Entity>) -> Option<Entity> {
    if !has_room_for_creature(world, id) {
        return None;
    }
    let at = places::nearest_free(world, near)?;
    let (newcomer, player) = (creature(world, id, at, Intent::Wandering(None)), world.player());
    let (side, intent) = match patron.and_then(|patron| world.get::<Mind>(patron)) {
        None if patron.is_some() => (Side::Ally, Intent::Wandering(None)),
        Some(mind) if mind.intent.quarry().is_some() || mind.side == Side::Ally => {
            (mind.side, mind.intent)
        }
        _ if relations::reaction(world, newcomer, player) == Attitude::Attack => {
            (Side::Own, intents::hunt(world, player))
        }
        _ => return Some(newcomer),
    };
    world.put(newcomer, Mind { side, ..Mind::new(intent, at) });
    Some(newcomer)
}

pub fn population(world: &World) -> usize {
    world.read_storage::<Mind>().count()
}

pub fn has_room_for_creature(world: &World, id: &CreatureId) -> bool {
    let species = world.read_storage::<Species>();
    population(world) < MOST_CREATURES
        && species.join().filter(|Species(own)| own == id).count() < MOST_OF_ONE_KIND
}

pub fn has_room_for_prop(world: &World, at: Pos) -> bool {
    places::props_at(world, at).len() < MOST_PROPS_ON_A_CELL
        && world.read_storage::<Prop>().count() < MOST_PROPS
}

/// Only what an effect conjures is held to this. What is dropped always lands.
pub fn has_room_for_item(world: &World, at: Pos) -> bool {
    places::pile(world, at).len() < MOST_ITEMS_ON_A_CELL
        && world.read_storage::<FloorItem>().count() < MOST_ITEMS
}

pub fn stack(world: &World, stack: Stack, at: Pos) {
    lay(world, FloorItem { stack, prize: None, is_inspected: false, is_discarded: false }, at);
}

/// The level's plan has already seen to it that this can be reached, if only with a key.
pub fn find(world: &World, PlacedItem { at, mut item, prize }: PlacedItem) {
    // Nobody can choose among things that they do not know.
    if prize.is_some() {
        item.known = Known::ALL;
    }
    lay_at(
        world,
        FloorItem { stack: item.into(), prize, is_inspected: false, is_discarded: false },
        at,
    );
}

/// Lets an item fall at a cell, and returns where it came to rest.
pub fn lay(world: &World, new: FloorItem, at: Pos) -> Pos {
    let at = landing::resting_place(world, &new.stack.top().id, at);
    lay_at(world, new, at);
    at
}

/// Joins any like stack that lies there already.
fn lay_at(world: &World, mut new: FloorItem, at: Pos) {
    for lying in places::pile(world, at) {
        let Some(mut old) = world.get::<FloorItem>(lying).filter(|old| old.prize == new.prize)
        else {
            continue;
        };
        let rest = old.stack.merge(new.stack, &world.content());
        old.is_discarded |= new.is_discarded && rest.is_none();
        world.put(lying, old);
        let Some(rest) = rest else { return };
        new.stack = rest;
    }
    world.add(Record { position: Some(Position(at)), floor_item: Some(new), ..Record::default() });
}

fn fixture(world: &World, Fixture { at, id, mut stock, loot }: Fixture) -> Entity {
    let content = world.content();
    let (turns_left, is_chest) =
        (content.props[&id].lasts.map(|turns| turns.get()), content.props[&id].holds.is_some());
    if let Some(stock) = &mut stock {
        stock.take_changes();
    }
    world.add(Record {
        position: Some(Position(at)),
        prop: Some(Prop {
            is_hidden: content.props[&id].hidden,
            id,
            turns_left,
            is_inspected: false,
            culprit: Culprit::Nobody,
        }),
        inventory: stock,
        loot_rng: is_chest.then_some(LootRng(loot)),
        ..Record::default()
    })
}

/// A prop that turns up in play.
pub fn prop(world: &World, id: PropId, at: Pos) -> Entity {
    let (content, mut loot) = (world.content(), world.streams().effects.fork());
    let stock = loot::stock(&content, &content.props[&id], world.level().depth(), &mut loot);
    fixture(world, Fixture { at, id, stock, loot })
}

/// Rolls what a creature or a chest had, with the player's magic find.
pub fn loot_of(world: &World, table: &TableId, source: Source, stream: &mut Stream, at: Pos) {
    let magic_find = Profile::of(world, world.player()).stat(Stat::MagicFind);
    let context = Context::new(&world.content(), source, world.level().depth(), magic_find);
    let rolled = loot::roll(&world.content(), table, &context, stream);
    drops(world, rolled, at, None);
}

pub fn drops(world: &World, drops: Vec<Drop>, at: Pos, patron: Option<Entity>) {
    for drop in drops {
        match drop {
            Drop::Item(dropped) => stack(world, dropped.into(), at),
            Drop::Creature(id) => _ = summon(world, &id, at, patron),
            Drop::Prop(id) if has_room_for_prop(world, at) => _ = prop(world, id, at),
            Drop::Prop(_) => {}
        }
    }
}
