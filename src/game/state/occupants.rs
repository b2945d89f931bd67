//! What is where. A cell holds at most one living creature, and any number of items and props.

use std::collections::BTreeMap;

use specs::{Entity, World};

use super::{FloorItem, Health, Prop, Uid, WorldRead};
use crate::base::{Fingerprint, Grid, Pos, Size};

/// An index that follows from the entities' positions. `ops` keeps it in step with them.
#[derive(Default)]
pub struct Occupants {
    standing: Grid<Option<Entity>>,
    by_uid: BTreeMap<Uid, Entity>,
    /// Oldest first. They never move.
    things: BTreeMap<Pos, Vec<Entity>>,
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

    pub fn things_at(&self, pos: Pos) -> &[Entity] {
        self.things.get(&pos).map_or(&[], Vec::as_slice)
    }

    pub fn things_fingerprint(&self) -> Fingerprint {
        self.things_fingerprint
    }

    /// Lists an entity that has just come to the level.
    pub fn index(&mut self, world: &World, entity: Entity) {
        if world.get::<Health>(entity).is_some() {
            self.by_uid.insert(world.uid(entity), entity);
            self.occupy(world, entity);
        } else {
            self.things.entry(world.pos(entity)).or_default().push(entity);
            self.things_fingerprint.toggle(thing_fingerprint(world, entity));
        }
    }

    pub fn unindex(&mut self, world: &World, entity: Entity) {
        self.vacate(world, entity);
        self.by_uid.remove(&world.uid(entity));
        if let Some(things) = self.things.get_mut(&world.pos(entity))
            && let Some(index) = things.iter().position(|&thing| thing == entity)
        {
            things.remove(index);
            self.things_fingerprint.toggle(thing_fingerprint(world, entity));
        }
    }

    pub fn occupy(&mut self, world: &World, creature: Entity) {
        if world.is_living(creature) {
            self.standing[world.pos(creature)] = Some(creature);
        }
    }

    pub fn vacate(&mut self, world: &World, creature: Entity) {
        self.standing[world.pos(creature)].take_if(|occupant| *occupant == creature);
    }
}

/// Only of what cannot change while the thing lies there.
fn thing_fingerprint(world: &World, thing: Entity) -> Fingerprint {
    let place = Fingerprint::default().number(world.uid(thing).0).pos(world.pos(thing));
    let item = world.read(thing, |item: &FloorItem| place.word(item.stack.top().id.as_str()));
    item.or_else(|| world.read(thing, |prop: &Prop| place.word(prop.id.as_str()))).unwrap_or(place)
}
