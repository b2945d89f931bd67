//! Where to stand in a fight, and when to leave it.

use super::attacking::{HARD_FIGHT, is_target};
use super::foe::Foe;
use super::memory::Memory;
use super::situation::Situation;

use crate::auto::bots::route::{self, Route};
use crate::base::Pos;
use crate::content::Trait;
use crate::game::Command;

const FLIGHT_STEPS: i32 = 40;
/// A flight that has taken this many turns is being headed off, and will get nowhere.
const LONGEST_FLIGHT: u32 = 200;
/// After this many on one depth, the foes at the stairs have to be faced.
const MOST_FLIGHTS: u32 = 6;
/// A hunter that is this near follows on the stairs.
const FOLLOWING_STEPS: i32 = 4;
const DOORWAY_STEPS: i32 = 4;
/// A cell with no more open neighbours than this is a narrow place.
const NARROW: usize = 3;
/// How long a narrow place is held, and how long it then is before another is looked for.
const STAND_TURNS: u32 = 9;
const CHASE_STEPS: i32 = 18;
/// How much further it will walk to keep out of the light.
const DETOUR_STEPS: i32 = 3;

fn can_walk(s: &Situation) -> bool {
    !s.suffers(Trait::Confused)
}

/// Whether it would be left behind, were the stairs taken now.
fn is_shed(foe: &Foe) -> bool {
    foe.steps > FOLLOWING_STEPS
        || foe.seen.is_rooted
        || foe.seen.def.is_guardian()
        || (foe.steps > 1 && foe.seen.has_lost_you)
}

/// Runs for the stairs from a fight that would be lost, if anything would be left behind.
pub fn retreat(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let (refuge, began) = memory.level.refuge.take().unzip();
    let began = began.unwrap_or(s.view.turn());
    if s.view.turn() > began + LONGEST_FLIGHT {
        memory.flights = MOST_FLIGHTS;
        return None;
    }
    let is_begun = refuge.is_some();
    if !is_begun && (s.peril < 110 || memory.flights >= MOST_FLIGHTS || s.view.has_taken_beacon()) {
        return None;
    }
    let speed = s.profile().speed();
    let is_caught = s.menaces().any(|foe| foe.steps == 1 && foe.profile.speed() > speed);
    let sheds_any = s.menaces().any(|foe| is_shed(foe) || foe.profile.speed() < speed);
    let is_guarded = s.menaces().any(|foe| foe.seen.def.is_guardian());
    let exits = s.view.exits().into_iter().filter(|exit| {
        !exit.is_optional
            && !exit.is_barred
            && exit.has_key.is_none()
            && if exit.leads_down { is_guarded } else { memory.outflanked != Some(s.view.depth()) }
    });
    let stairs: Vec<Pos> = match refuge {
        Some(at) => vec![at],
        None => exits.map(|exit| exit.at).collect(),
    };
    if stairs.contains(&s.here) {
        // Whoever is close behind comes too.
        let left_behind: i64 = s.menaces().filter(|foe| is_shed(foe)).map(Foe::toll).sum();
        let is_worth_a_turn =
            3 * left_behind >= s.menaces().map(Foe::toll).sum() || !s.is_pressed();
        if !is_worth_a_turn {
            return None;
        }
        memory.flights += 1;
        if s.view.exits().iter().any(|exit| exit.at == s.here && exit.leads_down) {
            memory.outflanked = Some(s.view.depth() + 1);
        }
        return Some(Command::TakeExit);
    }
    if is_caught || !can_walk(s) || !(is_begun || sheds_any) {
        return None;
    }
    let is_clear = |pos: Pos| {
        s.view.can_cross(pos)
            && !s.is_dangerous(pos)
            && s.menaces().all(|foe| foe.seen.at.steps_to(pos) > 1)
    };
    let is_under_fire = s.menaces().any(|foe| foe.shoots && foe.worst > 0);
    let longest = if is_under_fire && !is_begun { FLIGHT_STEPS / 4 } else { FLIGHT_STEPS };
    let Some(route) =
        Route::find(s.view, longest, is_clear, |pos| stairs.contains(&pos) && s.is_free(pos))
    else {
        // A flight that has been headed off counts, or it would be begun again and again.
        memory.flights += u32::from(is_begun);
        return None;
    };
    memory.level.refuge = route.goal().map(|at| (at, began));
    memory.level.quarry = None;
    route.first_step(s.view)
}

/// Falls back from a crowd to where it must come one at a time, and waits there.
pub fn hold_a_doorway(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let turn = s.view.turn();
    let notes = &mut memory.level;
    notes.stand.take_if(|(_, since)| turn > *since + 3 * STAND_TURNS);
    let crowd = s.menaces().filter(|foe| !foe.shoots && !foe.seen.is_rooted).count();
    let is_clear =
        |pos: Pos| s.is_safe(pos) && s.menaces().all(|foe| foe.seen.at.steps_to(pos) > 1);
    // Where the light has been arranged, that is the place to fight.
    if notes.light.manoeuvres > 1
        || s.menaces().any(|foe| foe.seen.your_cover > 0 && foe.steps <= 2)
    {
        notes.stand = None;
        return None;
    }
    if notes.stand.is_none() && crowd >= 2 && s.peril >= 35 && !s.view.has_taken_beacon() {
        let is_narrow = |pos: Pos| s.openness(pos) <= NARROW;
        let narrows = if is_narrow(s.here) {
            Some(s.here)
        } else {
            let is_goal = |pos| is_clear(pos) && is_narrow(pos);
            Route::find(s.view, DOORWAY_STEPS, is_clear, is_goal).and_then(|route| route.goal())
        };
        notes.stand = narrows.map(|at| (at, turn));
    }
    let (stand, since) = notes.stand?;
    if stand == s.here || turn > since + DOORWAY_STEPS as u32 || !can_walk(s) {
        return None;
    }
    Route::find(s.view, DOORWAY_STEPS, is_clear, |pos| pos == stand && s.is_safe(pos))?
        .first_step(s.view)
}

/// Backs away from a foe that cannot be hurt just now.
pub fn give_ground(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let foe = s.menaces().find(|foe| foe.wear == 0 && foe.steps == 1 && !foe.seen.is_rooted)?;
    memory.level.quarry = None;
    if s.view.has_taken_beacon() {
        return None;
    }
    let away = s
        .here
        .neighbours()
        .into_iter()
        .filter(|&pos| s.is_safe(pos) && pos.steps_to(foe.seen.at) > 1);
    route::step_onto(s.view, away.max_by_key(|&pos| s.openness(pos))?)
}

/// Lets a foe come if it will, so as to strike first. Otherwise goes to it.
pub fn close_in(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let targets = || s.foes.iter().filter(|foe| is_target(s, memory, foe));
    let nest = targets().find(|foe| foe.is_nest() && s.peril < HARD_FIGHT);
    let hunter = targets().find(|foe| foe.is_hunting());
    let foe = nest.or(hunter).or(targets().next())?;
    // A shooter has to come and look for whoever it has lost in the dark.

    let is_coming = |foe: &Foe| {
        let reaches = foe.steps == 2 && foe.profile.has(Trait::Reach);

        !foe.seen.is_rooted && !reaches && (!foe.shoots || foe.seen.has_lost_you)
    };
    let is_under_fire = memory.was_shot_at(s);
    let notes = &mut memory.level;
    notes.manoeuvres += 1;
    let is_standing =
        notes.stand.is_some_and(|(at, since)| at == s.here && s.view.turn() <= since + STAND_TURNS);
    let will_come =
        foe.is_hunting() && nest.is_none() && !is_under_fire && s.menaces().all(is_coming);
    let is_patient = is_standing || notes.manoeuvres <= 5;
    if (will_come && is_patient) || !can_walk(s) {
        return Some(Command::Wait);
    }
    let step = step_toward(s, foe.seen.at)?;
    if let Command::Move(way) = step
        && !s.hero.is_lit
        && s.view.is_lit(s.here + way)
        && foe.is_hunting()
    {
        notes.light.sallies += 1;
    }
    notes.quarry = Some(foe.seen.at);
    Some(step)
}

/// Goes to where a foe was last seen, or where a shot came from.
pub fn follow_up(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_under_fire = memory.was_hurt_within(3, s) || memory.was_shot_at(s);
    let notes = &mut memory.level;
    if notes.stand.is_some_and(|(at, since)| at == s.here && s.view.turn() <= since + STAND_TURNS)
        && !is_under_fire
        && s.foes.is_empty()
    {
        return Some(Command::Wait);
    }
    let is_fit = (s.health_percent() >= 60 || is_under_fire) && !s.view.has_taken_beacon();
    let quarry = notes.quarry.take()?;
    if !is_fit || quarry.steps_to(s.here) <= 1 || s.foes.iter().any(|foe| foe.seen.at == quarry) {
        return None;
    }
    let step = step_toward(s, quarry)?;
    notes.quarry = Some(quarry);
    notes.manoeuvres += 1;
    Some(step)
}

/// The unseen ground between is taken on trust.
fn step_toward(s: &Situation, goal: Pos) -> Option<Command> {
    let is_clear =
        |pos| (s.view.can_cross(pos) || s.view.terrain(pos).is_none()) && !s.is_dangerous(pos);
    let is_dark = |pos| is_clear(pos) && !s.view.is_lit(pos);
    let longest = goal.steps_to(s.here) + DETOUR_STEPS;
    if s.values_the_dark()
        && s.foes.iter().any(|foe| foe.seen.at == goal && foe.needs_eyes())
        && !s.hero.is_lit
        && let Some(route) = Route::find(s.view, longest, is_dark, |pos| pos == goal)
    {
        return route.first_step(s.view);
    }
    Route::find(s.view, CHASE_STEPS, is_clear, |pos| pos == goal)?.first_step(s.view)
}
