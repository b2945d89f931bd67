//! Spending spells and items on oneself: before a hard fight, and when one is being lost.

use super::Tactic;
use super::attacking::HARD_FIGHT;
use super::means::Means;
use super::memory::Memory;
use super::odds::{self, Harm, POINT};
use super::situation::Situation;
use super::uses::{self, on_self};
use crate::base::{Pos, Rect};
use crate::content::{EffectDef, Shape, UseVerb};
use crate::game::Command;

pub fn save_life(s: &Situation, _: &mut Memory) -> Option<Command> {
    let near = || s.menaces().filter(|foe| foe.worst > 0);
    let worst: Harm = near().map(|foe| foe.worst).sum();
    let usual: Harm = near().map(|foe| foe.threat).sum();
    let announced: Harm = if s.marked.contains(&s.here) {
        let winding = s.foes.iter().filter_map(|foe| foe.seen.wind_up);
        winding.map(|ability| odds::damage(&ability.power.effects, s.profile())).sum()
    } else {
        0
    };
    let ailing = s.ailing();
    let is_losing =
        s.peril >= 40 && s.health() <= worst * 2 / 3 + usual + announced + ailing.min(3 * POINT);
    if !is_losing && s.health() > ailing + announced {
        return None;
    }
    let means = s.all_means();
    let first = |serves: &dyn Fn(&[EffectDef]) -> bool| {
        means.iter().find(|means| serves(on_self(means.power))).map(|means| on_oneself(s, means))
    };
    let escape = if is_losing && s.peril >= 80 { first(&uses::whisks_away) } else { None };
    // Healing only puts off the end of a fight that is this far gone.
    let is_hopeless = s.peril * i64::from(s.health_percent()) > 100 * 100;
    if is_hopeless && escape.is_some() {
        return escape;
    }
    if let Some(best) = means.iter().max_by_key(|means| uses::healing(on_self(means.power)))
        && uses::healing(on_self(best.power)) > usual
        && s.health_percent() < 70
    {
        return Some(on_oneself(s, best));
    }
    if escape.is_some() {
        return escape;
    }
    if ailing >= s.health() / 2
        && let Some(cure) = first(&uses::cures)
    {
        return Some(cure);
    }
    if s.peril < 100 {
        return None;
    }
    blink_away(s, &means).or_else(|| gamble(s))
}

fn on_oneself(s: &Situation, means: &Means) -> Command {
    means.at(s
        .here
        .neighbours()
        .into_iter()
        .find(|&pos| s.is_free(pos))
        .unwrap_or(s.here.offset(1, 0)))
}

fn blink_away(s: &Situation, means: &[Means]) -> Option<Command> {
    if !s.is_pressed() {
        return None;
    }
    let blinks = |means: &&Means| {
        matches!(
            (means.power.shape, &means.power.effects[..]),
            (Shape::Spot(_), [EffectDef::Blink, ..])
        )
    };
    let means = means.iter().find(blinks)?;
    let room = |pos: Pos| s.menaces().map(|foe| foe.seen.at.steps_to(pos)).min().unwrap_or(0);
    let cells = Rect::around(s.here, means.power.shape.range()?)
        .cells()
        .filter(|&pos| s.is_safe(pos) && room(pos) > 3);
    cells
        .filter(|&pos| {
            s.view.forecast(means.at(pos)).is_ok_and(|it| it.consequences.end == Some(pos))
        })
        .max_by_key(|&pos| room(pos))
        .map(|pos| means.at(pos))
}

/// With nothing known that would help, the commonest unknown might.
fn gamble(s: &Situation) -> Option<Command> {
    if !s.may(Tactic::Consumables) {
        return None;
    }
    if s.peril < 150 {
        return None;
    }
    let unknown = s.pack().iter().filter(|(_, it)| {
        it.kind.is_none() && !it.is_tried && matches!(it.verb, Some(UseVerb::Drink | UseVerb::Read))
    });
    let likeliest = unknown.max_by_key(|(_, it)| (it.verb == Some(UseVerb::Drink), it.count));
    likeliest.map(|&(letter, _)| Command::Use(letter, None))
}

/// Calls an ally, or takes a draught of courage, as a hard fight is joined.
pub fn prepare(s: &Situation, _: &mut Memory) -> Option<Command> {
    let is_joined = s.menaces().any(|foe| foe.steps <= 3 || foe.worst > 0);
    if s.peril < HARD_FIGHT / 2 || !is_joined || s.health_percent() < 35 {
        return None;
    }
    let buffs = s
        .hero
        .statuses
        .iter()
        .filter(|(status, turns)| uses::emboldens(status) && *turns > 2)
        .count() as i64;
    let is_alone = s.bystanders.iter().all(|it| it.demeanour != crate::game::Demeanour::Ally);
    let helps = |effect: &EffectDef| {
        if let EffectDef::Status { id, .. } = effect {
            uses::emboldens(s.view.status_kind(id))
                && s.hero.statuses.iter().all(|(has, _)| has.id != *id)
        } else {
            is_alone && matches!(effect, EffectDef::Ally(_))
        }
    };
    let is_due = |means: &&Means| {
        let least = if means.is_item() { HARD_FIGHT * 4 / 3 } else { HARD_FIGHT * 2 / 3 };
        s.peril >= least * (1 + buffs)
    };
    let means = if s.peril >= HARD_FIGHT { s.all_means() } else { s.renewable_means() };
    means
        .iter()
        .filter(is_due)
        .find(|means| on_self(means.power).iter().any(helps))
        .map(|means| on_oneself(s, means))
}
