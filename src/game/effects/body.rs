//! Effects on a creature's body, other than harm.

use specs::{Entity, World};

use super::Cause;
use crate::content::{Attribute, SpellId, Trait};
use crate::game::blame::Culprit;
use crate::game::components::{
    Character, Health, Intent, LootRng, Mana, Mind, Nutrition, Side, Species,
};
use crate::game::options::Setup;
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{spawn, systems};

pub fn heal(world: &World, creature: Entity, amount: i32) {
    let most = Profile::of(world, creature).most_health;
    let gained = world.change(creature, |health: &mut Health| {
        let gained = amount.min(most - health.now).max(0);
        health.now += gained;
        gained
    });
    if let Some(gained @ 1..) = gained {
        tell(world, Event::Healed { creature, gained });
    }
}

pub fn nourish(world: &World, creature: Entity, amount: i32) {
    let Some(Nutrition(before)) = world.get(creature) else { return };
    let content = world.content();
    let hunger = &content.rules().hunger;
    let after = (before + amount).clamp(0, hunger.most.get());
    world.put(creature, Nutrition(after));
    let state = hunger.state(after);
    if !std::ptr::eq(state, hunger.state(before)) && (state.urgent || amount > 0) {
        tell(world, Event::HungerChanged(state));
    }
}

pub fn train(world: &World, creature: Entity, attribute: Attribute) {
    let most = world.content().ancestries[&world.fetch::<Setup>().ancestry].maximum(attribute);
    let has_risen = world.change(creature, |character: &mut Character| {
        let score = character.attributes.get_mut(&attribute).filter(|score| **score < most);
        score.map(|score| *score += 1).is_some()
    });
    if let Some(has_risen) = has_risen {
        tell(world, Event::Trained { attribute, has_risen });
    }
}

pub fn teach(world: &World, creature: Entity, experience: i32) {
    if creature == world.player() {
        systems::earn(world, experience);
        tell(
            world,
            Event::Acted { actor: creature, verb: "remember things that never happened to you" },
        );
    }
}

pub fn learn(world: &World, creature: Entity, spell: &SpellId) {
    let is_new = world.change(creature, |character: &mut Character| {
        let is_new = !character.spells.contains(spell);
        character.spells.extend(is_new.then(|| spell.clone()));
        is_new
    });
    if is_new == Some(true) {
        tell(world, Event::LearntSpell(&world.content().spells[spell]));
    }
}

pub fn restore_mana(world: &World, creature: Entity, amount: i32) {
    let most = Profile::of(world, creature).most_mana();
    let restored = world.change(creature, |mana: &mut Mana| mana.now = most.min(mana.now + amount));
    // A point or two comes with many a kill, and the bar shows it.
    if restored.is_some() && amount > 3 {
        tell(world, Event::Acted { actor: creature, verb: "feel your head clear" });
    }
}

pub fn calm(world: &World, creature: Entity) {
    if world.read(creature, |mind: &Mind| mind.intent.is_engaged()) == Some(true) {
        world.change(creature, |mind: &mut Mind| {
            (mind.intent, mind.wind_up) = (Intent::Wandering(None), None)
        });
        tell(world, Event::Acted { actor: creature, verb: "lose interest" });
    }
}

/// Only the player has a side to join. What it joins with is no longer there to be looted.
pub fn tame(world: &World, creature: Entity, cause: &Cause) {
    if cause.blame.culprit != Culprit::Player || !Profile::of(world, creature).has(Trait::Beast) {
        return tell(world, Event::Unaffected(creature, "tamed"));
    }
    world.put(
        creature,
        Mind { side: Side::Ally, ..Mind::new(Intent::Wandering(None), world.pos(creature)) },
    );
    world.take::<LootRng>(creature);
    tell(world, Event::Acted { actor: creature, verb: "come to heel" });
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
        tell(world, Event::Acted { actor: creature, verb: "split in two" });
    }
}
