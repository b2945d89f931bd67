//! The ways to change who is lit in a fight, and which of them is worth its time.

use super::Tactic;
use super::foe::Foe;
use super::means::Means;
use super::memory::Memory;
use super::odds::{self, Harm};
use super::situation::Situation;
use super::stance::{Lamp, Stance};
use super::uses;
use crate::auto::bots::route::Route;
use crate::base::Pos;
use crate::content::Trait;
use crate::game::Command;

const STEPS_TO_COVER: i32 = 6;
const SHOOTING_STEPS: i32 = 7;
/// Once it has walked into the light this often in one fight, it stays there.
const MOST_SALLIES: u32 = 2;
/// After this many in one fight, it fights where it stands.
const MOST_MANOEUVRES: u32 = 24;
/// A plan must save this percentage of its health, or it would fidget.
const LEAST_SAVING: i32 = 3;
/// What using up an item counts as, in percent of its health.
const ITEM_PRICE: i32 = 12;

struct Plan {
    first: Command,
    /// Of the fight, and of the turns spent on getting ready for it.
    cost: Harm,
}

/// Takes the first step of the cheapest way to fight, unless that is to fight as things are.
pub fn arrange(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let is_free = s.may(Tactic::Light) && !s.view.has_taken_beacon();
    if !is_free || !s.is_menaced() || memory.level.light.manoeuvres >= MOST_MANOEUVRES {
        return None;
    }
    let now = Stance::present(s);
    let worth_trying = now.toll(s) * 9 / 10 - odds::share(s.health(), LEAST_SAVING);
    if worth_trying <= 0 {
        return None;
    }
    let mut plans: Vec<Plan> = work_the_shutter(s, &now).into_iter().collect();
    // Whoever is running for the stairs has no time for more than that.
    if memory.level.refuge.is_none() {
        let dark = if now.lamp == Lamp::Held { now.with_lamp(Lamp::Shut) } else { now.clone() };
        let may_sally = memory.level.light.sallies < MOST_SALLIES;
        let aside = if may_sally { step_aside(s, &dark) } else { None };
        let unlit = [aside, drink(s, &dark), limn(s, &dark)];
        for plan in unlit.into_iter().flatten() {
            plans.push(match now.lamp {
                Lamp::Held => Plan { first: Command::Shutter, cost: plan.cost + standing(s) },
                Lamp::Shut | Lamp::Lying(_) => plan,
            });
        }
        plans.extend(set_lamp_down(s, &now));
    }
    plans.retain(|plan| plan.cost < worth_trying && !memory.refused.contains(&plan.first));
    let best = plans.into_iter().min_by_key(|plan| plan.cost)?;
    memory.level.light.manoeuvres += 1;
    Some(best.first)
}

/// What a turn costs that is spent without a step or a blow.
fn standing(s: &Situation) -> Harm {
    let each =
        |foe: &Foe| if foe.worst > 0 || could_shoot(s) { foe.threat } else { foe.threat / 5 };
    s.menaces().map(each).sum()
}

/// What a step costs. A foe that has to follow does not strike, unless it is faster.
fn walking(s: &Situation) -> Harm {
    let is_left_behind =
        |foe: &Foe| !foe.shoots && (foe.steps > 3 || foe.can_be_outpaced(s.profile()));
    s.menaces().map(|foe| if is_left_behind(foe) { foe.threat / 8 } else { foe.threat }).sum()
}

/// Whether a turn before the foe arrives could have been spent on a shot.
fn could_shoot(s: &Situation) -> bool {
    s.menaces().next().is_some_and(|foe| foe.wear > foe.blow && foe.steps <= SHOOTING_STEPS)
}

fn work_the_shutter(s: &Situation, now: &Stance) -> Option<Plan> {
    if s.view.lamp_at().is_some() {
        return None;
    }
    let then = now.with_lamp(if now.lamp == Lamp::Shut { Lamp::Held } else { Lamp::Shut });
    Some(Plan { first: Command::Shutter, cost: then.toll(s) + standing(s) })
}

/// To the nearest cell from which the fight would cost a good deal less.
fn step_aside(s: &Situation, from: &Stance) -> Option<Plan> {
    if s.suffers(Trait::Rooted) || s.suffers(Trait::Confused) {
        return None;
    }
    let good_enough = from.toll(s) * 3 / 4;
    let is_safe = |pos: Pos| s.is_safe(pos) && from.lamp != Lamp::Lying(pos);
    let is_clear = |pos: Pos| is_safe(pos) && s.menaces().all(|foe| foe.seen.at.steps_to(pos) > 1);
    let is_goal = |pos: Pos| {
        (is_clear(pos) || (is_safe(pos) && pos.steps_to(s.here) == 1))
            && from.moved_to(pos).toll(s) < good_enough
    };
    let route = Route::find(s.view, STEPS_TO_COVER, is_clear, is_goal)?;
    let goal = route.goal()?;
    let each_step = if is_clear(goal) { walking(s) } else { standing(s) };
    let cost = from.moved_to(goal).toll(s) + each_step * route.cells().count() as Harm;
    Some(Plan { first: route.first_step(s.view)?, cost })
}

/// As many of the nearest lights as it takes to be unlit, or one if that would hide its flashes.
fn drink(s: &Situation, from: &Stance) -> Option<Plan> {
    let is_flashless = s.would_run_dark();
    if from.is_dark(s) && !is_flashless {
        return None;
    }
    let lights = s.view.all_drinkable();
    let mut then = Stance { is_flashless, ..from.clone() };
    for (turns, &light) in (1..).zip(&lights) {
        then.doused.push(light);
        if then.is_dark(s) {
            return Some(Plan {
                first: Command::Drink(lights[0]),
                cost: then.toll(s) + turns * standing(s),
            });
        }
    }
    None
}

/// Makes the worst of the unlit foes shine, with any who are beside it.
fn limn(s: &Situation, from: &Stance) -> Option<Plan> {
    let is_dry = |foe: &Foe| s.view.terrain(foe.seen.at).is_none_or(|ground| !ground.water);
    let is_unlit = |foe: &&Foe| !foe.profile.shines && foe.seen.your_cover == 0 && is_dry(foe);
    let foe = s.menaces().filter(is_unlit).max_by_key(|foe| foe.toll())?;
    let plan = |means: Means| {
        let first = means.at(foe.seen.at);
        let limned = s.view.forecast(first).ok()?.consequences.struck;
        if limned.contains(&s.here) || s.bystanders.iter().any(|it| limned.contains(&it.at)) {
            return None;
        }
        let price = if means.is_item() { odds::share(s.health(), ITEM_PRICE) } else { 0 };
        Some(Plan { first, cost: Stance { limned, ..from.clone() }.toll(s) + standing(s) + price })
    };
    let limning =
        s.all_means().into_iter().filter(|means| uses::limns(s.view, &means.power.effects));
    limning.filter_map(plan).min_by_key(|plan| plan.cost)
}

/// Leaves the lamp where a hunter must stand, and waits beyond its light.
fn set_lamp_down(s: &Situation, now: &Stance) -> Option<Plan> {
    if s.view.lamp_at().is_some() {
        return None;
    }
    let afterwards = step_aside(s, &now.with_lamp(Lamp::Lying(s.here)))?;
    Some(Plan { first: Command::SetLamp, cost: afterwards.cost + standing(s) })
}
