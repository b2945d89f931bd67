//! Effects that move a creature against its will, or beyond its legs.

use specs::{Entity, World};

use crate::base::{Direction, Distances, Pos};
use crate::content::{TerrainDef, TriggerEvent};
use crate::game::ops::{WorldWrite, moving, report, report_act, report_alteration, triggers};
use crate::game::query::{Surroundings, spread, who};
use crate::game::state::{Cause, Event, Mind, WorldRead};

/// A teleport goes at least this far, if the level is large enough.
const LEAST_TELEPORT: i32 = 15;

/// From its own cell, as by a trap, a creature is thrown any way at all.
pub fn push(world: &World, creature: Entity, distance: i32, cause: &Cause) {
    let Some(from) = cause.origin(world) else { return };
    let at = world.pos(creature);
    let is_sprung = from == at && cause.actor.is_none();
    let beyond =
        if is_sprung { at + world.streams().effects.one_of(Direction::ALL) } else { from.past(at) };
    if let Some(end) = spread::push(&Surroundings::real(world), creature, beyond, distance) {
        report_act(world, creature, "are knocked back");
        displace(world, creature, end, cause);
    }
    follow_shove(world, creature, cause);
}

pub fn pull(world: &World, creature: Entity, cause: &Cause) {
    if let Some(to) = cause.origin(world)
        && let Some(end) = spread::pull(&Surroundings::real(world), creature, to)
    {
        report_act(world, creature, "are dragged in");
        displace(world, creature, end, cause);
    }
    follow_shove(world, creature, cause);
}

fn displace(world: &World, creature: Entity, to: Pos, cause: &Cause) {
    forget_aim(world, creature);
    moving::send(world, creature, to, &cause.blame.culprit);
}

/// What it had announced was marked from where it stood, and must not land anywhere else.
fn forget_aim(world: &World, creature: Entity) {
    world.change(creature, |mind: &mut Mind| mind.wind_up = None);
}

fn follow_shove(world: &World, creature: Entity, cause: &Cause) {
    if let Some(actor) = cause.living_actor(world)
        && actor != creature
    {
        triggers::run_triggers(world, actor, TriggerEvent::Shove, Some(creature));
    }
}

pub fn rush(world: &World, to: Pos, cause: &Cause) {
    if let Some(actor) = cause.living_actor(world)
        && let Some(end) = spread::rush(&Surroundings::real(world), actor, to)
    {
        moving::relocate(world, actor, end);
    }
}

pub fn recoil(world: &World, from: Pos, distance: i32, cause: &Cause) {
    if let Some(actor) = cause.living_actor(world)
        && let Some(end) = spread::recoil(&Surroundings::real(world), actor, from, distance)
    {
        report_act(world, actor, "spring back");
        moving::relocate(world, actor, end);
    }
}

pub fn swap(world: &World, creature: Entity, cause: &Cause) {
    let Some(actor) = cause.living_actor(world) else { return };
    if actor == creature {
        return;
    }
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
    displace(world, creature, here, cause);
}

pub fn blink(world: &World, to: Pos, cause: &Cause) {
    let Some(actor) = cause.living_actor(world) else { return };
    if world.is_free(to) {
        report_alteration(world, world.pos(actor));
        moving::relocate(world, actor, to);
    } else if actor == world.player() {
        report_act(world, actor, "flicker, but something is in the way");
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
        forget_aim(world, creature);
        moving::relocate(world, creature, landing);
    }
}
