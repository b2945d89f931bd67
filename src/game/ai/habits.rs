//! The tactics of a creature with nothing to hunt or fear.

use super::situation::Situation;
use crate::base::{Pos, Rect};
use crate::content::Habit;
use crate::game::ops::WorldWrite;
use crate::game::state::{Action, Gait, Intent, Side, WorldRead};

const HEEL_STEPS: i32 = 2;
const POTTER_STEPS: i32 = 3;
const WATER_STEPS: i32 = 10;

pub fn follow(s: &Situation) -> Option<Action> {
    let leader = if s.mind.side == Side::Ally {
        s.world.player()
    } else {
        s.world.creature_of(s.mind.leader?)?
    };
    let at = s.world.pos(leader);
    let step = if s.pos.steps_to(at) > HEEL_STEPS { s.step_toward(at) } else { None };
    Some(step.unwrap_or(Action::Wait))
}

pub fn keep_habit(s: &Situation) -> Option<Action> {
    let Intent::Wandering(goal) = s.mind.intent else { return None };
    let step = goal.and_then(|goal| s.step_toward(goal));
    if step.is_none() && (s.def.habit == Habit::Patrol || s.chance(20)) {
        s.intend(Intent::Wandering(next_goal(s, goal)));
    }
    step
}

fn next_goal(s: &Situation, last: Option<Pos>) -> Option<Pos> {
    let level = s.world.level();
    let any_haunt = || s.world.streams().minds.pick(&level.haunts).copied();
    let stroll = |centre| {
        let pos = s.world.streams().minds.cell_in(Rect::around(centre, POTTER_STEPS));
        if level.has_line(centre, pos) { Some(pos) } else { None }
    };
    match s.def.habit {
        _ if level.encounter_at(s.mind.post).is_some() => Some(s.mind.post),
        Habit::Wander => any_haunt(),
        Habit::Stand => Some(s.mind.post),
        Habit::Potter => stroll(s.mind.post),
        Habit::Patrol => level
            .haunts
            .iter()
            .skip_while(|&&haunt| Some(haunt) != last)
            .nth(1)
            .or(level.haunts.first())
            .copied(),
        Habit::SeekWater if level.ground(s.pos).is_water => stroll(s.pos),
        Habit::SeekWater => nearest_water(s).or_else(any_haunt),
    }
}

/// Of the water that it could stand in.
pub fn nearest_water(s: &Situation) -> Option<Pos> {
    let (level, gait) = (s.world.level(), Gait::of(&s.profile));
    let water = Rect::around(s.pos, WATER_STEPS)
        .cells()
        .filter(|&pos| level.ground(pos).is_water && gait.crosses(level.ground(pos)));
    water.min_by_key(|pos| pos.squared_distance(s.pos))
}
