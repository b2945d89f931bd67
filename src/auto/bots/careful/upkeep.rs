//! Eating, resting, and using what is underfoot.

use super::dodging;
use super::means::{self, Means};
use super::memory::Memory;
use super::situation::Situation;
use super::training::Style;
use super::uses::{self, on_self};
use super::worth;
use crate::content::{EffectDef, StatusDef, Trait, UseVerb};
use crate::game::{Command, ItemView};

/// Turns of food below which a meal is looked for.
const APPETITE: i32 = 400;

pub fn food_in(item: &ItemView) -> i32 {
    if item.verb != Some(UseVerb::Eat) {
        return 0;
    }
    means::usage(item).map_or(0, |power| uses::nourishment(&power.effects))
}

/// With no food in the pack, since any would have been eaten by now.
pub fn is_famished(s: &Situation) -> bool {
    s.hero.nutrition.0 < APPETITE * 3 / 4
}

pub fn eat(s: &Situation, _: &mut Memory) -> Option<Command> {
    if s.hero.nutrition.0 >= APPETITE || s.is_pressed() {
        return None;
    }
    let meal =
        s.pack().iter().filter(|(_, item)| food_in(item) > 0).max_by_key(|(_, item)| food_in(item));
    meal.map(|&(letter, _)| Command::Use(letter, None))
}

pub fn rest(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let was_resting = std::mem::take(&mut memory.is_resting);
    let is_hunted = s.menaces().any(|foe| foe.worst > 0 || !memory.is_truce(s));
    let is_being_hurt = (memory.was_hurt_within(1, s) && s.ailing() == 0) || memory.was_shot_at(s);
    if is_hunted || is_being_hurt || s.is_dangerous(s.here) || !s.view.can_cross(s.here) {
        return None;
    }
    let is_glow = |&(status, turns): &(&StatusDef, i32)| {
        status.grants.light.is_some() && !status.is_price && turns <= 15
    };
    let is_muddled = s.suffers(Trait::Confused)
        || s.suffers(Trait::Blind)
        || s.ailing() > 0
        || (s.values_the_dark() && s.hero.statuses.iter().any(is_glow));
    let enough = if s.view.has_taken_beacon() || is_famished(s) {
        45
    } else if was_resting {
        95
    } else {
        75
    };
    memory.is_resting = s.health_percent() < enough
        && s.hero.can_heal
        && (!memory.is_stalled(s) || s.health_percent() < 50);
    if memory.is_resting
        && !was_resting
        && s.health_percent() < 50
        && !s.hero.statuses.iter().any(|(status, _)| uses::healing(&status.each_turn) > 0)
    {
        let is_in_balm = s.view.clouds().any(|(pos, gas, _)| pos == s.here && gas.wholesome);
        let soothes = |means: &Means| uses::soothes(s.view, on_self(means.power));
        if !is_in_balm && let Some(balm) = s.all_means().into_iter().find(soothes) {
            return Some(balm.at(s.here));
        }
    }
    if !memory.is_resting && !is_muddled {
        return None;
    }
    let away = if s.is_near_foul(s.here) { dodging::clear_off(s) } else { None };
    away.or(Some(Command::Wait))
}

/// Uses the prop underfoot, if it has anything to give.
pub fn operate(s: &Situation, _: &mut Memory) -> Option<Command> {
    let (_, works) = s.view.prop(s.here)?.usage()?;
    if works.repeats || s.is_pressed() {
        return None;
    }
    let is_wanted = |effect: &EffectDef| {
        if matches!(effect, EffectDef::Heal(_)) {
            s.health_percent() < 80
        } else if let EffectDef::Gear { change, .. } = effect {
            s.health_percent() > 70
                && s.pack().iter().any(|(_, item)| s.view.could_change(*change, item))
        } else {
            matches!(effect, EffectDef::Map | EffectDef::Ally(_) | EffectDef::Train(_))
        }
    };
    if works.effects.iter().any(|effect| is_too_dear(s, effect)) {
        return None;
    }
    // What does nothing that can be measured, such as a black box, is there to be heard.
    if works.effects.iter().any(is_wanted) || (works.effects.is_empty() && s.view.is_side_level()) {
        Some(Command::Operate)
    } else {
        None
    }
}

/// Whether it is a price that no altar's gift is worth: a crowd, or much of its strength for long.
fn is_too_dear(s: &Situation, effect: &EffectDef) -> bool {
    /// In percent of its all-round strength.
    const MOST_GIVEN_UP: i32 = 10;
    if let EffectDef::Status { id, .. } = effect {
        let parts = s.view.status_kind(id).grants.modifiers();
        parts.map(|part| worth::of(s, Style::of(s), part)).sum::<i32>() < -MOST_GIVEN_UP
    } else {
        matches!(effect, EffectDef::Noise(loudness) if loudness.get() > 20)
    }
}
