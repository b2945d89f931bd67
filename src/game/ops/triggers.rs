//! Running the triggers that a creature's body, gear and statuses give it.

use specs::{Entity, World};

use super::{WorldWrite, learning, queue, report_act, report_item};
use crate::content::{EffectDef, Modifier, Trigger, TriggerEvent, TriggerTarget};
use crate::game::query::triggers::{self, Due};
use crate::game::query::{Surroundings, harm, mention};
use crate::game::state::{Cause, Culprit, ItemEvent, Means, WorldRead};
use crate::loot::{Held, Inventory, Lens};

/// Emits the effects of each of `owner`'s triggers for this event.
pub fn run_triggers(world: &World, owner: Entity, event: TriggerEvent, other: Option<Entity>) {
    run_triggers_after(world, owner, event, other, &Culprit::Nobody);
}

/// If the player brought the event about, as by killing what bursts, the kills that follow are the player's.
pub fn run_triggers_after(
    world: &World,
    owner: Entity,
    event: TriggerEvent,
    other: Option<Entity>,
    culprit: &Culprit,
) {
    let content = world.content();
    let all = triggers::due(&Surroundings::real(world), &content, owner, event, other);
    for Due { trigger, chance, target } in all {
        if !world.streams().effects.percent(chance) {
            continue;
        }
        let is_routine = !event.has_other() || event == TriggerEvent::Kill;
        let is_quiet = is_routine && matches!(trigger.at, TriggerTarget::Owner);
        if let Some(verb) = &trigger.verb {
            report_act(world, owner, verb);
        } else if owner == world.player() && matches!(trigger.at, TriggerTarget::Owner) {
            name_the_gear(world, trigger, is_quiet);
        }
        let mut cause = Cause::by(world, owner);
        (cause.outlives_actor, cause.is_quiet) = (event == TriggerEvent::Death, is_quiet);
        if let (Culprit::Player, Culprit::Creature(id)) = (culprit, &cause.blame.culprit) {
            cause.blame = culprit.by(Means::Burst(id.clone()));
        }
        queue::emit(world, &trigger.effects, target, &cause);
        if owner == world.player() {
            learning::by_trigger(world, trigger);
        }
    }
}

/// When the player's own gear flings or hurts the player, the log says which item did it.
fn name_the_gear(world: &World, trigger: &Trigger, is_quiet: bool) {
    let flings = trigger.effects.iter().any(|effect| matches!(effect, EffectDef::Teleport));
    let hurts =
        !is_quiet && harm::harms(&Surroundings::real(world), &trigger.effects, world.player());
    if !flings && !hurts {
        return;
    }
    let content = world.content();
    let has_trigger = |held: &&Held| {
        let mut has_it = false;
        held.item().each_modifier(&content, Lens::Truth, |modifier| {
            has_it |= matches!(modifier, Modifier::Trigger(own, _) if std::ptr::eq(own, trigger));
        });
        has_it
    };
    let pack: Inventory = world.get(world.player()).unwrap_or_default();
    if let Some(held) = pack.all_worn().find(has_trigger) {
        report_item(world, ItemEvent::Stirred(mention::item(world, held.item())));
    }
}
