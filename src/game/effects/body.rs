//! Effects on a creature's body, other than harm.

use specs::{Entity, World};

use crate::content::{Attribute, Trait};
use crate::game::ops::{WorldWrite, advancement, report, report_act, spawn, switches};
use crate::game::query::who;
use crate::game::state::{
    Cause, Character, Culprit, Event, Health, Intent, LootRng, Means, Mind, Nutrition, Profile,
    Setup, Side, Species, WorldRead,
};

pub fn heal(world: &World, creature: Entity, amount: i32, cause: &Cause) {
    let most = Profile::of(world, creature).most_health;
    let gained = world.change(creature, |health: &mut Health| {
        let gained = amount.min(most - health.now).max(0);
        health.now += gained;
        gained
    });
    if let Some(gained @ 1..) = gained {
        let is_steady = cause.is_quiet || matches!(cause.blame.means, Means::Gas(_));
        report(world, Event::Healed { creature: who(world, creature), gained, is_steady });
    }
}

pub fn nourish(world: &World, creature: Entity, amount: i32) {
    let Some(Nutrition(before)) = world.get(creature) else { return };
    let content = world.content();
    let hunger = &content.rules().hunger;
    let after = (before + amount).clamp(0, hunger.most.get());
    let state = hunger.state(after);
    if std::ptr::eq(state, hunger.state(before)) {
        // This happens on every turn, and only a new state of hunger could change the profile.
        return world.put_keeping_profile(creature, Nutrition(after));
    }
    world.put(creature, Nutrition(after));
    if state.urgent || amount > 0 {
        report(world, Event::HungerChanged { state: state.name.clone(), is_urgent: state.urgent });
    }
}

pub fn train(world: &World, creature: Entity, attribute: Attribute) {
    let most = world.content().ancestries[&world.fetch::<Setup>().ancestry].maximum(attribute);
    let has_risen = world.change(creature, |character: &mut Character| {
        match character.attributes.get_mut(&attribute) {
            Some(score) if *score < most => {
                *score += 1;
                true
            }
            _ => false,
        }
    });
    if let Some(has_risen) = has_risen {
        report(world, Event::Trained { attribute, has_risen });
    }
}

pub fn teach(world: &World, creature: Entity, experience: i32) {
    if creature == world.player() {
        advancement::earn(world, experience);
        report_act(world, creature, "remember things that never happened to you");
    }
}

pub fn restore_mana(world: &World, creature: Entity, amount: i32) {
    switches::gain_mana(world, creature, amount);
    // A point or two comes with many a kill, and the bar shows it.
    if creature == world.player() && amount > 3 {
        report_act(world, creature, "feel your head clear");
    }
}

pub fn calm(world: &World, creature: Entity) {
    if world.is(creature, |mind: &Mind| mind.intent.is_engaged()) {
        world.change(creature, |mind: &mut Mind| {
            (mind.intent, mind.wind_up) = (Intent::Wandering(None), None)
        });
        report_act(world, creature, "lose interest");
    }
}

/// Only the player can tame. A tamed creature drops no loot, and gives no experience.
pub fn tame(world: &World, creature: Entity, cause: &Cause) {
    if cause.blame.culprit != Culprit::Player || !Profile::of(world, creature).has(Trait::Beast) {
        return report(world, Event::Unaffected(who(world, creature), None));
    }
    world.put(
        creature,
        Mind { side: Side::Ally, ..Mind::new(Intent::Wandering(None), world.pos(creature)) },
    );
    world.take::<LootRng>(creature);
    report_act(world, creature, "come to heel");
}

/// Both halves lose maximum health too, so that splitting is never a gain.
pub fn split(world: &World, creature: Entity) {
    let (Some(Species(id)), Some(Health { now: now @ 2.., .. })) =
        (world.get(creature), world.get(creature))
    else {
        return;
    };
    if let Some(copy) = spawn::summon(world, &id, world.pos(creature), Some(creature)) {
        world.put(copy, Health::full(now / 2));
        world.put(creature, Health::full(now - now / 2));
        report_act(world, creature, "split in two");
    }
}
