//! How far a push, a shock or a flame is carried.

use specs::Entity;

use super::{Surroundings, aim};
use crate::base::Pos;
use crate::content::{Footing, Range, Shape, Trait};

const SHOCK_RADIUS: i32 = 4;

/// Where a creature ends if it is pushed through `beyond`, or `None` if it does not move.
pub fn push(near: &Surroundings, creature: Entity, beyond: Pos, distance: i32) -> Option<Pos> {
    slide(near, creature, near.pos(creature)?.ray(beyond, 0).take(distance as usize))
}

pub fn pull(near: &Surroundings, creature: Entity, to: Pos) -> Option<Pos> {
    let from = near.pos(creature)?;
    slide(near, creature, from.ray(to, 0).take(from.steps_to(to) as usize))
}

/// It ends on the first harmful cell, so that nothing is carried clean over a chasm.
fn slide(near: &Surroundings, creature: Entity, path: impl Iterator<Item = Pos>) -> Option<Pos> {
    let profile = near.profile(creature);
    if profile.has(Trait::Rooted) || profile.has(Trait::Steady) {
        return None;
    }
    let mut end = None;
    for pos in path.take_while(|&pos| near.is_free(pos)) {
        end = Some(pos);
        if near.footing(pos) == Footing::Harmful {
            break;
        }
    }
    end
}

/// Where a creature's own leap away from a cell ends. It stops short of harmful ground.
pub fn recoil(near: &Surroundings, creature: Entity, from: Pos, distance: i32) -> Option<Pos> {
    let at = near.pos(creature)?;
    if at == from || near.profile(creature).has(Trait::Rooted) {
        return None;
    }
    let path = at.ray(from.past(at), 0).take(distance as usize);
    path.take_while(|&pos| near.is_free(pos) && near.footing(pos) == Footing::Open).last()
}

/// Where a creature's dash toward a cell ends.
pub fn rush(near: &Surroundings, creature: Entity, to: Pos) -> Option<Pos> {
    let from = near.pos(creature)?;
    if from == to || near.profile(creature).has(Trait::Rooted) {
        return None;
    }
    let shape = Shape::Spot(Range::clamped(from.steps_to(to)));
    aim::trace(shape, from, to, &|pos| near.obstacle(pos)).path.pop()
}

/// The water that carries a shock from a cell, nearest first.
pub fn shock(near: &Surroundings, cell: Pos) -> Vec<Pos> {
    joined(cell, |pos| near.is_water(pos) && cell.is_within(SHOCK_RADIUS, pos))
}

/// The whole cloud that a flame on this cell sets off, if its gas burns.
pub fn blast(near: &Surroundings, cell: Pos) -> Vec<Pos> {
    match near.gas(cell) {
        Some(gas) if !gas.burns.is_empty() => {
            joined(cell, |pos| near.gas(pos).is_some_and(|other| other.id == gas.id))
        }
        _ => Vec::new(),
    }
}

/// The cells that pass a test, and are joined to `start` by others that do.
fn joined(start: Pos, belongs: impl Fn(Pos) -> bool) -> Vec<Pos> {
    if !belongs(start) {
        return Vec::new();
    }
    let mut cells = vec![start];
    let mut found = std::collections::BTreeSet::from([start]);
    let mut next = 0;
    while let Some(&pos) = cells.get(next) {
        next += 1;
        for neighbour in pos.neighbours() {
            if belongs(neighbour) && found.insert(neighbour) {
                cells.push(neighbour);
            }
        }
    }
    cells
}
