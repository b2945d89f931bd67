//! What one modifier is worth to a character, in percent of its all-round strength.

use super::odds::{self, POINT};
use super::situation::Situation;
use super::training::Style;
use super::{Tactic, uses};
use crate::content::{
    Condition, EffectDef, LampShape, Modifier, Resistance, Stat, State, Trait, Trigger,
    TriggerEvent, TriggerTarget,
};

pub fn of(s: &Situation, style: Style, modifier: Modifier) -> i32 {
    match modifier {
        Modifier::Stat(stat, amount) => of_stat(s, style, stat, amount),
        Modifier::Trait(granted) => of_trait(style, granted),
        Modifier::Resist(_, Resistance::Weak) => -10,
        Modifier::Resist(..) => 5,
        Modifier::Trigger(trigger, chance) => of_trigger(s, style, trigger, chance),
        Modifier::Light(_) if s.values_the_dark() => -40,
        Modifier::Lamp(light) if light.shape == Some(LampShape::Ring) => 15,
        Modifier::Light(_) | Modifier::Lamp(_) => 0,
    }
}

fn of_stat(s: &Situation, style: Style, stat: Stat, amount: i32) -> i32 {
    let for_style = |wanted, worth| if style == wanted { worth } else { worth / 5 };
    // In tenths of a percent, for each point.
    let each = match stat {
        Stat::Melee | Stat::Strength => for_style(Style::Blows, 60),
        Stat::Aim => for_style(Style::Shots, 60),
        Stat::ShotDamage => for_style(Style::Shots, 120),
        Stat::Potency => for_style(Style::Spells, 7),
        Stat::Intelligence | Stat::Mana => for_style(Style::Spells, 50),
        Stat::Damage if style != Style::Spells => 120,
        Stat::Accuracy if style != Style::Spells => 60,
        Stat::Defence | Stat::Speed => 60,
        Stat::Health | Stat::Constitution | Stat::Dexterity => 30,
        Stat::Stealth | Stat::DarkSight | Stat::Telepathy => 10,
        Stat::Ambush => i32::from(s.values_the_dark() && style != Style::Spells) * 2,
        _ => 0,
    };
    each * amount / 10
}

pub fn of_trait(style: Style, granted: Trait) -> i32 {
    let for_blows = |worth| if style == Style::Blows { worth } else { worth / 4 };
    match granted {
        Trait::Reach => for_blows(10),
        Trait::Lunge => for_blows(8),
        Trait::Sweep => for_blows(6),
        Trait::Pin => for_blows(5),
        Trait::Pierce | Trait::Graze => for_blows(3),
        Trait::Attuned if style != Style::Blows => 5,
        Trait::Hallowed | Trait::ClearHeaded | Trait::Steady | Trait::Reflects => 3,
        Trait::Hovers | Trait::Swims => 2,
        Trait::Flashless if style != Style::Blows => 60,
        Trait::Shadow => 40,
        Trait::Blind => -60,
        _ => 0,
    }
}

pub fn of_trigger(s: &Situation, style: Style, trigger: &Trigger, chance: i32) -> i32 {
    if !s.may(Tactic::Elements) && uses::is_elemental(s.view, &trigger.effects) {
        return 0;
    }
    let is_own = matches!(trigger.at, TriggerTarget::Owner);
    let each: i32 = trigger.effects.iter().map(|effect| of_effect(s, style, effect, is_own)).sum();
    let likely = |worth, condition| worth * likelihood(style, condition) / 100;
    trigger.when.iter().fold(each * frequency(s, style, trigger.on) * chance, likely) / 10_000
}

/// On how many of a fight's turns it comes about, in percent.
fn frequency(s: &Situation, style: Style, event: TriggerEvent) -> i32 {
    use TriggerEvent::*;
    let for_style = |wanted, percent| if style == wanted { percent } else { 0 };
    match event {
        Turn => 100,
        Hit if style == Style::Spells => 15,
        Hit => 70,
        Lit | Unlit | Dodge => 50,
        Shine | Struck | Kill | Cast => 35,
        Ambush | Step | Wait | Tend => 20,
        Shove | Drink | Peril | Wet => 15,
        Fire => for_style(Style::Shots, 80),
        Bounce => for_style(Style::Shots, 20) + for_style(Style::Spells, 10),
        SpellHit => for_style(Style::Spells, 80) + 5 * i32::from(!s.view.spells().is_empty()),
        Death => 0,
    }
}

fn likelihood(style: Style, condition: &Condition) -> i32 {
    match condition {
        Condition::Not(inner) => 100 - likelihood(style, inner),
        Condition::Owner(state) | Condition::Other(state) => match state {
            State::Adjacent if style == Style::Blows => 95,
            State::Adjacent | State::Lit | State::Wounded | State::Cornered => 50,
            State::Status(_) | State::Trait(_) | State::Beside(_) => 35,
        },
    }
}

/// If it happened on every turn of a fight.
fn of_effect(s: &Situation, style: Style, effect: &EffectDef, is_own: bool) -> i32 {
    use EffectDef::*;
    let points = |dice| (odds::mean(dice) * 12 / POINT) as i32;
    if let Some(damage) = effect.damage() {
        return if is_own { -points(damage.dice) } else { points(damage.dice) };
    }
    match effect {
        Heal(dice) => points(*dice),
        Strike | Ready => 60,
        Calm | Mana(_) => 35,
        Push(_) | Recoil(_) | Cure => 20,
        Noise(_) | Swap | Flames(_) | Gas(_) => -10,
        Teleport if is_own => -10,
        Snuff(_) | Kindle(_) if is_own => -5,
        Status { id, .. } => {
            let status = s.view.status_kind(id);
            if status.harmful {
                let harm = if status.grants.traits.contains(&Trait::Helpless) { 60 } else { 25 };
                if is_own { -harm } else { harm }
            } else {
                // A status's own triggers are left out, since one might give the status again.
                let parts =
                    status.grants.modifiers().filter(|it| !matches!(it, Modifier::Trigger(..)));
                parts.map(|part| of(s, style, part)).sum()
            }
        }
        If(branch) => {
            branch.all_effects().map(|it| of_effect(s, style, it, is_own)).sum::<i32>() / 2
        }
        // Damage was counted above. The rest are taken to be of some small use.
        Damage(_)
        | Shot(_)
        | Learn(_)
        | Nourish(_)
        | Train(_)
        | Teach(_)
        | Pull
        | Teleport
        | Blink
        | Fall
        | Dig
        | Map
        | Dowse
        | Blackout
        | Snuff(_)
        | Kindle(_)
        | Seal(_)
        | Summon(_)
        | Ally(_)
        | Tame
        | Vanish
        | Cover(_)
        | Split
        | Prop(_)
        | Gear { .. }
        | Rush
        | End(_)
        | Steal => 10,
    }
}

/// What the lamp's lenses add against a foe that is in its light.
pub fn of_lenses(s: &Situation) -> i32 {
    let shining =
        s.outfit().triggers.iter().filter(|(trigger, _)| trigger.on == TriggerEvent::Shine);
    let each = |&(trigger, chance): &(&Trigger, i32)| {
        of_trigger(s, Style::Blows, trigger, chance) * 100 / frequency(s, Style::Blows, trigger.on)
    };
    shining.map(each).sum::<i32>().max(0)
}
