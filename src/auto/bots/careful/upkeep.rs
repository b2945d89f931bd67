//! Eating, resting, and working the lamp.

use super::means;
use super::memory::Memory;
use super::situation::Situation;
use super::training::Style;
use super::uses::{self, on_self};
use crate::content::{EffectDef, Trait, UseVerb};
use crate::game::{Command, ItemView};

/// Turns of food below which a meal is looked for.
const APPETITE: i32 = 400;

pub fn food_in(item: &ItemView) -> i32 {
    means::usage(item)
        .filter(|_| item.verb == Some(UseVerb::Eat))
        .map_or(0, |power| uses::nourishment(&power.effects))
}

/// With no food in the pack, since any would have been eaten by now.
pub fn is_famished(s: &Situation) -> bool {
    s.hero.nutrition.0 < APPETITE * 3 / 4
}

pub fn eat(s: &Situation, _: &mut Memory) -> Option<Command> {
    let pack = (s.hero.nutrition.0 < APPETITE && !s.is_pressed()).then(|| s.pack())?;
    let meal =
        pack.iter().filter(|(_, item)| food_in(item) > 0).max_by_key(|(_, item)| food_in(item));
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
    let enough = match (s.view.has_taken_beacon() || is_famished(s), was_resting) {
        (true, _) => 45,
        (false, true) => 95,
        (false, false) => 75,
    };
    let (mana, most_mana) = s.hero.mana;
    let lacks_mana = 100 * mana < (enough - 10) * most_mana && Style::of(s) == Style::Spells;
    memory.is_resting =
        (s.health_percent() < enough || lacks_mana) && s.hero.can_heal && !memory.is_stalled(s);
    if memory.is_resting
        && s.health_percent() < 50
        && !s.hero.statuses.iter().any(|(status, _)| uses::healing(&status.each_turn) > 0)
    {
        let is_in_balm = s.view.clouds().any(|(pos, gas, _)| pos == s.here && gas.wholesome);
        let balm = s
            .all_means()
            .into_iter()
            .find(|means| !is_in_balm && uses::soothes(s.view, on_self(means.power)));
        if let Some(balm) = balm.filter(|_| !was_resting) {
            return Some(balm.at(s.here));
        }
    }
    let would_hide = memory.is_resting && s.hero.is_lamp_open && !s.view.has_taken_beacon();
    (memory.is_resting || is_muddled).then_some(if would_hide {
        Command::Shutter
    } else {
        Command::Wait
    })
}

pub fn open_lamp(s: &Situation, _: &mut Memory) -> Option<Command> {
    let is_sneaking_past = s.foes.iter().any(|foe| foe.is_unaware() && foe.seen.def.is_guardian());
    (s.hero.is_lamp_open == is_sneaking_past && !s.is_pressed()).then_some(Command::Shutter)
}

/// Uses the prop underfoot, if it has anything to give.
pub fn operate(s: &Situation, _: &mut Memory) -> Option<Command> {
    let (_, works) =
        s.view.prop(s.here)?.usage().filter(|(_, works)| !works.repeats && !s.is_pressed())?;
    let is_wanted = |effect: &EffectDef| match effect {
        EffectDef::Heal(_) => s.health_percent() < 80,
        EffectDef::Map | EffectDef::Ally(_) => true,
        EffectDef::Gear { change, .. } => {
            s.health_percent() > 70
                && s.pack().iter().any(|(_, item)| s.view.could_change(*change, item))
        }
        _ => false,
    };
    works.effects.iter().any(is_wanted).then_some(Command::Operate)
}
