//! Effects that move a creature against its will, or beyond its legs.

use specs::{Entity, World};

use crate::base::{Direction, Distances, Pos};
use crate::content::{Footing, TerrainDef, Trait};
use crate::game::ops::{WorldWrite, moving, report, report_act, report_alteration};
use crate::game::query::who;
use crate::game::state::{Cause, Event, Profile, WorldRead};

/// A teleport goes at least this far, if the level is large enough.
const LEAST_TELEPORT: i32 = 15;

/// From its own cell, as by a trap, a creature is thrown any way at all.
pub fn push(world: &World, creature: Entity, distance: i32, cause: &Cause) {
    let (at, Some(from)) = (world.pos(creature), cause.origin(world)) else { return };
    let is_sprung = from == at && cause.actor.is_none();
    let beyond =
        if is_sprung { at + world.streams().effects.one_of(Direction::ALL) } else { from.past(at) };
    slide(world, creature, at.ray(beyond, 0).take(distance as usize), "are knocked back", cause);
}

pub fn pull(world: &World, creature: Entity, cause: &Cause) {
    let (from, Some(to)) = (world.pos(creature), cause.origin(world)) else { return };
    slide(
        world,
        creature,
        from.ray(to, 0).take(from.steps_to(to) as usize),
        "are dragged in",
        cause,
    );
}

/// It ends on the first harmful cell, so that nothing is carried clean over a chasm.
fn slide(
    world: &World,
    creature: Entity,
    path: impl Iterator<Item = Pos>,
    verb: &str,
    cause: &Cause,
) {
    let path: Vec<Pos> = path.take_while(|&pos| world.is_free(pos)).collect();
    let is_harmful = |pos: &&Pos| world.level().footing(**pos) == Footing::Harmful;
    let end = path.iter().find(is_harmful).or(path.last()).copied();
    let profile = Profile::of(world, creature);
    if let Some(end) = end
        && !profile.has(Trait::Rooted)
        && !profile.has(Trait::Steady)
    {
        report_act(world, creature, verb);
        moving::send(world, creature, end, &cause.blame.culprit);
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
    let path = at.ray(from.past(at), 0).take(distance as usize);
    let end = path
        .take_while(|&pos| world.is_free(pos) && world.level().footing(pos) == Footing::Open)
        .last();
    if let Some(end) = end
        && !Profile::of(world, actor).has(Trait::Rooted)
    {
        report_act(world, actor, "spring back");
        moving::relocate(world, actor, end);
    }
}

pub fn swap(world: &World, creature: Entity, cause: &Cause) {
    let Some(actor) = cause.actor.filter(|&a| a != creature && world.is_living(a)) else { return };
    let (here, there) = (world.pos(actor), world.pos(creature));
    report(
        world,
        Event::Dealt {
            actor: who(world, actor),
            verb: "change places with",
            other: who(world, creature),
        },
    );
    moving::relocate(world, actor, there);
    moving::send(world, creature, here, &cause.blame.culprit);
}

pub fn blink(world: &World, to: Pos, cause: &Cause) {
    if let Some(actor) = cause.actor.filter(|&actor| world.is_living(actor) && world.is_free(to)) {
        report_alteration(world, world.pos(actor));
        moving::relocate(world, actor, to);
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
        report_act(world, creature, "are flung elsewhere");
        moving::relocate(world, creature, landing);
    }
}
