//! Each tactic looks at a creature's situation, and offers an action or passes. These are the urgent ones.

use super::habits;
use super::situation::Situation;
use crate::base::{Pos, Rect};
use crate::content::{Habit, Trait};
use crate::game::actions::STUMBLE_PERCENT;
use crate::game::ops::WorldWrite;
use crate::game::query::{Attitude, intents, lights, places, relations};
use crate::game::state::{Action, Intent, Light, Lights, Mind, WorldRead};

/// A skirmisher backs away from anything nearer than this.
const COMFORTABLE_RANGE: i32 = 4;
const LURE_RADIUS: i32 = 12;
/// A cell with no more open neighbours than this is a narrow place.
const NARROW: i32 = 4;
/// A pack waits for a foe that is this near, and is made of the friends that are as near.
const PACK_STEPS: i32 = 3;
const FLANK_WAIT_PERCENT: i32 = 92;

pub fn lie_still(s: &Situation) -> Option<Action> {
    let is_still = s.mind.intent == Intent::Asleep || s.profile.has(Trait::Helpless);
    if is_still { Some(Action::Wait) } else { None }
}

pub fn stumble(s: &Situation) -> Option<Action> {
    let stumbles = (s.profile.has(Trait::Confused) && s.chance(STUMBLE_PERCENT))
        || (s.profile.has(Trait::Erratic) && s.chance(33));
    if stumbles { Some(Action::Stumble) } else { None }
}

/// Out of a fire or a gas, and toward its foe if it can do both.
pub fn escape_harm(s: &Situation) -> Option<Action> {
    if !s.fears_air(s.pos) {
        return None;
    }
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
    let (_, threat) = s.mind.intent.concern()?;
    if !intents::is_fleeing(s.world, s.me, &s.profile) {
        return None;
    }
    if s.def.habit == Habit::SeekWater
        && let Some(water) = habits::nearest_water(s)
        && water.steps_to(s.pos) < water.steps_to(threat)
        && let Some(step) = s.step_toward(water)
    {
        return Some(step);
    }
    let is_cornered = s.foe.is_some_and(|foe| s.pos.steps_to(foe) <= 1);
    match give_ground(s, threat) {
        None if !is_cornered => Some(Action::Wait),
        step => step,
    }
}

fn give_ground(s: &Situation, threat: Pos) -> Option<Action> {
    let step = s.step_away(threat)?;
    s.world.change(s.me, |mind: &mut Mind| mind.steps_given = mind.steps_given.saturating_add(1));
    Some(step)
}

/// Hurt from the dark, it puts out the light if it has hands for that, and otherwise steps out of it.
/// One that shines, or that has no use for its eyes, would gain nothing.
pub fn leave_the_light(s: &Situation) -> Option<Action> {
    let is_pointless =
        s.profile.shines || s.profile.has(Trait::Hears) || s.profile.has(Trait::SeeksLight);
    if !s.mind.is_stung || is_pointless || s.brightness(s.pos) < Light::LIT {
        return None;
    }
    let lamp = lights::lamp(s.world);
    let is_light =
        |&pos: &Pos| lights::can_snuff(s.world, pos) || (lamp.is_open && lamp.lies_at == Some(pos));
    if s.profile.has(Trait::OpensDoors)
        && let Some(light) = Rect::around(s.pos, 1).cells().find(is_light)
    {
        return Some(Action::Snuff(light));
    }
    s.best_step(|pos| {
        (s.brightness(pos) < Light::LIT).then(|| s.known_foe.map(|foe| foe.steps_to(pos)))
    })
}

pub fn shun_light(s: &Situation) -> Option<Action> {
    // One that has been made to shine cannot get out of the light, and so fights.
    if !s.profile.has(Trait::ShunsLight) || s.profile.shines {
        return None;
    } else if s.brightness(s.pos) >= Light::LIT {
        return s.best_step(|pos| Some(s.brightness(pos)));
    }
    // It does not stand at the edge of the light to be shot.
    let foe =
        s.known_foe.filter(|&foe| s.brightness(foe) >= Light::LIT && foe.steps_to(s.pos) > 1)?;
    if s.is_hurt() && s.world.level().has_line(s.pos, foe) { s.step_away(foe) } else { None }
}

/// It goes to the nearest bare light, and strikes only what it finds in its way.
pub fn seek_light(s: &Situation) -> Option<Action> {
    if !s.profile.has(Trait::SeeksLight) || s.known_foe.is_some_and(|foe| foe.steps_to(s.pos) == 1)
    {
        return None;
    }
    let lights = s.world.fetch::<Lights>();
    let near = lights.lures.iter().filter(|lure| lure.is_within(LURE_RADIUS, s.pos));
    let lure = *near.min_by_key(|lure| (lure.squared_distance(s.pos), **lure))?;
    s.step_toward(lure).or(Some(Action::Wait))
}

/// Only half the time, and only for a few steps, so that it can be run down.
pub fn keep_range(s: &Situation) -> Option<Action> {
    let foe = s.known_foe.filter(|foe| {
        s.profile.has(Trait::KeepsRange) && foe.steps_to(s.pos) <= COMFORTABLE_RANGE
    })?;
    let distance = s.pos.steps_to(foe);
    if distance < COMFORTABLE_RANGE
        && intents::has_breath(&s.mind)
        && s.chance(50)
        && let Some(retreat) = give_ground(s, foe)
    {
        return Some(retreat);
    }
    if distance > 1 && s.mind.cooldown > 0 { Some(Action::Wait) } else { None }
}

/// Its own foe if it can, or else any other that is beside it.
pub fn attack(s: &Situation) -> Option<Action> {
    if s.def.attacks.is_empty() {
        return None;
    }
    let foe = s.known_foe?;
    let is_in_reach = s.pos.steps_to(foe) == 1
        || (s.profile.has(Trait::Reach)
            && s.pos
                .direction_to(foe)
                .is_some_and(|way| s.pos + way + way == foe && s.world.is_free(s.pos + way)));
    let is_hostile = |&pos: &Pos| {
        s.world
            .creature_at(pos)
            .is_some_and(|other| relations::reaction(s.world, s.me, other) == Attitude::Attack)
    };
    let target = if is_in_reach { foe } else { s.pos.neighbours().into_iter().find(is_hostile)? };
    Some(Action::Attack(target))
}

/// A pack waits in the open for its quarry to come out, though not for ever, and not under fire.
pub fn flank(s: &Situation) -> Option<Action> {
    let foe = s.known_foe?;
    if !s.profile.has(Trait::Flanks) || foe.steps_to(s.pos) > PACK_STEPS || s.is_hurt() {
        return None;
    }
    let is_foe_holed_up = s.elbow_room(foe) <= NARROW && s.elbow_room(s.pos) > NARROW;
    let near = places::creatures_near(s.world, s.pos, PACK_STEPS);
    let has_pack = near.iter().any(|&(_, other)| relations::are_friends(s.world, s.me, other));
    if is_foe_holed_up && has_pack && s.chance(FLANK_WAIT_PERCENT) {
        Some(Action::Wait)
    } else {
        None
    }
}

/// Goes to where its quarry, or a noise, was last known to be, and casts about there.
pub fn chase(s: &Situation) -> Option<Action> {
    let (Intent::Hunting(_, trail) | Intent::Searching(trail)) = s.mind.intent else { return None };
    let is_lost = s.known_foe.is_none() && s.pos.steps_to(trail.at) <= 2;
    match s.step_toward(s.known_foe.unwrap_or(trail.at)) {
        Some(step) => Some(step),
        None if is_lost => Some(Action::Stumble),
        None => Some(Action::Wait),
    }
}
