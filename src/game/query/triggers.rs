//! Which of a creature's triggers an event calls on, and where their effects would land.

use specs::Entity;

use super::conditions::{Participant, Participants};
use super::{Surroundings, profile, relations};
use crate::base::Pos;
use crate::content::{Content, Trigger, TriggerEvent, TriggerTarget};
use crate::game::state::{Target, WorldRead};

/// A trigger whose conditions hold. Whether it fires is now up to its chance.
pub struct Due<'a> {
    pub trigger: &'a Trigger,
    pub chance: i32,
    pub target: Target,
}

pub fn due<'a>(
    near: &Surroundings,
    content: &'a Content,
    owner: Entity,
    event: TriggerEvent,
    other: Option<Entity>,
) -> Vec<Due<'a>> {
    let mut all = Vec::new();
    for (trigger, chance) in profile::triggers(near.world, content, owner, event, near.lens()) {
        let Some(own) = Participant::of(near, owner) else { break };
        let opposite = other.and_then(|other| Participant::of(near, other));
        let target = match (trigger.at, other.zip(opposite)) {
            (TriggerTarget::Owner, _) => Target::Cell(own.cell),
            (TriggerTarget::Around(radius), _) => {
                Target::Area { centre: own.cell, radius: radius.get() }
            }
            (TriggerTarget::Other, Some((other, _))) if near.world.is_living(other) => {
                Target::Creature(other)
            }
            (TriggerTarget::Splash(radius), Some((_, participant))) => {
                Target::Area { centre: participant.cell, radius: radius.get() }
            }
            (TriggerTarget::Other | TriggerTarget::Splash(_), _) => continue,
        };
        if (Participants { owner: Some(own), other: opposite }).meet(near, &trigger.when) {
            all.push(Due { trigger, chance, target });
        }
    }
    all
}

/// Whether a trigger's area leaves a cell out. The player does not choose when one goes off, and
/// so could not be asked first. Therefore it passes over whoever is no foe.
pub fn spares(near: &Surroundings, owner: Entity, cell: Pos) -> bool {
    near.pos(owner) == Some(cell)
        || (owner == near.world.player()
            && near
                .creature_at(cell)
                .is_some_and(|it| !relations::are_at_odds(near.world, owner, it)))
}
