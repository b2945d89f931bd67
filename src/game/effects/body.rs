//! Effects on a creature's body, other than harm.

use specs::{Entity, World};

use crate::content::Attribute;
use crate::game::components::{Character, Health, Intent, Mind, Nutrition, Species};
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

pub fn teach(world: &World, experience: i32) {
    systems::earn(world, experience);
    tell(
        world,
        Event::Acted { actor: world.player(), verb: "remember things that never happened to you" },
    );
}

pub fn calm(world: &World, creature: Entity) {
    if world.read(creature, |mind: &Mind| mind.intent.is_hunting()) == Some(true) {
        world.change(creature, |mind: &mut Mind| mind.intent = Intent::Wandering(None));
        tell(world, Event::Acted { actor: creature, verb: "lose interest" });
    }
}

/// Both halves lose maximum health too, so splitting cannot go on for ever.
pub fn split(world: &World, creature: Entity) {
    let (Some(Species(id)), Some(Health { now: now @ 2.., .. })) =
        (world.get(creature), world.get(creature))
    else {
        return;
    };
    if let Some(copy) = spawn::summon(world, &id, world.pos(creature)) {
        world.put(copy, Health::full(now / 2));
        world.put(creature, Health::full(now - now / 2));
        tell(world, Event::Acted { actor: creature, verb: "split in two" });
    }
}
