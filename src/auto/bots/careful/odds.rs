//! What blows and effects come to on average.

use crate::base::Dice;
use crate::content::{Attack, DamageType, EffectDef, Resistance, StatusDef, Trait};
use crate::game::{Profile, Stroke, View, percent_to_hit};

/// Hundredths of a point of health.
pub type Harm = i64;

pub const POINT: Harm = 100;
/// Few fights last longer, so the rest of a status counts for nothing.
pub const FIGHT_TURNS: i64 = 8;

pub fn points(health: i32) -> Harm {
    POINT * Harm::from(health)
}

pub fn mean(dice: Dice) -> Harm {
    points(dice.lowest() + dice.highest()) / 2
}

pub fn share(amount: i64, percent: i32) -> i64 {
    amount * i64::from(percent) / 100
}

/// One try at an alert target, misses included.
pub fn landed(damage: Harm, chance: i32, armour_class: i32) -> Harm {
    let soaked = if armour_class < 0 { points(1 - armour_class) / 2 } else { 0 };
    share((damage - soaked).max(POINT), chance)
}

pub fn against_armour(attack: &Attack, stroke: Stroke, by: &Profile, armour_class: i32) -> Harm {
    let chance = if attack.sure { 100 } else { percent_to_hit(by.accuracy(stroke), armour_class) };
    landed(mean(attack.dice.plus(by.damage_bonus(stroke))), chance, armour_class)
}

fn felt(harm: Harm, kind: DamageType, on: &Profile) -> Harm {
    match on.resistance(kind) {
        None => harm,
        Some(Resistance::Weak) => 2 * harm,
        Some(Resistance::Resistant) => harm / 2,
        Some(Resistance::Immune) => 0,
    }
}

/// One action's worth of `each`: all of the attacks, or one of them.
fn per_action(attacks: &[Attack], by: &Profile, each: impl Fn(&Attack) -> Harm) -> Harm {
    let count = if by.has(Trait::Multiattack) { 1 } else { attacks.len().max(1) as i64 };
    attacks.iter().map(each).sum::<Harm>() / count
}

pub fn blow(attacks: &[Attack], by: &Profile, on: &Profile) -> Harm {
    per_action(attacks, by, |attack| {
        felt(against_armour(attack, Stroke::Blow, by, on.armour_class()), attack.kind, on)
    })
}

pub fn ambush(attacks: &[Attack], by: &Profile, on: &Profile, percent: i32) -> Harm {
    per_action(attacks, by, |attack| {
        let damage = share(mean(attack.dice.plus(by.damage_bonus(Stroke::Blow))), percent);
        felt(landed(damage, 100, on.armour_class()), attack.kind, on)
    })
}

pub fn hardest_blow(attacks: &[Attack], by: &Profile, on: &Profile) -> Harm {
    per_action(attacks, by, |attack| {
        felt(
            landed(
                points(attack.dice.highest() + by.damage_bonus(Stroke::Blow)),
                100,
                on.armour_class(),
            ),
            attack.kind,
            on,
        )
    })
}

/// The plain damage among some effects.
pub fn damage(effects: &[EffectDef], on: &Profile) -> Harm {
    effects
        .iter()
        .filter_map(EffectDef::damage)
        .map(|damage| felt(mean(damage.dice), damage.kind, on))
        .sum()
}

/// What a status has yet to do.
pub fn lingering(status: &StatusDef, turns: i64, on: &Profile) -> Harm {
    damage(&status.each_turn, on) * turns.min(FIGHT_TURNS) + damage(&status.at_end, on)
}

/// What one effect does to its victim, soon if not at once.
pub fn effect(view: &View, effect: &EffectDef, by: &Profile, on: &Profile) -> Harm {
    match effect {
        EffectDef::Damage(hurt) => felt(share(mean(hurt.dice), by.potency()), hurt.kind, on),
        EffectDef::Shot(shot) => {
            felt(against_armour(shot, Stroke::Shot, by, on.armour_class()), shot.kind, on)
        }
        EffectDef::Status { id, turns } if !on.is_immune_to_status(view.status_kind(id)) => {
            // Damage that comes later saves less than damage now.
            lingering(view.status_kind(id), mean(*turns) / POINT, on) * 2 / 3
        }
        // Whoever it is lit under is burnt once, as a rule, before getting out.
        EffectDef::Flames(_) => damage(view.fire_effects(), on),
        EffectDef::Heal(_)
        | EffectDef::Mana(_)
        | EffectDef::Learn(_)
        | EffectDef::Nourish(_)
        | EffectDef::Status { .. }
        | EffectDef::Cure
        | EffectDef::Train(_)
        | EffectDef::Teach(_)
        | EffectDef::Strike
        | EffectDef::Calm
        | EffectDef::Recoil(_)
        | EffectDef::Push(_)
        | EffectDef::Pull
        | EffectDef::Swap
        | EffectDef::Teleport
        | EffectDef::Blink
        | EffectDef::Fall
        | EffectDef::Dig
        | EffectDef::Map
        | EffectDef::Dowse
        | EffectDef::Blackout
        | EffectDef::Snuff(_)
        | EffectDef::Kindle(_)
        | EffectDef::Seal(_)
        | EffectDef::Noise(_)
        | EffectDef::Summon(_)
        | EffectDef::Ally(_)
        | EffectDef::Tame
        | EffectDef::Vanish
        | EffectDef::Gas(_)
        | EffectDef::Cover(_)
        | EffectDef::Split
        | EffectDef::Prop(_)
        | EffectDef::Gear { .. }
        | EffectDef::Rush
        | EffectDef::End(_)
        | EffectDef::Ready
        | EffectDef::If(_)
        | EffectDef::Steal => 0,
    }
}
