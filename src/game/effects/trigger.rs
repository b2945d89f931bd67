//! Firing triggers.

use specs::{Entity, World};

use super::{Cause, Target, emit};
use crate::content::{Modifier, Trigger, TriggerEvent, TriggerTarget};
use crate::game::belongings::learning;
use crate::game::blame::{Culprit, Means};
use crate::game::profile::{self, Profile};
use crate::game::story::{Event, tell};
use crate::game::world::Access;

/// Emits the effects of each of `owner`'s triggers for this occasion.
pub fn fire(world: &World, owner: Entity, event: TriggerEvent, other: Option<Entity>) {
    fire_after(world, owner, event, other, &Culprit::Nobody);
}

/// If the player brought the occasion about, as by killing what bursts, the kills that follow are the player's.
pub(super) fn fire_after(
    world: &World,
    owner: Entity,
    event: TriggerEvent,
    other: Option<Entity>,
    culprit: &Culprit,
) {
    if !Profile::of(world, owner).has_trigger(event) {
        return;
    }
    let content = world.content();
    let mut triggers: Vec<(&Trigger, i32)> = Vec::new();
    profile::each_modifier(world, &content, owner, |modifier| match modifier {
        Modifier::Trigger(trigger, chance) if trigger.on == event => {
            triggers.push((trigger, chance))
        }
        _ => {}
    });
    for (trigger, chance) in triggers {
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
        trigger.verb.iter().for_each(|verb| tell(world, Event::Acted { actor: owner, verb }));
        let is_quiet = (!event.has_other() || event == TriggerEvent::Kill)
            && matches!(trigger.at, TriggerTarget::Owner);
        let mut cause = Cause::by(world, owner);
        (cause.outlives_actor, cause.is_quiet) = (event == TriggerEvent::Death, is_quiet);
        if let (Culprit::Player, Culprit::Creature(id)) = (culprit, &cause.blame.culprit) {
            cause.blame = culprit.by(Means::Burst(id.clone()));
        }
        emit(world, &trigger.effects, target, &cause);
        if owner == world.player() {
            learning::by_trigger(world, trigger);
        }
    }
}
