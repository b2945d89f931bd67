//! Things that take many commands, and stop the moment that a decision is due.

use super::watch::{self, Watch};
use super::{Pickup, Stop, paths, running};
use crate::base::{Direction, Pos};
use crate::content::LevelId;
use crate::game::{Attitude, Command, CreatureView, Demeanour, View};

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
    /// The cells of foes that stay put. It only grows, so that no route flips as they leave the view.
    avoided: Vec<Pos>,
    /// The step just taken was onto something that had not been looked over.
    is_on_find: bool,
}

impl Activity {
    pub fn new(errand: Errand, pickup: Pickup, view: &View) -> Self {
        Self {
            errand,
            pickup,
            watch: Watch::new(view),
            commands: 0,
            avoided: Vec::new(),
            is_on_find: false,
        }
    }

    pub fn next(&mut self, view: &View) -> Result<Command, Stop> {
        self.watch.check(view)?;
        if self.commands == MOST_COMMANDS {
            return Err(Stop::TooLong);
        }
        self.commands += 1;
        let creatures = view.creatures();
        for foe in creatures
            .iter()
            .filter(|it| it.is_foe() && (it.is_rooted || it.demeanour == Demeanour::Asleep))
        {
            if !self.avoided.contains(&foe.at) {
                self.avoided.extend(foe.at.neighbours().into_iter().chain([foe.at]));
            }
        }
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
                    self.avoided.clear();
                    Command::TakeExit
                }
                exit => self.go_to(view, exit)?,
            },
        };
        if let Command::Move(way) = command {
            check_step(view, &creatures, way)?;
        }
        Ok(command)
    }

    /// Wide of sleepers if it can be, and then past them, and then up to a trap.
    fn route(&self, view: &View, goals: &[Pos]) -> Option<Direction> {
        let wide: Vec<Pos> =
            goals.iter().copied().filter(|goal| !self.avoided.contains(goal)).collect();
        let wide = (!self.avoided.is_empty())
            .then(|| paths::step_toward(view, wide, &self.avoided))
            .flatten();
        wide.or_else(|| paths::step_toward(view, goals.iter().copied(), &[]))
    }

    fn go_to(&self, view: &View, goal: Pos) -> Result<Command, Stop> {
        if goal == view.position() {
            return Err(Stop::Arrived);
        }
        self.route(view, &[goal])
            .or_else(|| paths::step_despite_traps(view, [goal]))
            .map(Command::Move)
            .ok_or(Stop::NoWay)
    }

    fn run(&mut self, view: &View, last: Direction) -> Result<Command, Stop> {
        let way = if self.commands == 1 { last } else { running::next_step(view, last)? };
        self.errand = Errand::Run(way);
        Ok(Command::Move(way))
    }

    fn gather(&self, view: &View) -> Option<Command> {
        let pile = view.pile(view.position());
        pile.iter()
            .position(|item| self.pickup.wants(item) && !view.is_pack_full())
            .map(Command::PickUp)
    }

    /// Gathers what is wanted, and stops on anything else, which is a decision.
    fn explore(&mut self, view: &View) -> Result<Command, Stop> {
        let (here, has_room) = (view.position(), !view.is_pack_full());
        if let Some(command) = self.gather(view) {
            return Ok(command);
        } else if self.is_on_find
            && (!view.pile(here).is_empty() || view.shop().is_some() || view.usable().is_some())
        {
            return Err(Stop::Find);
        }
        let is_find = |&pos: &Pos| {
            view.pile(pos).iter().any(|item| item.is_new || (has_room && self.pickup.wants(item)))
        };
        let finds: Vec<Pos> = view
            .piles()
            .filter(is_find)
            .chain(view.attractions())
            .filter(|&pos| view.can_cross(pos))
            .collect();
        let frontier: Vec<Pos> = paths::frontier(view).collect();
        let open: Vec<Pos> = frontier.iter().copied().filter(|&pos| view.can_cross(pos)).collect();
        let knows_way_on = || view.exits().iter().any(|exit| exit.leads_down && !exit.is_optional);
        // Whatever a sleeper guards is left until last.
        let unguarded = |goals: &[Pos]| {
            paths::step_toward(
                view,
                goals.iter().copied().filter(|goal| !self.avoided.contains(goal)),
                &self.avoided,
            )
        };
        let way = unguarded(&finds)
            .or_else(|| unguarded(&open))
            .or_else(|| paths::step_toward(view, finds.iter().chain(&open).copied(), &[]))
            .or_else(|| {
                paths::step_despite_traps(view, frontier.into_iter().filter(|_| !knows_way_on()))
            })
            .ok_or(if has_room { Stop::Explored } else { Stop::ExploredLaden })?;
        self.is_on_find = finds.contains(&(here + way));
        Ok(Command::Move(way))
    }
}

/// No automatic step attacks anyone, or goes into a known harm.
fn check_step(view: &View, creatures: &[CreatureView], way: Direction) -> Result<(), Stop> {
    watch::can_steer(view)?;
    // With a spear or a rapier, a step toward a foe two cells off would be an attack.
    let ahead = [view.position() + way, view.position() + way + way];
    let blocks = |creature: &&CreatureView| match creature.attitude {
        Attitude::Ignore => creature.is_rooted && creature.at == ahead[0],
        Attitude::Flee => creature.at == ahead[0],
        Attitude::Attack => creature.is_seen && ahead.contains(&creature.at),
    };
    let creature = creatures.iter().find(blocks).map(|creature| creature.def.name.as_str());
    match (
        creature.or(view.hazard(ahead[0]).map(|hazard| hazard.name)),
        view.hazard(view.position()),
    ) {
        (None, _) if !view.can_cross(ahead[0]) => Err(Stop::Blocked),
        (None, _) if view.threatened().contains(&ahead[0]) => Err(Stop::Threatened),
        (None, _) => Ok(()),
        (Some(_), Some(here)) => Err(Stop::Unsafe(here.name.into())),
        (Some(name), None) => Err(Stop::InTheWay(name.into(), way)),
    }
}

fn rest(view: &View) -> Result<Command, Stop> {
    let hero = view.hero();
    let is_ailing = hero.statuses.iter().any(|(status, _)| status.harmful);
    if let Some(hazard) = view.hazard(view.position()) {
        return Err(Stop::Unsafe(hazard.name.into()));
    }
    let lacks_mana = hero.mana.0 < hero.mana.1 && !view.spells().is_empty();
    match (hero.health < hero.most_health || lacks_mana, is_ailing) {
        (false, false) => Err(Stop::Rested),
        (true, false) if !hero.can_heal => Err(Stop::CannotHeal),
        _ => Ok(Command::Wait),
    }
}
