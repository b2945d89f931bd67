//! One melee blow, and the triggers that it sets off.

use specs::{Entity, World};

use super::{Cause, Target, emit, harm};
use crate::content::{Attack, Occasion, Stat, Trigger, TriggerTarget};
use crate::game::profile::{self, Profile};
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, combat};

pub fn strike(world: &World, attack: &Attack, victim: Entity, is_ambush: bool, cause: &Cause) {
    let Some(attacker) = cause.actor else { return };
    let (offence, defence) = (Profile::of(world, attacker), Profile::of(world, victim));
    let is_ambush = is_ambush || ai::is_unaware(world, victim, &defence);
    let roll = world.streams().combat.between(1, 20);
    ai::provoke(world, victim, cause.actor);
    if !is_ambush && !combat::lands(roll, offence.accuracy(), defence.armour_class()) {
        return tell(world, Event::Missed { attacker, victim });
    }

    let mut damage = attack.dice.roll(&mut world.streams().combat) + offence.damage_bonus();
    if is_ambush {
        let extra = world.content().rules().ambush.get() + offence.stat(Stat::Ambush);
        damage = combat::scaled(damage, 100 + extra);
    }
    let damage = combat::after_armour(damage, defence.armour_class(), &mut world.streams().combat);
    let damage = harm::felt(world, victim, damage, attack.kind);
    tell(world, Event::Struck { attacker, victim, verb: &attack.verb, damage, is_ambush });
    harm::wound(world, victim, damage, cause);
    fire(world, attacker, Occasion::Hit, Some(victim));
    if world.is_living(victim) {
        fire(world, victim, Occasion::Struck, Some(attacker));
    }
}

/// Emits the effects of each of `owner`'s triggers for this occasion.
pub fn fire(world: &World, owner: Entity, occasion: Occasion, other: Option<Entity>) {
    let mut triggers: Vec<Trigger> = Vec::new();
    profile::each_grant(world, owner, |grants| {
        triggers.extend(grants.triggers.iter().filter(|t| t.on == occasion).cloned());
    });
    let cause = Cause { outlives_actor: occasion == Occasion::Death, ..Cause::by(world, owner) };
    for trigger in triggers {
        let centre = world.pos(owner);
        let target = match (trigger.at, other.filter(|&other| world.is_living(other))) {
            (TriggerTarget::Other, None) => continue,
            (TriggerTarget::Other, Some(other)) => Target::Creature(other),
            (TriggerTarget::Owner, _) => Target::Cell(centre),
            (TriggerTarget::Around(radius), _) => Target::Area { centre, radius: radius.get() },
        };
        if world.streams().effects.percent(trigger.chance.get()) {
            if let Some(verb) = &trigger.verb {
                tell(world, Event::Acted { actor: owner, verb });
            }
            emit(world, &trigger.effects, target, &cause);
        }
    }
}
