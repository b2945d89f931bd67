//! Getting off a cell that is about to hurt.

use super::memory::Memory;
use super::situation::Situation;
use crate::auto::bots::route::{self, Route};
use crate::base::Pos;
use crate::game::Command;

const CLEAR_AIR_STEPS: i32 = 8;

pub fn dodge(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_wading_through =
        memory.level.held_up > super::looting::LONGEST_HOLD_UP && !s.marked.contains(&s.here);
    let is_bad_ground = !s.view.can_cross(s.here) && !s.foes.is_empty();
    if !(s.is_dangerous(s.here) || is_bad_ground) || is_wading_through {
        return None;
    }
    let exposure = |pos: Pos| {
        s.menaces().filter(|foe| foe.seen.at.steps_to(pos) == 1).map(|foe| foe.threat).sum::<i64>()
    };
    let flames = |pos: Pos| pos.neighbours().into_iter().filter(|&near| s.is_foul(near)).count();
    // Staying beside a lone foe keeps up the fight. Otherwise, the fewer the better.
    let engaged = if s.peril < 100 { s.menaces().next() } else { None };
    let distance = |pos: Pos| engaged.map_or(0, |foe| foe.seen.at.steps_to(pos));
    let safe = s.here.neighbours().into_iter().filter(|&pos| s.is_safe(pos));
    if !s.is_menaced()
        && s.is_foul(s.here)
        && let Some(step) = clear_off(s)
    {
        return Some(step);
    }
    match safe.min_by_key(|&pos| (flames(pos), distance(pos), exposure(pos))) {
        Some(pos) => route::step_onto(s.view, pos),
        // A blow that cannot be dodged in time may as well be answered.
        None if s.foes.iter().any(|foe| foe.seen.wind_up.is_some()) && !s.is_foul(s.here) => None,
        None => Route::find(s.view, CLEAR_AIR_STEPS, |pos| s.is_free(pos), |pos| s.is_safe(pos))?
            .first_step(s.view),
    }
}

/// A step toward where a fire or a gas will not soon spread.
pub fn clear_off(s: &Situation) -> Option<Command> {
    let is_clear = |pos: Pos| s.is_safe(pos) && !s.is_near_foul(pos);
    Route::find(s.view, CLEAR_AIR_STEPS, |pos| s.is_safe(pos), is_clear)?.first_step(s.view)
}
