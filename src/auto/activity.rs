//! Things that take many commands, and stop the moment that a decision is due.

use std::collections::BTreeSet;

use super::wariness::Wariness;
use super::watch::{self, Watch};
use super::{Pickup, Stop, paths, running};
use crate::base::{Direction, Pos};
use crate::content::LevelId;
use crate::content::StatusDef;
use crate::game::{Action, Command, ItemView, Refusal, View};

/// No activity goes on for longer, whatever a mod has made of the rules.
const MOST_COMMANDS: u32 = 1_500;

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Explore,
    Rest,
    /// Picks up what is wanted underfoot.
    Gather,
    Run(Direction),
    GoTo(Pos),
    /// To any level, and to a cell of it if one is given.
    Travel(LevelId, Option<Pos>),
}

pub struct Activity {
    errand: Errand,
    pickup: Pickup,
    watch: Watch,
    commands: u32,
    wariness: Wariness,
    /// The step just taken was onto something that had not been looked over.
    is_on_find: bool,
    /// The cells of this level that it has walked from on the way to a goal.
    trodden: BTreeSet<Pos>,
    /// How many commands the game had had when this stopped short of a watched cell.
    balked_at: Option<u32>,
}

impl Activity {
    pub fn new(errand: Errand, pickup: Pickup, view: &View) -> Self {
        Self {
            errand,
            pickup,
            watch: Watch::new(view),
            commands: 0,
            wariness: Wariness::default(),
            is_on_find: false,
            trodden: BTreeSet::new(),
            balked_at: None,
        }
    }

    /// If this asks again for the step that `earlier` balked at, it knows the watchers that that met.
    /// Otherwise it would try each way round them afresh, and never go ahead.
    pub fn after(self, earlier: Option<Self>, view: &View) -> Self {
        match earlier {
            Some(it) if it.errand == self.errand && it.balked_at == Some(view.command()) => {
                Self { wariness: it.wariness, ..self }
            }
            _ => self,
        }
    }

    pub fn next(&mut self, view: &View) -> Result<Command, Stop> {
        self.watch.check(view)?;
        if self.commands == MOST_COMMANDS {
            return Err(Stop::TooLong);
        }
        self.commands += 1;
        self.wariness.update(view);
        let command = match self.errand.clone() {
            Errand::Explore => self.explore(view)?,
            Errand::Rest => rest(view)?,
            Errand::Gather => self.gather(view).ok_or(Stop::Arrived)?,
            Errand::Run(way) => self.run(view, way)?,
            Errand::GoTo(goal) => self.go_to(view, goal)?,
            Errand::Travel(level, goal) if level == view.level_id() => {
                self.go_to(view, goal.ok_or(Stop::Arrived)?)?
            }
            Errand::Travel(level, _) => match view.way_to(&level).ok_or(Stop::NoWay)? {
                exit if exit == view.position() => {
                    self.wariness = Wariness::default();
                    self.trodden.clear();
                    Command::TakeExit
                }
                exit => self.go_to(view, exit)?,
            },
        };
        if let Command::Move(way) = command {
            self.check_step(view, way)?;
            // Asking again goes ahead.
            if self.commands > 1 && self.wariness.is_into_notice(view, way) {
                self.balked_at = Some(view.command());
                return Err(Stop::Watched(way));
            }
        }
        Ok(command)
    }

    /// Wide of threats if it can be, then past sleepers, and at worst up to whatever is in the way.
    /// It never turns back unasked, since a watcher that moves could have it pace to and fro.
    fn go_to(&mut self, view: &View, goal: Pos) -> Result<Command, Stop> {
        let here = view.position();
        if goal == here {
            return Err(Stop::Arrived);
        }
        let way = (self.wariness.step_wide(view, &[goal]))
            .or_else(|| self.wariness.step_past_sleepers(view, &[goal]))
            .or_else(|| paths::step_toward(view, [goal], &BTreeSet::new()))
            .or_else(|| paths::step_despite_traps(view, [goal]))
            .ok_or(Stop::NoWay)?;
        if self.trodden.contains(&(here + way)) {
            return Err(Stop::TurnsBack);
        }
        self.trodden.insert(here);
        Ok(Command::Move(way))
    }

    fn run(&mut self, view: &View, last: Direction) -> Result<Command, Stop> {
        let way = if self.commands == 1 { last } else { running::next_step(view, last)? };
        self.errand = Errand::Run(way);
        Ok(Command::Move(way))
    }

    fn can_take(&self, view: &View, item: &ItemView) -> bool {
        self.pickup.wants(item) && view.has_room_for(item)
    }

    fn gather(&self, view: &View) -> Option<Command> {
        let pile = view.pile(view.position());
        pile.iter().position(|item| self.can_take(view, item)).map(Command::PickUp)
    }

    /// Gathers what is wanted, and stops on anything else, which is a decision.
    fn explore(&mut self, view: &View) -> Result<Command, Stop> {
        let here = view.position();
        if let Some(command) = self.gather(view) {
            return Ok(command);
        } else if self.is_on_find
            && (!view.pile(here).is_empty() || view.shop().is_some() || view.usable().is_some())
        {
            return Err(Stop::Find);
        }
        if let Some(lamp) = view.lamp_at() {
            if lamp == here {
                return Ok(Command::SetLamp);
            } else if let Some(way) = self.wariness.step_past_sleepers(view, &[lamp]) {
                return Ok(Command::Move(way));
            }
        }
        let is_find =
            |&pos: &Pos| view.pile(pos).iter().any(|item| item.is_new || self.can_take(view, item));
        let finds = view.piles().filter(is_find).chain(view.attractions());
        let finds: Vec<Pos> = finds.filter(|&pos| view.can_cross(pos)).collect();
        let frontier: Vec<Pos> = paths::frontier(view).collect();
        let open: Vec<Pos> = frontier.iter().copied().filter(|&pos| view.can_cross(pos)).collect();
        // Whatever a sleeper or a rooted foe guards is left until last. Going for it sooner would
        // mean turning back at the sight of the guard, and setting out again after each stop.
        let unguarded: Vec<Pos> =
            finds.iter().copied().filter(|&pos| !view.is_overlooked(pos)).collect();
        let safe_way = (self.wariness.step_wide(view, &unguarded))
            .or_else(|| self.wariness.step_wide(view, &open))
            .or_else(|| self.wariness.step_wide(view, &finds))
            .or_else(|| self.wariness.step_past_sleepers(view, &[&finds[..], &open].concat()));
        let way = match safe_way {
            Some(way) => way,
            None => self.last_resort(view, &[&finds[..], &frontier].concat())?,
        };
        self.is_on_find = finds.contains(&(here + way));
        Ok(Command::Move(way))
    }

    /// Only danger leads to what is left. That is walked up to if the way on may lie past it, and
    /// otherwise only named, so that exploring does not keep going back to it.
    fn last_resort(&self, view: &View, goals: &[Pos]) -> Result<Direction, Stop> {
        let here = view.position();
        let route = paths::way_despite_traps(view, goals.iter().copied());
        let Some(way) = route.first().and_then(|&next| here.direction_to(next)) else {
            let is_left = |pos| view.pile(pos).iter().any(|item| self.pickup.wants(item));
            let is_laden = view.is_pack_full() && view.piles().any(is_left);
            return Err(if is_laden { Stop::ExploredLaden } else { Stop::Explored });
        };
        let knows_way_on = view.exits().iter().any(|exit| exit.leads_down && !exit.is_optional);
        let bar = route.iter().find_map(|&at| {
            let trap = view.known_trap(at).map(|trap| trap.name.as_str());
            Some((at, trap.or(self.wariness.threat_at(at))?))
        });
        match bar {
            Some((at, name)) if knows_way_on => Err(Stop::Beyond {
                name: name.into(),
                way: here.direction_to(at).unwrap_or(way),
                at,
            }),
            _ => Ok(way),
        }
    }

    /// No automatic step attacks anyone, or goes into a known harm.
    fn check_step(&self, view: &View, way: Direction) -> Result<(), Stop> {
        watch::can_steer(view)?;
        let (creatures, next) = (view.creatures(), view.position() + way);
        let name_at = |pos| creatures.iter().find(|it| it.at == pos).map(|it| it.def.name.clone());
        let forecast = match (view.forecast(Command::Move(way)), name_at(next)) {
            (Ok(forecast), _) => forecast,
            (Err(Refusal::Blocked), Some(name)) => return Err(Stop::InTheWay(name, way)),
            (Err(refusal), _) => return Err(Stop::Refused(refusal)),
        };
        let then = &forecast.consequences;
        watch::check_consequences(view, then, way)?;
        if let Some(name) = then.struck.iter().find_map(|&pos| name_at(pos)) {
            return Err(Stop::InTheWay(name, way));
        }
        match forecast.action {
            Action::Step(_) | Action::Struggle(_) | Action::Pass(_) if !view.can_cross(next) => {
                Err(Stop::Blocked)
            }
            _ => self.wariness.check_step(view, way),
        }
    }
}

fn rest(view: &View) -> Result<Command, Stop> {
    /// Whatever will last longer than this is not waited out, since the clock runs meanwhile.
    const LONGEST_AILMENT: i32 = 60;
    let hero = view.hero();
    let will_pass = |&(status, turns): &(&StatusDef, i32)| {
        status.harmful && !status.is_price && turns <= LONGEST_AILMENT
    };
    let is_ailing = hero.statuses.iter().any(will_pass);
    if let Some(hazard) = watch::underfoot(view) {
        return Err(Stop::Unsafe(hazard));
    }
    if is_ailing {
        Ok(Command::Wait)
    } else if hero.health >= hero.most_health {
        Err(Stop::Rested)
    } else if hero.can_heal {
        Ok(Command::Wait)
    } else {
        Err(Stop::CannotHeal)
    }
}
