//! Running the triggers that a creature's body, gear and statuses give it.

use specs::{Entity, World};

use super::{WorldWrite, learning, queue, report_act};
use crate::content::{TriggerEvent, TriggerTarget};
use crate::game::query::profile;
use crate::game::state::{Cause, Culprit, Means, Target, WorldRead};
use crate::loot::Lens;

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
    for (trigger, chance) in profile::triggers(world, &content, owner, event, Lens::Truth) {
        let centre = world.pos(owner);
        let target = match (trigger.at, other) {
            (TriggerTarget::Owner, _) => Target::Cell(centre),
            (TriggerTarget::Around(radius), _) => Target::Area { centre, radius: radius.get() },
            (TriggerTarget::Other, Some(other)) if world.is_living(other) => {
                Target::Creature(other)
            }
            (TriggerTarget::Splash(radius), Some(other)) => {
                Target::Area { centre: world.pos(other), radius: radius.get() }
            }
            _ => continue,
        };
        if !world.streams().effects.percent(chance) {
            continue;
        }
        if let Some(verb) = &trigger.verb {
            report_act(world, owner, verb);
        }
        let is_quiet = (!event.has_other() || event == TriggerEvent::Kill)
            && matches!(trigger.at, TriggerTarget::Owner);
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
