//! One melee blow, and the triggers that it sets off.

use specs::{Entity, World};

use super::{Cause, fire, harm};
use crate::content::{Attack, Occasion, Stat, Trait};
use crate::game::belongings::learning;
use crate::game::components::Health;
use crate::game::profile::Profile;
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
        tell(world, Event::Missed { attacker, victim });
        fire(world, victim, Occasion::Dodge, Some(attacker));
        return learning::by_blow(world, [attacker, victim]);
    }

    let mut damage = attack.dice.roll(&mut world.streams().combat) + offence.damage_bonus();
    if is_ambush {
        let extra = world.content().rules().ambush.get() + offence.stat(Stat::Ambush);
        damage = combat::scaled(damage, 100 + extra);
    }
    let damage = combat::after_armour(damage, defence.armour_class(), &mut world.streams().combat);
    let damage = harm::felt(world, victim, damage, attack.kind, offence.has(Trait::Hallowed));
    tell(world, Event::Struck { attacker, victim, verb: &attack.verb, damage, is_ambush });
    harm::wound(world, victim, damage, cause);
    fire(world, attacker, Occasion::Hit, Some(victim));
    if is_ambush {
        fire(world, attacker, Occasion::Ambush, Some(victim));
    }
    if let Some(Health { now: left @ 1.., .. }) = world.get(victim) {
        fire(world, victim, Occasion::Struck, Some(attacker));
        if left * 3 < defence.most_health {
            fire(world, victim, Occasion::Peril, Some(attacker));
        }
    }
    learning::by_blow(world, [attacker, victim]);
}
