//! Being lost in the dark: between one shot and the next, or to break off a fight.

use super::foe::Foe;
use super::memory::Memory;
use super::odds::{Harm, POINT};
use super::situation::Situation;
use super::stance::{Lamp, Stance};
use crate::auto::bots::route::{self, Route};
use crate::base::Pos;
use crate::content::{Stat, Trait};
use crate::game::Command;

/// It hides this far from every hunter, and moves on when one comes half as near.
const BERTH: i32 = 6;
/// A hunter that is this far off will still be out of touch after a step each.
const SHIFTING_STEPS: i32 = 3;
/// It need be no further off than this to shoot.
const SHOOTING_STEPS: i32 = 5;
const LONGEST_WAY: i32 = 14;
/// By then the hunters have given up, and it has healed.
const HIDING_TURNS: u32 = 50;
/// After this many on one level, whatever is in the way has to be faced.
const MOST_HIDINGS: u32 = 5;

pub fn hide(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let (notes, turn) = (&mut memory.level, s.view.turn());
    let began = notes.hiding.take().filter(|began| turn < began + HIDING_TURNS);
    let is_losing = s.peril >= 80 && s.peril * i64::from(100 - s.health_percent()) >= 100 * 45;
    let is_due = match began {
        Some(_) => s.health_percent() < 90,
        None => is_losing && notes.hidings < MOST_HIDINGS,
    };
    if !is_due || !can_be_lost(s) {
        return None;
    }

    let here = Stance::present(s);
    let dark = if here.lamp == Lamp::Held { here.with_lamp(Lamp::Shut) } else { here.clone() };
    let room = |pos: Pos| s.menaces().map(|foe| foe.seen.at.steps_to(pos)).min().unwrap_or(BERTH);
    let is_hidden =
        began.is_some() && !s.hero.is_lit && room(s.here) > BERTH / 2 && !s.is_dangerous(s.here);
    let command = if is_hidden {
        Command::Wait
    } else {
        let is_clear = |pos: Pos| s.is_safe(pos) && room(pos) > 1 && dark.lamp != Lamp::Lying(pos);
        let is_dark = |pos: Pos| is_clear(pos) && dark.moved_to(pos).is_dark(s);
        let find = |is_clear: &dyn Fn(Pos) -> bool, berth| {
            Route::find(s.view, LONGEST_WAY, is_clear, |pos| is_dark(pos) && room(pos) >= berth)
        };
        let route = find(&is_dark, BERTH)
            .or_else(|| find(&is_clear, BERTH))
            .or_else(|| find(&is_clear, BERTH / 2 + 1))?;
        if under_fire(s) * route.cells().filter(|&pos| !is_dark(pos)).count() as Harm >= s.health()
        {
            return None;
        }
        if here.lamp == Lamp::Held { Command::Shutter } else { route.first_step(s.view)? }
    };
    notes.hidings += u32::from(began.is_none());
    notes.hiding = began.or(Some(turn));
    notes.quarry = None;
    Some(command)
}

/// Whether the dark would shake off all who could keep up.
fn can_be_lost(s: &Situation) -> bool {
    let would_lose = |foe: &Foe| {
        let is_slower = foe.profile.speed() < s.profile().speed() && !foe.shoots;
        let has_start = foe.steps > 1 && (foe.steps > 3 || foe.can_be_outpaced(s.profile()));
        is_slower || foe.steps > BERTH || (is_fooled(foe) && (has_start || foe.shoots))
    };
    can_hide(s) && s.menaces().all(would_lose)
}

/// What each step through the light would cost.
fn under_fire(s: &Situation) -> Harm {
    let keeps_up = |foe: &&Foe| foe.shoots || !foe.can_be_outpaced(s.profile());
    s.menaces().filter(keeps_up).map(|foe| foe.open_threat).sum()
}

/// Between shots, moves to another dark cell, so that the next shot is an ambush too.
pub fn shift(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let foe = s.menaces().next()?;
    let now = Stance::present(s);
    let has_room = |foe: &Foe| {
        foe.shoots || foe.steps >= SHIFTING_STEPS + i32::from(!foe.can_be_outpaced(s.profile()))
    };
    let is_worth_it = foe.wear > foe.blow
        && foe.staying_power() > POINT * 3 / 2
        && is_fooled(foe)
        && !foe.seen.has_lost_you;
    // It has to stay in view once the flash has gone.
    let would_show = foe.profile.shines || now.lights(s, foe.seen.at);
    if !memory.has_just_attacked()
        || !is_worth_it
        || !would_show
        || !can_hide(s)
        || !s.menaces().all(has_room)
    {
        return None;
    }
    let is_dark = |pos: &Pos| {
        s.is_safe(*pos) && now.lamp != Lamp::Lying(*pos) && now.moved_to(*pos).is_dark(s)
    };
    let cells = s
        .here
        .neighbours()
        .into_iter()
        .filter(is_dark)
        .filter(|&pos| s.view.has_line(pos, foe.seen.at));
    let cell = cells.max_by_key(|pos| pos.steps_to(foe.seen.at).min(SHOOTING_STEPS))?;
    route::step_onto(s.view, cell)
}

fn can_hide(s: &Situation) -> bool {
    let is_free = !s.profile().shines && !s.suffers(Trait::Rooted) && !s.suffers(Trait::Confused);
    is_free && s.values_the_dark() && s.view.does_dark_hide()
}

/// Whether it loses whoever is a few steps off in the dark.
fn is_fooled(foe: &Foe) -> bool {
    foe.needs_eyes() && foe.profile.stat(Stat::Sight) <= 0 && !foe.bears_light()
}
