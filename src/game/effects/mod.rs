//! The one queue through which blows, items, abilities and statuses all act.
//!
//! Rules *emit* effects. After each action the queue is drained first in, first out, and each
//! effect goes to its one handler.

mod blow;
mod body;
mod budget;
mod cause;
mod fall;
mod gear;
mod ground;
mod harm;
mod mechanism;
mod motion;
mod place;
mod resolve;
mod status;
mod trigger;

use std::collections::VecDeque;

use specs::{Entity, World};

pub use body::{learn, nourish};
pub use cause::Cause;
pub use ground::{on_entry, on_staying};
pub use mechanism::{spring, spring_all};
pub use status::end_statuses;
pub use trigger::fire;

use super::profile::{self, Profile};
use super::systems::world_system;
use super::world::Access;
use super::{aim, level, turn};
use crate::base::Pos;
use crate::content::{Attack, Damage, EffectDef, Trait};
use budget::Budget;

#[derive(Clone, Copy)]
pub enum Target {
    Creature(Entity),
    Cell(Pos),
    /// Round a cell, but not on it, nor on whoever is the cause.
    Area {
        centre: Pos,
        radius: i32,
    },
}

enum EffectKind {
    Blow {
        attack: Attack,
        is_ambush: bool,
    },
    /// A shock that has come through water.
    Conducted(Damage),
    Plain(EffectDef),
}

/// The creature is fixed when the effect is emitted, so it cannot be dodged by being pushed.
struct Effect {
    deed: EffectKind,
    cell: Pos,
    creature: Option<Entity>,
    cause: Cause,
}

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Effect>,
    /// Water brings no second shock from one action, however many of its cells were hit.
    shocked: Vec<Entity>,
    /// Whether there is anyone to bury.
    pub has_dead: bool,
    budget: Budget,
}

pub fn renew_budget(world: &World) {
    world.fetch_mut::<Queue>().budget = Budget::default();
}

fn spend(world: &World, cost: i32) -> bool {
    world.fetch_mut::<Queue>().budget.spend(cost)
}

pub fn emit(world: &World, defs: &[EffectDef], target: Target, cause: &Cause) {
    let cells: Vec<Pos> = match target {
        _ if defs.is_empty() => return,
        Target::Creature(creature) if !world.is_living(creature) => vec![],
        Target::Creature(creature) => vec![world.pos(creature)],
        Target::Cell(cell) => vec![cell],
        Target::Area { centre, radius } => {
            if !spend(world, budget::cost_of_disc(radius)) {
                return;
            }
            let obstacle = |pos| level::obstacle(world, pos);
            aim::disc(centre, radius, &obstacle)
                .filter(|&pos| {
                    pos != centre && cause.actor.is_none_or(|actor| world.pos(actor) != pos)
                })
                .collect()
        }
    };
    for cell in cells {
        for def in defs {
            if !spend(world, budget::cost_of(def)) {
                return;
            }
            push(world, EffectKind::Plain(def.clone()), cell, cause.clone());
        }
    }
}

pub fn emit_conducted(world: &World, damage: Damage, cell: Pos, cause: &Cause) {
    if spend(world, 1) {
        push(world, EffectKind::Conducted(damage), cell, cause.clone());
    }
}

/// One of the attacker's attacks at random, or with multiattack each of them.
pub fn emit_blows(world: &World, attacker: Entity, cell: Pos, is_ambush: bool) {
    let mut attacks = profile::attacks(world, attacker);
    if !Profile::of(world, attacker).has(Trait::Multiattack) {
        attacks = world.streams().combat.take(&mut attacks).into_iter().collect();
    }
    for attack in attacks {
        if spend(world, 1) {
            push(world, EffectKind::Blow { attack, is_ambush }, cell, Cause::by(world, attacker));
        }
    }
}

fn push(world: &World, deed: EffectKind, cell: Pos, cause: Cause) {
    let effect = Effect { deed, cell, creature: world.creature_at(cell), cause };
    world.fetch_mut::<Queue>().waiting.push_back(effect);
}

world_system! {
    /// Drains the queue.
    Resolution = drain
}

fn drain(world: &World) {
    let next = || world.fetch_mut::<Queue>().waiting.pop_front();
    while let Some(effect) = next() {
        if effect.cause.still_holds(world) && turn::is_playing(world) {
            resolve::resolve(world, effect);
        }
    }
    let mut queue = world.fetch_mut::<Queue>();
    queue.shocked.clear();
    queue.budget.begin_action();
}
