//! Losing health, and dying. Every death in the game passes through here.

use specs::{Entity, World};

use super::trigger::fire_after;
use super::{Cause, Queue, Target, emit, fire, status};
use crate::content::{Damage, DamageType, Trait, TriggerEvent};
use crate::game::blame::{Culprit, Means};
use crate::game::components::{Health, LootRng, Mind};
use crate::game::profile::Profile;
use crate::game::run::Outcome;
use crate::game::story::{Event, tell};
use crate::game::systems::{Light, Lights};
use crate::game::world::Access;
use crate::game::{ai, combat, level};

pub fn damage(world: &World, victim: Entity, Damage { dice, kind }: Damage, cause: &Cause) {
    let damage = felt(world, victim, cause.roll(world, dice), kind, false);
    let is_told =
        !cause.is_quiet || (victim == world.player() && cause.blame.means != Means::Hunger);
    if is_told && (damage > 0 || cause.is_personal(world, victim)) {
        let (content, means) = (world.content(), &cause.blame.means);
        let by = matches!(means, Means::Gas(_) | Means::Terrain(_) | Means::Fire)
            .then(|| means.name(&content));
        tell(world, Event::Hurt { victim, damage, kind, by });
    }
    wound(world, victim, damage, cause);
    ai::provoke(world, victim, cause.actor);
}

/// How much of some damage gets past what the victim is.
pub fn felt(
    world: &World,
    victim: Entity,
    damage: i32,
    kind: DamageType,
    is_hallowed: bool,
) -> i32 {
    let profile = Profile::of(world, victim);
    let is_unlit = world.fetch::<Lights>().at(world.pos(victim)).brightness() < Light::LIT;
    if is_unlit && !is_hallowed && profile.has(Trait::Shadow) {
        return 0;
    }
    combat::after_resistance(damage, profile.resistance(kind))
}

pub fn wound(world: &World, victim: Entity, damage: i32, cause: &Cause) {
    world.change(victim, |health: &mut Health| health.now = (health.now - damage).max(0));
    if !world.is_living(victim) {
        die(world, victim, cause);
    } else if damage > 0 {
        status::end_statuses(world, victim, |_, def| def.ends_when_hurt);
    }
}

/// Takes a creature out of the game with no death and no spoils. The player cannot be.
pub fn vanish(world: &World, creature: Entity) {
    if creature != world.player() {
        world.take::<LootRng>(creature);
        world.change(creature, |health: &mut Health| health.now = 0);
        remove(world, creature);
    }
}

/// The body stays until burial, but its cell is free at once.
fn remove(world: &World, creature: Entity) {
    level::vacate(world, creature);
    world.fetch_mut::<Queue>().has_dead = true;
}

fn die(world: &World, victim: Entity, cause: &Cause) {
    tell(
        world,
        Event::Died {
            victim,
            by: Some(&cause.blame).filter(|_| cause.living_actor(world).is_none()),
        },
    );
    remove(world, victim);
    if victim == world.player() {
        let mut run = world.run();
        run.outcome = Outcome::Died;
        run.killer = Some(cause.blame.clone());
    } else {
        fire_after(world, victim, TriggerEvent::Death, cause.actor, &cause.blame.culprit);
        credit(world, victim, cause);
        dishearten_escort(world, victim);
    }
}

/// The player answers for a death however long the chain that led to it.
pub fn credit(world: &World, victim: Entity, cause: &Cause) {
    let is_yours = cause.blame.culprit == Culprit::Player;
    world.run().kills += u32::from(is_yours);
    if let Some(killer) = is_yours.then(|| world.player()).or(cause.living_actor(world)) {
        fire(world, killer, TriggerEvent::Kill, Some(victim));
    }
}

fn dishearten_escort(world: &World, leader: Entity) {
    let (uid, cause) = (world.uid(leader), Cause::aloud(Culprit::Nobody.by(Means::Body)));
    for escort in world.all_with::<Mind>() {
        if world
            .change(escort, |mind: &mut Mind| mind.leader.take_if(|own| *own == uid))
            .flatten()
            .is_some()
        {
            emit(world, &world.content().rules().leaderless, Target::Creature(escort), &cause);
        }
    }
}
