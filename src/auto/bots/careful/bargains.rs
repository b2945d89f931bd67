//! Taking a side in a quarrel, and hailing those whose signal is known.

use super::foe::Foe;
use super::memory::Memory;
use super::situation::Situation;
use super::{Tactic, training};
use crate::auto::bots::route::{self, Route};
use crate::base::Pos;
use crate::content::PropTrigger;
use crate::game::Command;

/// A quarrel that has taken this many commands is more trouble than it is worth.
const MOST_COMMANDS: u32 = 70;
const DETOUR_STEPS: i32 = 25;

pub fn hail(s: &Situation, _: &mut Memory) -> Option<Command> {
    let is_worth_it = s.may(Tactic::Light)
        && !s.hero.is_lamp_open
        && s.view.lamp_at().is_none()
        && s.view.can_hail();
    if is_worth_it { Some(Command::Shutter) } else { None }
}

/// When all is quiet, it gives its word to an envoy that it likes the look of, and then keeps it.
pub fn take_a_side(s: &Situation, memory: &mut Memory) -> Option<Command> {
    if s.is_menaced() || s.health_percent() < 90 || memory.level.bargaining >= MOST_COMMANDS {
        return None;
    }
    let command = match s.view.task() {
        Some(task) => pursue_objective(s, &task.known),
        None => give_word(s),
    }?;
    memory.level.bargaining += 1;
    Some(command)
}

fn give_word(s: &Situation) -> Option<Command> {
    // The rival's envoy will attack at once, so nobody else should be about who would join in.
    let is_liked = |at: &Pos| {
        s.view.plea_at(*at).is_some_and(|plea| {
            let would_stand_down =
                |foe: &Foe| foe.seen.def.faction.as_ref() == Some(&plea.claim.faction);
            training::leaning(s, plea.speaker, 0..=100) >= 50 && s.foes.iter().all(would_stand_down)
        })
    };
    let envoy = s.bystanders.iter().map(|it| it.at).find(is_liked)?;
    if envoy.steps_to(s.here) == 1 {
        Some(Command::Promise(s.here.direction_to(envoy)?))
    } else {
        go_beside(s, envoy)
    }
}

fn pursue_objective(s: &Situation, cells: &[Pos]) -> Option<Command> {
    let at = *cells.iter().min_by_key(|at| at.steps_to(s.here))?;
    let (terrain, prop) = (s.view.terrain(at)?, s.view.prop(at));
    let is_used = prop.is_some_and(|it| it.usage().is_some());
    if at.steps_to(s.here) > 1 {
        return go_beside(s, at);
    }
    let command = if is_used && at == s.here {
        Command::Operate
    } else if terrain.snuffs_to.is_some() {
        Command::Snuff(at)
    } else if terrain.kindles_to.is_some() {
        Command::Kindle(at)
    } else if s.bystanders.iter().any(|it| it.at == at)
        || s.foes.iter().any(|foe| foe.seen.at == at)
    {
        Command::Attack(s.here.direction_to(at)?)
    } else if terrain.closes_to.is_some() {
        Command::Close(s.here.direction_to(at)?)
    } else if !is_used
        && (terrain.kicks_to.is_some()
            || prop.is_some_and(|it| it.mechanism(&PropTrigger::Harm).is_some()))
    {
        Command::Kick(s.here.direction_to(at)?)
    } else {
        route::step_onto(s.view, at)?
    };
    let is_harmless =
        s.view.forecast(command).is_ok_and(|it| it.consequences.new_harms().next().is_none());
    if is_harmless { Some(command) } else { None }
}

fn go_beside(s: &Situation, at: Pos) -> Option<Command> {
    let is_clear = |pos| s.is_safe(pos);
    Route::find(s.view, DETOUR_STEPS, is_clear, |pos| pos.steps_to(at) == 1 && is_clear(pos))?
        .first_step(s.view)
}
