//! Getting past a guardian by what is lying about its level.

use super::memory::Memory;
use super::situation::Situation;
use crate::auto::bots::route::Route;
use crate::base::Pos;
use crate::content::{PropDef, PropTrigger};
use crate::game::Command;

/// It waits this long, in all, for a guardian to dig through what it stands on.
const MOST_BAITING: u32 = 25;

/// Works whatever would foil the guardian. What has to be dug through, it stands on as bait.
pub fn outwit(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let guardian = s.menaces().find(|foe| foe.seen.def.is_guardian());
    let is_busy = s.menaces().any(|foe| !foe.seen.def.is_guardian() && foe.steps <= 2);
    if is_busy || (guardian.is_none() && (s.is_menaced() || s.health_percent() < 80)) {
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
