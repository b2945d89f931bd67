//! Getting past a guardian by what is lying about its level.

use super::attacking::HARD_FIGHT;
use super::foe::Foe;
use super::memory::Memory;
use super::situation::Situation;
use super::{Tactic, lamplight};
use crate::auto::bots::route::Route;
use crate::base::Pos;
use crate::content::{PropDef, PropTrigger, Trait};
use crate::game::Command;

/// It waits this long, in all, for a guardian to dig through what it stands on.
const MOST_BAITING: u32 = 25;
/// After this many commands, a guardian that has not been lured has to be fought.
const MOST_LURING: u32 = 120;
/// How far from the stairs the lamp is left.
const LURE_STEPS: i32 = 7;
/// It keeps further than this from a guardian that it is luring.
const BERTH: i32 = 2;
const LONGEST_WAY: i32 = 40;

/// Works whatever would foil the guardian. What has to be dug through, it stands on as bait.
pub fn outwit(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let guardian = s.menaces().find(|foe| foe.seen.def.is_guardian());
    let is_busy = s.menaces().any(|foe| !foe.seen.def.is_guardian() && foe.steps <= 2);
    let is_beaten = memory.level.refuge.is_some() || (s.health_percent() < 40 && s.peril >= 110);
    if is_busy || is_beaten || (guardian.is_none() && (s.is_menaced() || s.health_percent() < 80)) {
        return None;
    }
    let can_bait = guardian.is_some() && memory.level.baiting < MOST_BAITING;
    let foils = |prop: &PropDef| {
        prop.works
            .iter()
            .any(|works| !works.foils.is_empty() && (works.on != PropTrigger::Dig || can_bait))
    };
    let goals: Vec<Pos> =
        s.view.props().into_iter().filter(|(_, prop)| foils(prop)).map(|(at, _)| at).collect();
    if goals.is_empty() {
        return None;
    } else if goals.contains(&s.here) {
        if s.view.usable().is_some() {
            return Some(Command::Operate);
        }
        memory.level.baiting += 1;
        // A blow at whatever is beside it passes the time as well as waiting does.
        return if s.menaces().any(|foe| foe.steps == 1) { None } else { Some(Command::Wait) };
    }
    let is_clear = |pos| {
        s.view.can_cross(pos) && !s.is_dangerous(pos) && s.foes.iter().all(|foe| foe.seen.at != pos)
    };
    Route::find(s.view, Route::ANY_LENGTH, is_clear, |pos| goals.contains(&pos) && is_clear(pos))?
        .first_step(s.view)
}

/// Whether it bars the stairs, and would leave them for a light.
pub fn can_be_lured(s: &Situation, memory: &Memory, foe: &Foe) -> bool {
    s.may(Tactic::Light)
        && memory.level.luring < MOST_LURING
        && foe.seen.def.is_guardian()
        && foe.profile.has(Trait::SeeksLight)
}

/// Leaves the lamp well away from the stairs, and takes them in the dark while the guardian goes to it.
pub fn lure(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let seen = s.foes.iter().find(|foe| can_be_lured(s, memory, foe));
    if let Some(guardian) = seen {
        memory.level.lured = Some(guardian.seen.at);
    }
    if memory.level.luring >= MOST_LURING {
        return None;
    }
    let guardian = memory.level.lured?;
    let stairs = s.view.exits().into_iter().find(|exit| exit.leads_down && !exit.is_optional)?;
    let is_busy = s.menaces().any(|foe| !foe.seen.def.is_guardian() && foe.steps <= 3);
    let is_pressed = seen.is_some_and(|foe| foe.is_hunting() && foe.steps <= BERTH);
    let is_fit = s.health_percent() >= 70 || s.is_menaced() || !stairs.is_barred;
    if !is_fit
        || s.view.has_taken_beacon()
        || (is_busy && (stairs.is_barred || s.peril < HARD_FIGHT))
    {
        return None;
    }
    memory.level.luring += 1;
    let is_spot = |pos: Pos| {
        pos.steps_to(stairs.at) >= LURE_STEPS && (2..=9).contains(&pos.steps_to(guardian))
    };
    match s.view.lamp_at() {
        _ if !stairs.is_barred && s.here == stairs.at => {
            memory.outflanked = Some(s.view.depth() + 1);
            Some(Command::TakeExit)
        }
        None if !stairs.is_barred && !is_pressed && !is_spot(s.here) => {
            go_round(s, guardian, |pos| pos == stairs.at)
        }
        None if is_spot(s.here) => Some(Command::SetLamp),
        None => go_round(s, guardian, is_spot),
        Some(_) if !stairs.is_barred => go_round(s, guardian, |pos| pos == stairs.at),
        // It has been put out, and has to be set down afresh.
        Some(_) if !s.hero.is_lamp_open => lamplight::go_to_lamp(s),
        Some(_) if s.hero.is_lit || is_pressed => {
            go_round(s, guardian, |pos| !s.view.is_lit(pos) && pos.steps_to(guardian) > BERTH)
        }
        Some(_) => Some(Command::Wait),
    }
}

/// A step on a way that keeps as wide of the guardian as the ground allows.
fn go_round(s: &Situation, guardian: Pos, is_goal: impl Fn(Pos) -> bool) -> Option<Command> {
    let is_free = |pos: Pos| s.is_safe(pos) && s.view.lamp_at() != Some(pos);
    let route = (0..=BERTH).rev().find_map(|berth| {
        let is_clear = |pos: Pos| is_free(pos) && pos.steps_to(guardian) > berth;
        Route::find(s.view, LONGEST_WAY, is_clear, |pos| is_free(pos) && is_goal(pos))
    });
    route?.first_step(s.view)
}

pub fn is_luring(memory: &Memory) -> bool {
    (1..MOST_LURING).contains(&memory.level.luring)
}
