//! Spending spells and items on oneself: before a hard fight, and when one is being lost.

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
    let (worst, usual): (Harm, Harm) =
        (near().map(|foe| foe.worst).sum(), near().map(|foe| foe.threat).sum());
    let winding =
        s.foes.iter().filter_map(|foe| foe.seen.wind_up).filter(|_| s.marked.contains(&s.here));
    let announced: Harm =
        winding.map(|ability| odds::damage(&ability.power.effects, s.profile())).sum();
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
    let heal = || {
        let best = means.iter().max_by_key(|means| uses::healing(on_self(means.power)))?;
        (uses::healing(on_self(best.power)) > usual && s.health_percent() < 70)
            .then(|| on_oneself(s, best))
    };
    let escape = || first(&uses::whisks_away).filter(|_| is_losing && s.peril >= 80);
    let cure = || first(&uses::cures).filter(|_| ailing >= s.health() / 2);
    // Healing only puts off the end of a fight that is this far gone.
    let is_hopeless = s.peril * i64::from(s.health_percent()) > 100 * 100;
    (is_hopeless.then(escape).flatten())
        .or_else(heal)
        .or_else(escape)
        .or_else(cure)
        .or_else(|| (s.peril >= 100).then(|| blink_away(s, &means).or_else(|| gamble(s))).flatten())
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
    let blinks = |means: &&Means| {
        matches!(
            (means.power.shape, &means.power.effects[..]),
            (Shape::Spot(_), [EffectDef::Blink, ..])
        )
    };
    let means = means.iter().find(blinks).filter(|_| s.is_pressed())?;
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
    let unknown = s.pack().iter().filter(|(_, it)| {
        it.kind.is_none() && !it.is_tried && matches!(it.verb, Some(UseVerb::Drink | UseVerb::Read))
    });
    let likeliest = unknown.max_by_key(|(_, it)| (it.verb == Some(UseVerb::Drink), it.count));
    likeliest.filter(|_| s.peril >= 150).map(|&(letter, _)| Command::Use(letter, None))
}

/// Calls an ally, or takes a draught of courage, as a hard fight is joined.
pub fn prepare(s: &Situation, _: &mut Memory) -> Option<Command> {
    let is_joined = s.menaces().any(|foe| foe.steps <= 3 || foe.worst > 0);
    if s.peril < HARD_FIGHT / 2 || !is_joined || s.health_percent() < 35 {
        return None;
    }
    let modifiers = s
        .hero
        .statuses
        .iter()
        .filter(|(status, turns)| uses::emboldens(status) && *turns > 2)
        .count() as i64;
    let is_alone = s.bystanders.iter().all(|it| it.demeanour != crate::game::Demeanour::Ally);
    let helps = |effect: &EffectDef| match effect {
        EffectDef::Ally(_) => is_alone,
        EffectDef::Status { id, .. } => {
            uses::emboldens(s.view.status_kind(id))
                && s.hero.statuses.iter().all(|(has, _)| has.id != *id)
        }
        _ => false,
    };
    let is_due = |means: &&Means| {
        s.peril
            >= if means.is_item() { HARD_FIGHT * 4 / 3 } else { HARD_FIGHT * 2 / 3 }
                * (1 + modifiers)
    };
    let means = if s.peril >= HARD_FIGHT { s.all_means() } else { s.renewable_means() };
    means
        .iter()
        .filter(is_due)
        .find(|means| on_self(means.power).iter().any(helps))
        .map(|means| on_oneself(s, means))
}
