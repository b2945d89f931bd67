//! Losing health, and dying. Every death in the game passes through here.

use specs::{Entity, World};

use super::roll;
use crate::content::{Damage, DamageType, Trait, TriggerEvent};
use crate::game::ops::{WorldWrite, minds, queue, report, statuses, triggers};
use crate::game::query::{combat, intents, relations, who};
use crate::game::state::{
    Cause, Culprit, Event, Health, Lights, LootRng, Means, Mind, Occupants, Outcome, Profile,
    Queue, Species, Target, WorldRead,
};
use crate::loot::ItemKnowledge;

pub fn damage(world: &World, victim: Entity, Damage { dice, kind }: Damage, cause: &Cause) {
    let mut damage = roll(world, dice, cause);
    if cause.is_magic && intents::is_unaware(world, victim, &Profile::of(world, victim)) {
        damage =
            combat::scaled(damage, combat::ambush(world.content().rules(), cause.is_from_dark, 0));
    }
    let damage = felt(world, victim, damage, kind, false);
    let is_told =
        !cause.is_quiet || (victim == world.player() && cause.blame.means != Means::Hunger);
    if is_told && (damage > 0 || cause.is_personal(world, victim)) {
        let means = cause.blame.means.clone();
        report(world, Event::Hurt { victim: who(world, victim), damage, kind, means });
    }
    wound(world, victim, damage, cause);
    minds::provoke(world, victim, cause.actor);
    if let Some(caster) = cause.actor
        && cause.is_magic
        && caster != victim
    {
        triggers::run_triggers(world, caster, TriggerEvent::SpellHit, Some(victim));
    }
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
    let is_unlit = !world.fetch::<Lights>().is_lit(world.pos(victim));
    if is_unlit && !is_hallowed && profile.has(Trait::Shadow) {
        return 0;
    }
    let damage = combat::after_resistance(damage, profile.resistance(kind));
    match health_above_next_phase(world, victim, &profile) {
        Some(room) => damage.min(room),
        None => damage,
    }
}

/// No one blow takes a creature past the start of a phase, so that every phase is fought.
fn health_above_next_phase(world: &World, creature: Entity, profile: &Profile) -> Option<i32> {
    let (Health { now, .. }, mind) = (world.get(creature)?, world.get::<Mind>(creature)?);
    // One that has healed fully goes through its phases again.
    let begun = if now >= profile.most_health { 0 } else { usize::from(mind.phases) };
    let content = world.content();
    let phases = content.creatures[profile.kind?].phases.iter().skip(begun);
    let starts = phases.map(|phase| combat::scaled(profile.most_health, phase.below.get()));
    starts.map(|start| now - start).filter(|&room| room > 0).min()
}

pub fn wound(world: &World, victim: Entity, damage: i32, cause: &Cause) {
    let most = Profile::of(world, victim).most_health;
    if world.is(victim, |health: &Health| health.now >= most) {
        world.change(victim, |mind: &mut Mind| mind.phases = 0);
    }
    world.change(victim, |health: &mut Health| health.now = (health.now - damage).max(0));
    if let Some(attacker) = cause.living_actor(world)
        && victim != world.player()
    {
        minds::raise_alarm(world, victim, attacker);
    }
    if !world.is_living(victim) {
        die(world, victim, cause);
    } else if damage > 0 {
        statuses::end(world, victim, |_, def| def.ends_when_hurt);
        sting(world, victim, cause);
        begin_phases(world, victim, most);
    }
}

/// A creature that is hurt from the dark does something about the light that it stands in.
fn sting(world: &World, victim: Entity, cause: &Cause) {
    if cause.is_from_dark && world.is_lit(victim) {
        world.change(victim, |mind: &mut Mind| mind.is_stung = true);
    }
}

fn begin_phases(world: &World, creature: Entity, most_health: i32) {
    let content = world.content();
    let (Some(Species(id)), Some(mind), Some(Health { now, .. })) =
        (world.get(creature), world.get::<Mind>(creature), world.get(creature))
    else {
        return;
    };
    for phase in content.creatures[&id].phases.iter().skip(mind.phases.into()) {
        if now <= combat::scaled(most_health, phase.below.get()) {
            world.change(creature, |mind: &mut Mind| mind.phases += 1);
            let (actor, verb, target) =
                (who(world, creature), phase.verb.clone(), world.pos(creature));
            report(world, Event::UsedAbility { actor, verb, target, is_warning: true });
            queue::emit(
                world,
                &phase.effects,
                Target::Creature(creature),
                &Cause::by(world, creature),
            );
        }
    }
}

/// Takes a creature out of the game with no death, loot or experience. It does nothing to the player.
pub fn vanish(world: &World, creature: Entity) {
    if creature != world.player() {
        world.take::<LootRng>(creature);
        world.change(creature, |health: &mut Health| health.now = 0);
        remove(world, creature);
    }
}

/// The body stays until burial, but its cell is free at once.
fn remove(world: &World, creature: Entity) {
    world.fetch_mut::<Occupants>().vacate(world, creature);
    world.fetch_mut::<Queue>().has_dead = true;
}

fn die(world: &World, victim: Entity, cause: &Cause) {
    report_death(world, victim, cause);
    remove(world, victim);
    if victim == world.player() {
        let mut run = world.run_mut();
        run.outcome = Outcome::Died;
        run.killer = Some(cause.blame.clone());
    } else {
        triggers::run_triggers_after(
            world,
            victim,
            TriggerEvent::Death,
            cause.actor,
            &cause.blame.culprit,
        );
        credit(world, victim, cause);
        dishearten_escort(world, victim);
    }
}

fn report_death(world: &World, victim: Entity, cause: &Cause) {
    let by = if cause.living_actor(world).is_some() { None } else { Some(cause.blame.clone()) };
    let is_means_known = match &cause.blame.means {
        Means::Item(id) => world.fetch::<ItemKnowledge>().knows(&world.content().items[id]),
        _ => true,
    };
    let was_friend = relations::are_friends(world, victim, world.player());
    report(world, Event::Died { victim: who(world, victim), by, is_means_known, was_friend });
}

/// The player answers for a death however long the chain that led to it.
pub fn credit(world: &World, victim: Entity, cause: &Cause) {
    let is_yours = cause.blame.culprit == Culprit::Player;
    world.run_mut().kills += u32::from(is_yours);
    let killer = if is_yours { Some(world.player()) } else { cause.living_actor(world) };
    if let Some(killer) = killer {
        triggers::run_triggers(world, killer, TriggerEvent::Kill, Some(victim));
    }
}

fn dishearten_escort(world: &World, leader: Entity) {
    let (uid, cause) = (world.uid(leader), Cause::aloud(Culprit::Nobody.by(Means::Body)));
    for escort in world.all_with::<Mind>() {
        if world.is(escort, |mind: &Mind| mind.leader == Some(uid)) {
            world.change(escort, |mind: &mut Mind| mind.leader = None);
            queue::emit(
                world,
                &world.content().rules().leaderless,
                Target::Creature(escort),
                &cause,
            );
        }
    }
}
