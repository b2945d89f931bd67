//! Who stands where. A cell holds at most one living creature.

use specs::{Entity, World};

use crate::base::{Direction, Distances, Grid, Pos, Size};
use crate::content::Footing;
use crate::game::components::Position;
use crate::game::effects;
use crate::game::world::Access;

#[derive(Default)]
pub struct Occupants(Grid<Option<Entity>>);

impl Occupants {
    pub fn new(size: Size) -> Self {
        Self(Grid::filled(size, None))
    }

    pub fn at(&self, pos: Pos) -> Option<Entity> {
        self.0.get(pos).copied().flatten()
    }
}

pub fn occupy(world: &World, entity: Entity) {
    if world.is_living(entity) {
        world.fetch_mut::<Occupants>().0[world.pos(entity)] = Some(entity);
    }
}

pub fn vacate(world: &World, entity: Entity) {
    let mut occupants = world.fetch_mut::<Occupants>();
    occupants.0[world.pos(entity)].take_if(|occupant| *occupant == entity);
}

/// Puts a creature on a cell, however it got there, flattening whatever grew on it.
pub fn relocate(world: &World, entity: Entity, to: Pos) {
    vacate(world, entity);
    world.put(entity, Position(to));
    occupy(world, entity);
    world.fetch_mut::<super::Level>().transform(to, |terrain| &terrain.tramples_to);
    effects::emit_underfoot(world, entity);
}

/// The free, harmless cell fewest steps from `near`, which may be `near` itself.
pub fn nearest_free(world: &World, near: Pos) -> Option<Pos> {
    let level = world.level();
    let walk = Distances::flood(level.size(), [near], &Direction::ALL, |pos| level.is_open(pos));
    let occupants = world.fetch::<Occupants>();
    (walk
        .reached()
        .filter(|&(pos, _)| level.footing(pos) == Footing::Open && occupants.at(pos).is_none()))
    .min_by_key(|&(pos, steps)| (steps, pos.squared_distance(near)))
    .map(|(pos, _)| pos)
}
