//! Getting ready to use an art, and where to aim one that is aimed at the ground.

use super::Tactic;
use super::foe::Foe;
use super::means::Means;
use super::memory::Memory;
use super::odds::POINT;
use super::situation::Situation;
use crate::base::Pos;
use crate::content::{EffectDef, Shape, Trait};
use crate::game::{Command, Refusal};

/// From this peril on, a fight is worth a turn and a light.
const WORTH_A_DRINK: i64 = 25;

/// The foe's own cell or, for an art that lands on the ground, the free cells round it.
pub fn aims(s: &Situation, means: &Means, foe: &Foe) -> Vec<Pos> {
    if means.is_art() && means.power.shape.is_placed() {
        foe.seen
            .at
            .neighbours()
            .into_iter()
            .filter(|&pos| pos != s.here && s.is_safe(pos))
            .collect()
    } else {
        vec![foe.seen.at]
    }
}

/// Drinks for its arts' sake, if that gives up no cover, and there is time or the fight will be long.
pub fn drink(s: &Situation, _: &mut Memory) -> Option<Command> {
    if s.peril < WORTH_A_DRINK || s.hero.mana.0 > 0 || !s.may(Tactic::Arts) {
        return None;
    }
    let is_thirsty =
        s.view.arts().iter().any(|art| matches!(art.hindrance, Some(Refusal::NoMana(_))));
    let needs_the_light = s.menaces().any(|foe| foe.seen.your_cover > 0 && !foe.shines_alone());
    let is_long =
        s.menaces().map(Foe::staying_power).sum::<i64>() > 5 * POINT && s.health_percent() > 60;
    let has_time = s.menaces().all(|foe| foe.steps > 1);
    // Drinking shows for a turn, which a foe that is near could use.
    let is_hidden = s.menaces().any(|foe| foe.seen.your_cover > 0 && foe.worst > 0);
    if is_thirsty && !needs_the_light && !is_hidden && (has_time || is_long) {
        s.view.drinkable().map(Command::Drink)
    } else {
        None
    }
}

/// Stands a mirror behind a foe that will stay where it is, so that each ray goes through it twice.
pub fn set_mirror(s: &Situation, _: &mut Memory) -> Option<Command> {
    let (launcher, shots) = s.outfit().launcher?;
    let Shape::Ray(range) = launcher.power.shape else { return None };
    if shots == 0 || !s.profile().has(Trait::Attuned) {
        return None;
    }
    let stays = |foe: &&Foe| foe.shoots || foe.seen.is_rooted || foe.steps <= 2;
    let foe = s
        .menaces()
        .filter(stays)
        .find(|foe| foe.staying_power() > 3 * POINT && foe.steps < range.get())?;
    let is_mirror =
        |effect: &EffectDef| matches!(effect, EffectDef::Prop(id) if s.view.prop_kind(id).reflects);
    let means =
        s.renewable_means().into_iter().find(|means| means.power.effects.iter().any(is_mirror))?;
    let path = s.view.forecast(Command::Fire(foe.seen.at)).ok()?.consequences.path;
    let is_bounced = path.iter().filter(|&&pos| pos == foe.seen.at).count() > 1;
    let behind = path.into_iter().skip_while(|&pos| pos != foe.seen.at).nth(1)?;
    let lands_there = s.view.forecast(means.at(behind)).ok()?.consequences.cells.contains(&behind);
    if lands_there && !is_bounced { Some(means.at(behind)) } else { None }
}
