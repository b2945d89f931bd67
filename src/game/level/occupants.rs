//! What is where. A cell holds at most one living creature, and any number of items and props.

use rustc_hash::FxHashMap;
use specs::{Entity, World};

use crate::base::{Direction, Distances, Fingerprint, Grid, Pos, Rect, Size};
use crate::content::Footing;
use crate::game::blame::Culprit;
use crate::game::components::{FloorItem, Health, Position, Prop, Uid};
use crate::game::effects;
use crate::game::world::Access;

#[derive(Default)]
pub struct Occupants {
    standing: Grid<Option<Entity>>,
    by_uid: FxHashMap<Uid, Entity>,
    /// Oldest first. They never move.
    things: FxHashMap<Pos, Vec<Entity>>,
    things_fingerprint: Fingerprint,
}

impl Occupants {
    pub fn new(size: Size) -> Self {
        Self { standing: Grid::filled(size, None), ..Self::default() }
    }

    pub fn at(&self, pos: Pos) -> Option<Entity> {
        self.standing.get(pos).copied().flatten()
    }

    pub fn by_uid(&self, uid: Uid) -> Option<Entity> {
        self.by_uid.get(&uid).copied()
    }

    pub fn things_fingerprint(&self) -> Fingerprint {
        self.things_fingerprint
    }

    pub fn things_at(&self, pos: Pos) -> &[Entity] {
        self.things.get(&pos).map_or(&[], Vec::as_slice)
    }
}

/// The creatures within this many steps, and not on the cell itself, nearest first.
pub fn creatures_near(world: &World, centre: Pos, steps: i32) -> Vec<(Pos, Entity)> {
    let occupants = world.fetch::<Occupants>();
    let cells = Rect::around(centre, steps).cells().filter(|&pos| pos != centre);
    let mut found: Vec<_> = cells.filter_map(|pos| Some((pos, occupants.at(pos)?))).collect();
    found.sort_by_key(|(pos, _)| pos.squared_distance(centre));
    found
}

/// Lists an entity that has just come to the level.
pub fn index(world: &World, entity: Entity) {
    if world.get::<Health>(entity).is_some() {
        world.fetch_mut::<Occupants>().by_uid.insert(world.uid(entity), entity);
        occupy(world, entity);
    } else {
        let mut occupants = world.fetch_mut::<Occupants>();
        occupants.things.entry(world.pos(entity)).or_default().push(entity);
        occupants.things_fingerprint.toggle(thing_fingerprint(world, entity));
    }
}

/// Only of what cannot change while the thing lies there.
fn thing_fingerprint(world: &World, thing: Entity) -> Fingerprint {
    let place = Fingerprint::default().number(world.uid(thing).0).pos(world.pos(thing));
    let item =
        world.read(thing, |floor_item: &FloorItem| place.word(floor_item.stack.top().id.as_str()));
    item.or_else(|| world.read(thing, |prop: &Prop| place.word(prop.id.as_str()))).unwrap_or(place)
}

pub fn unindex(world: &World, entity: Entity) {
    vacate(world, entity);
    let mut occupants = world.fetch_mut::<Occupants>();
    occupants.by_uid.remove(&world.uid(entity));
    if let Some(things) = occupants.things.get_mut(&world.pos(entity))
        && let Some(index) = things.iter().position(|&thing| thing == entity)
    {
        things.remove(index);
        occupants.things_fingerprint.toggle(thing_fingerprint(world, entity));
    }
}

fn occupy(world: &World, entity: Entity) {
    if world.is_living(entity) {
        world.fetch_mut::<Occupants>().standing[world.pos(entity)] = Some(entity);
    }
}

pub fn vacate(world: &World, entity: Entity) {
    let mut occupants = world.fetch_mut::<Occupants>();
    occupants.standing[world.pos(entity)].take_if(|occupant| *occupant == entity);
}

/// Puts a creature on a cell that it has chosen, or come to by nobody's fault.
pub fn relocate(world: &World, entity: Entity, to: Pos) {
    send(world, entity, to, &Culprit::Nobody);
}

/// Puts a creature on a cell, flattening whatever grew there. `culprit` answers for what it meets.
pub fn send(world: &World, entity: Entity, to: Pos, culprit: &Culprit) {
    vacate(world, entity);
    world.put(entity, Position(to));
    occupy(world, entity);
    world.fetch_mut::<super::Level>().transform(to, |terrain| &terrain.tramples_to);
    effects::on_entry(world, entity, culprit);
}

/// The free, harmless cell fewest steps from `near`, which may be `near` itself.
pub fn nearest_free(world: &World, near: Pos) -> Option<Pos> {
    nearest(world, near, |pos| world.creature_at(pos).is_none())
}

/// Where something let fall at `near` can be picked up again.
pub fn nearest_landing(world: &World, near: Pos) -> Pos {
    nearest(world, near, |_| true).unwrap_or(near)
}

fn nearest(world: &World, near: Pos, will_do: impl Fn(Pos) -> bool) -> Option<Pos> {
    let level = world.level();
    let suits = |pos: Pos| level.footing(pos) == Footing::Open && will_do(pos);
    [near].into_iter().chain(near.neighbours()).find(|&pos| suits(pos)).or_else(|| {
        let walk =
            Distances::flood(level.size(), [near], &Direction::ALL, |pos| level.is_open(pos));
        let suitable = walk.reached().filter(|&(pos, _)| suits(pos));
        suitable.min_by_key(|&(pos, steps)| (steps, pos.squared_distance(near))).map(|(pos, _)| pos)
    })
}
