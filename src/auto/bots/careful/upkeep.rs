//! Eating, resting, and working the lamp.

use super::means::{self, Means};
use super::memory::Memory;
use super::situation::Situation;
use super::training::Style;
use super::uses::{self, on_self};
use crate::content::{EffectDef, Trait, UseVerb};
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

/// Rests in the dark, where less will come across it.
pub fn rest(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let was_resting = std::mem::take(&mut memory.is_resting);
    let is_hunted = s.menaces().any(|foe| foe.worst > 0 || !memory.is_truce(s));
    let is_being_hurt = memory.was_hurt_within(1, s) && s.ailing() == 0;
    if is_hunted || is_being_hurt || s.is_dangerous(s.here) || !s.view.can_cross(s.here) {
        return None;
    }
    let is_muddled = s.suffers(Trait::Confused)
        || s.suffers(Trait::Blind)
        || s.suffers(Trait::Rooted)
        || s.ailing() > 0;
    let enough = if s.view.has_taken_beacon() || is_famished(s) {
        45
    } else if was_resting {
        95
    } else {
        75
    };
    let (mana, most_mana) = s.hero.mana;
    let lacks_mana = 100 * mana < (enough - 10) * most_mana && Style::of(s) == Style::Spells;
    memory.is_resting =
        (s.health_percent() < enough || lacks_mana) && s.hero.can_heal && !memory.is_stalled(s);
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
    let would_hide = memory.is_resting && s.hero.is_lamp_open && !s.view.has_taken_beacon();
    if would_hide {
        Some(Command::Shutter)
    } else if memory.is_resting || is_muddled {
        Some(Command::Wait)
    } else {
        None
    }
}

pub fn open_lamp(s: &Situation, _: &mut Memory) -> Option<Command> {
    let is_sneaking_past = s.foes.iter().any(|foe| foe.is_unaware() && foe.seen.def.is_guardian());
    if s.hero.is_lamp_open != is_sneaking_past || s.is_pressed() {
        return None;
    }
    Some(Command::Shutter)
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
            matches!(effect, EffectDef::Map | EffectDef::Ally(_))
        }
    };
    if works.effects.iter().any(is_wanted) { Some(Command::Operate) } else { None }
}
