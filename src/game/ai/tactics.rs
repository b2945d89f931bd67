//! Each tactic looks at a creature's situation, and offers an action or passes. These are the urgent ones.

use super::situation::Situation;
use super::{Attitude, Intent, habits};
use crate::base::Pos;
use crate::content::{Habit, Trait};
use crate::game::actions::Action;
use crate::game::level;
use crate::game::systems::{Light, Lights};
use crate::game::world::Access;

/// A skirmisher backs away from anything nearer than this.
const COMFORTABLE_RANGE: i32 = 4;
const LURE_RADIUS: i32 = 12;
/// A cell with no more open neighbours than this is a narrow place.
const NARROW: i32 = 4;

pub fn lie_still(s: &Situation) -> Option<Action> {
    (s.mind.intent == Intent::Asleep || s.profile.has(Trait::Helpless)).then_some(Action::Wait)
}

pub fn stumble(s: &Situation) -> Option<Action> {
    let stumbles = (s.profile.has(Trait::Confused) && s.chance(50))
        || (s.profile.has(Trait::Erratic) && s.chance(33));
    stumbles.then_some(Action::Stumble)
}

/// Out of a fire or a gas, and toward its foe if it can do both.
pub fn escape_harm(s: &Situation) -> Option<Action> {
    s.fears_air(s.pos).then_some(())?;
    let clear_air = |pos: Pos| {
        pos.neighbours()
            .iter()
            .filter(|&&near| s.world.level().is_open(near) && !s.fears_air(near))
            .count()
    };
    s.best_step(|pos| {
        let (is_foul, nearness) = (s.fears_air(pos), s.known_foe.map(|foe| pos.steps_to(foe)));
        (!is_foul || clear_air(pos) > clear_air(s.pos)).then_some((is_foul, nearness))
    })
}

/// A cornered creature passes, and so turns to fight.
pub fn flee(s: &Situation) -> Option<Action> {
    let (_, threat) =
        s.mind.intent.concern().filter(|_| super::is_fleeing(s.world, s.me, &s.profile))?;
    let refuge =
        || habits::nearest_water(s).filter(|water| water.steps_to(s.pos) < water.steps_to(threat));
    let step = (s.def.habit == Habit::SeekWater)
        .then(refuge)
        .flatten()
        .and_then(|water| s.step_toward(water));
    step.or_else(|| s.step_away(threat))
        .or_else(|| s.foe.is_none_or(|foe| s.pos.steps_to(foe) > 1).then_some(Action::Wait))
}

pub fn shun_light(s: &Situation) -> Option<Action> {
    (s.profile.has(Trait::ShunsLight) && s.brightness(s.pos) >= Light::LIT).then_some(())?;
    s.best_step(|pos| Some(s.brightness(pos)))
}

pub fn seek_light(s: &Situation) -> Option<Action> {
    s.profile.has(Trait::SeeksLight).then_some(())?;
    let lures = s.world.fetch::<Lights>();
    let near = lures.lures().iter().filter(|lure| lure.is_within(LURE_RADIUS, s.pos));
    let lure = *near.min_by_key(|lure| (lure.squared_distance(s.pos), **lure))?;
    s.step_toward(lure).or(Some(Action::Wait))
}

/// Only half the time, so that it can be run down.
pub fn keep_range(s: &Situation) -> Option<Action> {
    let foe = s.known_foe.filter(|foe| {
        s.profile.has(Trait::KeepsRange) && foe.steps_to(s.pos) <= COMFORTABLE_RANGE
    })?;
    let distance = s.pos.steps_to(foe);
    let retreat = (distance < COMFORTABLE_RANGE && s.chance(50)).then(|| s.step_away(foe));
    retreat.flatten().or((distance > 1 && s.mind.cooldown > 0).then_some(Action::Wait))
}

/// Its own foe if it can, or else any other that is beside it.
pub fn attack(s: &Situation) -> Option<Action> {
    let foe = s.foe.filter(|_| !s.def.attacks.is_empty())?;
    let is_in_reach = s.pos.steps_to(foe) == 1
        || (s.profile.has(Trait::Reach)
            && s.pos
                .direction_to(foe)
                .is_some_and(|way| s.pos + way + way == foe && s.world.is_free(s.pos + way)));
    let is_hostile = |&pos: &Pos| {
        s.world
            .creature_at(pos)
            .is_some_and(|other| super::reaction(s.world, s.me, other) == Attitude::Attack)
    };
    is_in_reach
        .then_some(foe)
        .or_else(|| s.pos.neighbours().into_iter().find(is_hostile))
        .map(Action::Attack)
}

/// A pack waits in the open for its quarry to come out, though not for ever.
pub fn flank(s: &Situation) -> Option<Action> {
    let foe = s.known_foe.filter(|foe| s.profile.has(Trait::Flanks) && foe.steps_to(s.pos) <= 3)?;
    let has_pack = || {
        level::creatures_near(s.world, s.pos, 3)
            .iter()
            .any(|&(_, other)| super::are_friends(s.world, s.me, other))
    };
    (s.elbow_room(foe) <= NARROW && s.elbow_room(s.pos) > NARROW && has_pack() && s.chance(92))
        .then_some(Action::Wait)
}

/// Goes to where its quarry, or a noise, was last known to be, and casts about there.
pub fn chase(s: &Situation) -> Option<Action> {
    let (Intent::Hunting(_, trail) | Intent::Searching(trail)) = s.mind.intent else { return None };
    let is_lost = s.known_foe.is_none() && s.pos.steps_to(trail.at) <= 2;
    s.step_toward(s.known_foe.unwrap_or(trail.at)).or(Some(if is_lost {
        Action::Stumble
    } else {
        Action::Wait
    }))
}
