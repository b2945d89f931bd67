//! One blow or shot, and the triggers that it sets off.

use specs::{Entity, World};

use super::harm;
use crate::content::{Attack, Damage, Stat, Trait, TriggerEvent};
use crate::game::ops::{WorldWrite, learning, minds, report, triggers};
use crate::game::query::{combat, intents, who};
use crate::game::state::{Cause, Event, Health, Mind, Profile, Stroke, Surprise, WorldRead};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Blow(Surprise),
    Shot,
}

/// True if it landed. `cover` is the chance that the dark turns it aside.
/// With nobody behind it, a shot is plain damage.
pub fn strike(
    world: &World,
    attack: &Attack,
    victim: Entity,
    how: Delivery,
    cover: i32,
    cause: &Cause,
) -> bool {
    let Some(attacker) = cause.actor else {
        harm::damage(world, victim, Damage { dice: attack.dice, kind: attack.kind }, cause);
        return true;
    };
    let (offence, defence) = (Profile::of(world, attacker), Profile::of(world, victim));
    let stroke = if how == Delivery::Shot { Stroke::Shot } else { Stroke::Blow };
    let is_unforeseen =
        how == Delivery::Blow(Surprise::Ambush) || intents::is_unaware(world, victim, &defence);
    let is_ambush = is_unforeseen || how == Delivery::Blow(Surprise::Cornered);
    let roll = world.streams().combat.between(1, 20);
    world.change(attacker, |mind: &mut Mind| mind.is_exposed = true);
    let is_sure = is_ambush || attack.sure;
    let is_astray = !is_sure && cover > 0 && world.streams().combat.percent(cover);
    let lands = is_sure
        || (!is_astray && combat::lands(roll, offence.accuracy(stroke), defence.armour_class()));
    if lands {
        let mut damage =
            attack.dice.roll(&mut world.streams().combat) + offence.damage_bonus(stroke);
        if is_ambush {
            damage = combat::scaled(
                damage,
                combat::ambush(
                    world.content().rules(),
                    cause.is_from_dark && is_unforeseen,
                    offence.stat(Stat::Ambush),
                ),
            );
        }
        let damage =
            combat::after_armour(damage, defence.armour_class(), &mut world.streams().combat);
        let damage = harm::felt(world, victim, damage, attack.kind, offence.has(Trait::Hallowed));
        let verb = attack.verb.clone();
        report(
            world,
            Event::Struck {
                attacker: who(world, attacker),
                victim: who(world, victim),
                verb,
                damage,
                is_ambush,
            },
        );
        harm::wound(world, victim, damage, cause);
        triggers::run_triggers(world, attacker, TriggerEvent::Hit, Some(victim));
        if is_ambush {
            triggers::run_triggers(world, attacker, TriggerEvent::Ambush, Some(victim));
        }
    } else {
        report(
            world,
            Event::Missed { attacker: who(world, attacker), victim: who(world, victim), is_astray },
        );
    }
    minds::provoke(world, victim, cause.actor);
    if stroke == Stroke::Blow {
        run_victim_triggers(world, victim, attacker, lands, defence.most_health);
        if !is_ambush && [attacker, victim].contains(&world.player()) {
            minds::noise(world, world.pos(victim), world.content().rules().noticing.din.get());
        }
    }
    learning::by_blow(world, [attacker, victim]);
    lands
}

/// The victim's own triggers, which cannot reach back along a shot.
fn run_victim_triggers(
    world: &World,
    victim: Entity,
    attacker: Entity,
    was_hit: bool,
    most_health: i32,
) {
    if let Some(Health { now: left @ 1.., .. }) = world.get(victim) {
        triggers::run_triggers(
            world,
            victim,
            if was_hit { TriggerEvent::Struck } else { TriggerEvent::Dodge },
            Some(attacker),
        );
        if was_hit && left * 3 < most_health {
            triggers::run_triggers(world, victim, TriggerEvent::Peril, Some(attacker));
        }
    }
}
