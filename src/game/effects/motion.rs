//! Effects that move a creature against its will, or beyond its legs.

use specs::{Entity, World};

use super::Cause;
use crate::base::{Direction, Distances, Pos};
use crate::content::{Footing, TerrainDef, Trait};
use crate::game::level::relocate;
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;

/// A teleport goes at least this far, if the level is large enough.
const LEAST_TELEPORT: i32 = 15;

pub fn push(world: &World, creature: Entity, distance: i32, cause: &Cause) {
    let Some(actor) = cause.actor else { return };
    let (from, at) = (world.pos(actor), world.pos(creature));
    let beyond = at.offset(at.x - from.x, at.y - from.y);
    slide(world, creature, at.ray(beyond, 0).take(distance as usize), "are knocked back");
}

pub fn pull(world: &World, creature: Entity, cause: &Cause) {
    let Some(actor) = cause.actor else { return };
    let (from, to) = (world.pos(creature), world.pos(actor));
    slide(world, creature, from.ray(to, 0).take(from.steps_to(to) as usize), "are dragged in");
}

/// It ends on the first harmful cell, so that nothing is carried clean over a chasm.
fn slide(world: &World, creature: Entity, path: impl Iterator<Item = Pos>, verb: &str) {
    let path: Vec<Pos> = path.take_while(|&pos| world.is_free(pos)).collect();
    let is_harmful = |pos: &&Pos| world.level().footing(**pos) == Footing::Harmful;
    let end = path.iter().find(is_harmful).or(path.last()).copied();
    let profile = Profile::of(world, creature);
    if let Some(end) = end.filter(|_| !profile.has(Trait::Rooted) && !profile.has(Trait::Steady)) {
        tell(world, Event::Acted { actor: creature, verb });
        relocate(world, creature, end);
    }
}

/// It is the actor's own leap, so it stops short of any harm.
pub fn recoil(world: &World, from: Pos, distance: i32, cause: &Cause) {
    let Some(actor) =
        cause.actor.filter(|&actor| world.is_living(actor) && world.pos(actor) != from)
    else {
        return;
    };
    let at = world.pos(actor);
    let path = at.ray(at.offset(at.x - from.x, at.y - from.y), 0).take(distance as usize);
    let end = path
        .take_while(|&pos| world.is_free(pos) && world.level().footing(pos) == Footing::Open)
        .last();
    if let Some(end) = end.filter(|_| !Profile::of(world, actor).has(Trait::Rooted)) {
        tell(world, Event::Acted { actor, verb: "spring back" });
        relocate(world, actor, end);
    }
}

pub fn swap(world: &World, creature: Entity, cause: &Cause) {
    let Some(actor) = cause.actor.filter(|&a| a != creature && world.is_living(a)) else { return };
    let (here, there) = (world.pos(actor), world.pos(creature));
    tell(world, Event::Swapped { actor, other: creature });
    relocate(world, actor, there);
    relocate(world, creature, here);
}

pub fn blink(world: &World, to: Pos, cause: &Cause) {
    if let Some(actor) = cause.actor.filter(|&actor| world.is_living(actor) && world.is_free(to)) {
        tell(world, Event::Altered(world.pos(actor)));
        relocate(world, actor, to);
    }
}

/// Always to somewhere that could be walked to, so that nobody is ever sealed in.
pub fn teleport(world: &World, creature: Entity) {
    let from = world.pos(creature);
    let walk = {
        let level = world.level();
        let is_passable = |pos| level.def(pos).is_some_and(TerrainDef::is_passable);
        Distances::flood(level.size(), [from], &Direction::ALL, is_passable)
    };
    let free = walk.reached().map(|(pos, _)| pos).filter(|&pos| world.is_free(pos));
    let (far, near): (Vec<Pos>, Vec<Pos>) = free.partition(|p| p.steps_to(from) >= LEAST_TELEPORT);
    let landing = world.streams().effects.pick(if far.is_empty() { &near } else { &far }).copied();
    if let Some(landing) = landing {
        tell(world, Event::Acted { actor: creature, verb: "are flung elsewhere" });
        relocate(world, creature, landing);
    }
}
