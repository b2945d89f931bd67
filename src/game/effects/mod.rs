//! The one queue through which blows, items, abilities and statuses all act.
//!
//! Rules *emit* effects. After each action the queue is drained first in, first out, and each
//! effect goes to its one handler.

mod blow;
mod body;
mod fall;
mod gear;
mod harm;
mod motion;
mod place;
mod status;
mod trigger;

use std::collections::VecDeque;

use specs::{Entity, World};

pub use body::nourish;
pub use status::end_statuses;
pub use trigger::fire;

use super::components::Species;
use super::profile::{self, Profile};
use super::run::Blame;
use super::systems::world_system;
use super::world::Access;
use super::{aim, combat, level, turn};
use crate::base::{Dice, Pos};
use crate::content::{Attack, EffectDef, Trait};
use crate::loot::Letter;

/// The most effects that one action can set off. The rest of a runaway cascade is dropped.
const CASCADE_CAP: usize = 20_000;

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

/// Where an effect comes from.
#[derive(Clone)]
pub struct Cause {
    actor: Option<Entity>,
    blame: Blame,
    /// Whether the effect still happens if its actor is dead by then.
    outlives_actor: bool,
    /// Poison and hunger wear away in silence; the sidebar shows them.
    is_quiet: bool,
    /// Scales damage, healing and duration, in percent.
    potency: i32,
    /// The item that its actor chose for it to work on.
    chosen: Option<Letter>,
}

impl Cause {
    /// A cause with no body, such as poison or hunger.
    pub fn of(blame: Blame) -> Self {
        Self {
            actor: None,
            blame,
            outlives_actor: true,
            is_quiet: true,
            potency: 100,
            chosen: None,
        }
    }

    pub fn by(world: &World, actor: Entity) -> Self {
        let blame = world.get(actor).map_or(Blame::Player, |Species(id)| Blame::Creature(id));
        Self::by_item(actor, blame, 100)
    }

    pub fn by_item(user: Entity, blame: Blame, potency: i32) -> Self {
        Self {
            actor: Some(user),
            blame,
            outlives_actor: false,
            is_quiet: false,
            potency,
            chosen: None,
        }
    }

    pub fn choosing(self, chosen: Option<Letter>) -> Self {
        Self { chosen, ..self }
    }

    fn roll(&self, world: &World, dice: Dice) -> i32 {
        let rolled = dice.roll(&mut world.streams().effects);
        combat::scaled(rolled, self.potency).max(rolled.min(1))
    }
}

enum Deed {
    Blow { attack: Attack, is_ambush: bool },
    Plain(EffectDef),
}

/// The creature is fixed when the effect is emitted, so it cannot be dodged by being pushed.
struct Effect {
    deed: Deed,
    cell: Pos,
    creature: Option<Entity>,
    cause: Cause,
}

#[derive(Default)]
pub struct Queue(VecDeque<Effect>);

pub fn emit(world: &World, defs: &[EffectDef], target: Target, cause: &Cause) {
    let cells: Vec<Pos> = match target {
        _ if defs.is_empty() => return,
        Target::Creature(creature) if !world.is_living(creature) => vec![],
        Target::Creature(creature) => vec![world.pos(creature)],
        Target::Cell(cell) => vec![cell],
        Target::Area { centre, radius } => {
            let obstacle = |pos| level::obstacle(world, pos);
            aim::disc(centre, radius, &obstacle)
                .filter(|&pos| {
                    pos != centre && cause.actor.is_none_or(|actor| world.pos(actor) != pos)
                })
                .collect()
        }
    };
    for cell in cells {
        defs.iter().for_each(|def| push(world, Deed::Plain(def.clone()), cell, cause.clone()));
    }
}

/// What the ground does to a creature that has entered it, or stayed on it.
pub fn emit_underfoot(world: &World, creature: Entity) {
    let content = world.content();
    let terrain = &content.terrains[world.level().terrain()[world.pos(creature)]];
    if !terrain.on_enter.is_empty() && !Profile::of(world, creature).has(Trait::Hovers) {
        let cause = Cause { is_quiet: false, ..Cause::of(Blame::Terrain(terrain.id.clone())) };
        emit(world, &terrain.on_enter, Target::Creature(creature), &cause);
    }
}

/// One of the attacker's attacks at random, or with multiattack each of them.
pub fn emit_blows(world: &World, attacker: Entity, cell: Pos, is_ambush: bool) {
    let mut attacks = profile::attacks(world, attacker);
    if !Profile::of(world, attacker).has(Trait::Multiattack) {
        attacks = world.streams().combat.take(&mut attacks).into_iter().collect();
    }
    for attack in attacks {
        push(world, Deed::Blow { attack, is_ambush }, cell, Cause::by(world, attacker));
    }
}

fn push(world: &World, deed: Deed, cell: Pos, cause: Cause) {
    let mut queue = world.fetch_mut::<Queue>();
    if queue.0.len() < CASCADE_CAP {
        queue.0.push_back(Effect { deed, cell, creature: world.creature_at(cell), cause });
    }
}

world_system! {
    /// Drains the queue.
    Resolution = drain
}

fn drain(world: &World) {
    let next = || world.fetch_mut::<Queue>().0.pop_front();
    for effect in std::iter::from_fn(next).take(CASCADE_CAP) {
        let Cause { actor, outlives_actor, .. } = effect.cause;
        let has_source = outlives_actor || actor.is_none_or(|actor| world.is_living(actor));
        if has_source && turn::is_playing(world) {
            resolve(world, effect);
        }
    }
    world.fetch_mut::<Queue>().0.clear();
}

fn resolve(world: &World, Effect { deed, cell, creature, cause }: Effect) {
    use EffectDef::*;
    let victim = creature.filter(|&creature| world.is_living(creature));
    let def = match (deed, victim) {
        (Deed::Plain(def), _) => def,
        (Deed::Blow { attack, is_ambush }, Some(victim)) => {
            return blow::strike(world, &attack, victim, is_ambush, &cause);
        }
        (Deed::Blow { .. }, None) => return,
    };
    match (def, victim) {
        (Blink, _) => motion::blink(world, cell, &cause),
        (Dig, _) => place::dig(world, cell),
        (Map, _) => place::map(world),
        (Blackout, _) => place::blackout(world),
        (Noise(radius), _) => place::noise(world, cell, radius.get()),
        (Summon(table), _) => place::summon(world, cell, &table),
        (Prop(id), _) => place::prop(world, cell, id),
        (Dowse, _) => place::dowse(world),
        (Recoil(distance), _) => motion::recoil(world, cell, distance.get(), &cause),

        // The rest need someone to happen to.
        (_, None) => {}
        (Damage(damage), Some(victim)) => harm::damage(world, victim, damage, &cause),
        (Heal(dice), Some(victim)) => body::heal(world, victim, cause.roll(world, dice)),
        (Nourish(amount), Some(victim)) => body::nourish(world, victim, amount.get()),
        (Train(attribute), Some(victim)) => body::train(world, victim, attribute),
        (Split, Some(victim)) => body::split(world, victim),
        (Status { id, turns }, Some(victim)) => status::inflict(world, victim, id, turns, &cause),
        (Cure, Some(victim)) => status::end_statuses(world, victim, |_, def| def.harmful),
        (Push(distance), Some(victim)) => motion::push(world, victim, distance.get(), &cause),
        (Fall, Some(victim)) => fall::fall(world, victim, &cause),
        (Pull, Some(victim)) => motion::pull(world, victim, &cause),
        (Swap, Some(victim)) => motion::swap(world, victim, &cause),
        (Teleport, Some(victim)) => motion::teleport(world, victim),
        (Gear { change, of }, Some(victim)) => gear::rework(world, victim, change, of, &cause),
        (Teach(amount), Some(victim)) if victim == world.player() => {
            body::teach(world, amount.get())
        }
        (Teach(_), Some(_)) => {}
        (Calm, Some(victim)) => body::calm(world, victim),
        (Strike, Some(victim)) => {
            let striker = cause.actor.filter(|&actor| actor != victim && world.is_living(actor));
            striker
                .into_iter()
                .for_each(|actor| emit_blows(world, actor, world.pos(victim), false));
        }
        (Steal, Some(victim)) => gear::steal(world, victim, &cause),
    }
}
