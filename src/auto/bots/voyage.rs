//! The way through a run: over each level, down, and with the beacon up and out.

use super::route::{self, Route};
use crate::base::Pos;
use crate::content::{Footing, LevelId};
use crate::game::{Command, View};

/// A find that is this near is fetched before any more ground is seen.
const DETOUR_STEPS: i32 = 14;
/// After this long on a level, what is left of it is not worth the time.
const LONGEST_STAY: u32 = 600;

/// What a bot wants of a level.
pub struct Wishes<'a> {
    pub finds: &'a [Pos],
    /// Crossed only if there is no other way on.
    pub is_shunned: &'a dyn Fn(Pos) -> bool,
    pub is_hurried: bool,
    pub dares_side_levels: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Find,
    Unseen,
    Exit,
    /// The only way off an islet in a chasm.
    Drop,
}

#[derive(Clone, Copy)]
enum Nerve {
    Wary,
    Bold,
    /// Over traps and harmful ground.
    Desperate,
}

struct Leg {
    aim: Aim,
    nerve: Nerve,
    route: Route,
}

#[derive(Default)]
pub struct Voyage {
    /// The level, and the turn of coming to it.
    stay: Option<(LevelId, u32)>,
    /// The levels whose side level has been entered.
    sidetracked: Vec<LevelId>,
    leg: Option<Leg>,
    finds_known: usize,
    /// Where the guardian of this level was last seen.
    guardian: Option<Pos>,
}

impl Voyage {
    pub fn next(&mut self, view: &View, wishes: &Wishes) -> Option<Command> {
        let level = view.level_id();
        let here = view.position();
        if wishes.finds.len() > self.finds_known {
            self.leg = None;
        }
        self.finds_known = wishes.finds.len();
        if self.stay.take_if(|(stayed, _)| *stayed != level).is_some() {
            self.leg = None;
            self.guardian = None;
        }
        let stayed = view.turn() - self.stay.get_or_insert((level.clone(), view.turn())).1;
        let is_barred = view.exits().iter().any(|exit| exit.is_barred);
        let is_hurried =
            !is_barred && (wishes.is_hurried || stayed > LONGEST_STAY || view.has_taken_beacon());
        self.track_guardian(view);
        let side_exit =
            if wishes.dares_side_levels && !is_hurried && !self.sidetracked.contains(&level) {
                view.exits()
                    .iter()
                    .find(|exit| exit.is_optional && exit.has_key.is_none())
                    .map(|exit| exit.at)
            } else {
                None
            };
        let guardian = if is_barred { self.guardian } else { None };
        let chart = Chart { view, wishes, exit: side_exit.or(guardian).or_else(|| way_on(view)) };

        let mut leg = if let Some(mut leg) = self.leg.take()
            && chart.still_serves(&mut leg, is_hurried)
        {
            leg
        } else {
            chart.plan(is_hurried)?
        };
        let Some(cell) = leg.route.next_cell(here) else {
            if (is_barred && side_exit.is_none())
                || view.vigil().is_some_and(|(_, turns)| turns > 0)
            {
                return Some(Command::Wait);
            }
            if side_exit.is_some() {
                self.sidetracked.push(level);
            }
            return Some(Command::TakeExit);
        };
        self.leg = Some(leg);
        route::step_onto(view, cell)
    }

    /// While the way on is barred, the guardian takes its place as the thing to make for.
    fn track_guardian(&mut self, view: &View) {
        self.guardian.take_if(|at| at.steps_to(view.position()) <= 1);
        if let Some(guardian) = view.foes().iter().find(|foe| foe.def.is_guardian()) {
            self.guardian = Some(guardian.at);
        }
        self.guardian.take_if(|at| !view.can_cross(*at));
    }
}

/// The exit that leads toward the win, if it has been found.
fn way_on(view: &View) -> Option<Pos> {
    let is_escaping = view.has_taken_beacon();
    let exits =
        view.exits().into_iter().filter(|exit| !exit.is_optional && exit.has_key != Some(false));
    let mut onward = exits.filter(|exit| {
        if is_escaping {
            // The stairs back up from the bottom are the long way round.
            !exit.leads_down && (exit.has_key.is_some() || view.depth() < view.deepest())
        } else {
            exit.leads_down != view.is_side_level()
        }
    });
    onward.next().map(|exit| exit.at)
}

struct Chart<'a> {
    view: &'a View<'a>,
    wishes: &'a Wishes<'a>,
    exit: Option<Pos>,
}

impl Chart<'_> {
    fn plan(&self, is_hurried: bool) -> Option<Leg> {
        use {Aim::*, Nerve::*};
        let far = Route::ANY_LENGTH;
        let mut choices = Vec::new();
        if !self.view.has_taken_beacon() {
            choices.push((Find, Wary, DETOUR_STEPS));
        }
        if is_hurried {
            choices.extend([(Exit, Wary, far), (Exit, Bold, far)]);
        }
        let rest = [
            (Unseen, Wary),
            (Exit, Wary),
            (Exit, Bold),
            (Unseen, Bold),
            (Exit, Desperate),
            (Unseen, Desperate),
            (Drop, Desperate),
        ];
        choices.extend(rest.map(|(aim, nerve)| (aim, nerve, far)));
        for (aim, nerve, longest) in choices {
            if let Some(route) = self.route(aim, nerve, longest) {
                return Some(Leg { aim, nerve, route });
            }
        }
        None
    }

    fn route(&self, aim: Aim, nerve: Nerve, longest: i32) -> Option<Route> {
        match aim {
            Aim::Find if self.wishes.finds.is_empty() => None,
            Aim::Exit if self.exit.is_none() => None,
            Aim::Exit if self.exit == Some(self.view.position()) => Some(Route::default()),
            _ => Route::find(
                self.view,
                longest,
                |pos| self.is_clear(nerve, pos),
                |pos| self.is_goal(aim, nerve, pos),
            ),
        }
    }

    fn still_serves(&self, leg: &mut Leg, is_hurried: bool) -> bool {
        let here = self.view.position();
        let Leg { aim, nerve, route } = leg;
        let has_arrived =
            *aim == Aim::Exit && self.exit == Some(here) && route.goal() == Some(here);
        let can_go_on = route.next_cell(here).is_some_and(|cell| self.is_clear(*nerve, cell))
            && route.goal().is_some_and(|goal| self.is_goal(*aim, *nerve, goal));
        let is_dawdling = is_hurried
            && *aim == Aim::Unseen
            && self.exit.is_some()
            && self.view.turn().is_multiple_of(8);
        has_arrived || (can_go_on && !is_dawdling)
    }

    fn is_clear(&self, nerve: Nerve, pos: Pos) -> bool {
        match nerve {
            Nerve::Wary => self.view.can_cross(pos) && !(self.wishes.is_shunned)(pos),
            Nerve::Bold => self.view.can_cross(pos),
            Nerve::Desperate => {
                let is_open = |footing| matches!(footing, Footing::Open | Footing::Harmful);
                self.view.can_cross(pos)
                    || self
                        .view
                        .terrain(pos)
                        .is_some_and(|terrain| is_open(terrain.footing()) && !terrain.is_drop())
            }
        }
    }

    fn is_goal(&self, aim: Aim, nerve: Nerve, pos: Pos) -> bool {
        match aim {
            Aim::Exit => self.exit == Some(pos) && self.is_clear(nerve, pos),
            Aim::Drop => self.view.terrain(pos).is_some_and(|terrain| terrain.is_drop()),
            Aim::Find => self.wishes.finds.contains(&pos) && self.is_clear(nerve, pos),
            Aim::Unseen => {
                self.is_clear(nerve, pos)
                    && (self.wishes.finds.contains(&pos) || self.view.borders_unseen(pos))
            }
        }
    }
}
