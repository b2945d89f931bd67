//! Things that take many commands, and stop the moment that a decision is due.

use super::paths;
use crate::base::{Pos, text};
use crate::game::{Command, CreatureView, Demeanour, ItemView, Tone, View};

/// No activity goes on for longer, whatever a mod has made of the rules.
const MOST_COMMANDS: u32 = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Explore,
    Rest,
    GoTo(Pos),
}

/// Why an activity has ended. Its `Display` is a sentence, or empty if the log has said it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("")]
    Done,
    #[error("Not with {} after you.", text::with_article(.0))]
    Hunted(String),
    #[error("You see {}.", text::with_article(.0))]
    Sighted(String),
    #[error("The {0} is in the way.")]
    InTheWay(String),
    #[error("You are hurt.")]
    Hurt,
    #[error("There is nothing more to explore here.")]
    Explored,
    #[error("There is no more to explore, and no room in your pack for what is left.")]
    ExploredLaden,
    #[error("You know no way there.")]
    NoWay,
    #[error("You are fully rested.")]
    Rested,
    #[error("You cannot heal by resting just now.")]
    CannotHeal,
    #[error("There is nothing in view to fight.")]
    NoFoe,
    #[error("You know no way to reach it.")]
    OutOfReach,
}

pub struct Activity {
    errand: Errand,
    commands: u32,
    /// As they were before the last command.
    health: i32,
    creatures_in_view: usize,
    /// The step just taken was onto items that had not been looked over.
    is_on_find: bool,
}

impl Activity {
    pub fn new(errand: Errand, view: &View) -> Self {
        let (health, creatures_in_view) = (view.hero().health, view.creatures().len());
        Self { errand, commands: 0, health, creatures_in_view, is_on_find: false }
    }

    pub fn next(&mut self, view: &View) -> Result<Command, Stop> {
        let creatures = view.creatures();
        self.watch(view, &creatures)?;
        self.commands += 1;
        let command = match self.errand {
            Errand::Explore => self.explore(view)?,
            Errand::Rest => rest(view)?,
            Errand::GoTo(goal) if goal == view.position() => return Err(Stop::Done),
            Errand::GoTo(goal) => {
                Command::Move(paths::step_toward(view, [goal], &[]).ok_or(Stop::NoWay)?)
            }
        };
        // Routes ignore creatures: one that bent round them would flip as they left the view.
        // With a spear or a rapier, a step toward a creature two cells off would be an attack.
        let Command::Move(way) = command else { return Ok(command) };
        if !view.can_cross(view.position() + way) {
            return Err(Stop::NoWay);
        }
        let ahead = [view.position() + way, view.position() + way + way];
        match creatures.iter().find(|creature| ahead.contains(&creature.at)) {
            Some(creature) => Err(Stop::InTheWay(creature.def.name.clone())),
            None => Ok(command),
        }
    }

    fn watch(&mut self, view: &View, creatures: &[CreatureView]) -> Result<(), Stop> {
        let health = view.hero().health;
        let was_hurt = health < std::mem::replace(&mut self.health, health);
        let has_more =
            creatures.len() > std::mem::replace(&mut self.creatures_in_view, creatures.len());
        let hunter = creatures.iter().find(|c| paths::is_coming(view, c));
        let mut fresh = view.messages().rev().take_while(|message| view.is_fresh(message));
        let has_news = fresh.any(|message| matches!(message.tone, Tone::Bad | Tone::Warning));
        match (hunter, creatures.last()) {
            (Some(hunter), _) if self.commands == 0 => Err(Stop::Hunted(hunter.def.name.clone())),
            _ if has_news && self.commands > 0 => Err(Stop::Done),
            (Some(seen), _) => Err(Stop::Sighted(seen.def.name.clone())),
            (_, Some(seen)) if has_more => Err(Stop::Sighted(seen.def.name.clone())),
            _ if was_hurt => Err(Stop::Hurt),
            _ if self.commands == MOST_COMMANDS => Err(Stop::Done),
            _ => Ok(()),
        }
    }

    /// Gathers what can be used up, and stops on anything else, which is a decision.
    fn explore(&mut self, view: &View) -> Result<Command, Stop> {
        let here = view.position();
        let has_room = !view.is_pack_full();
        let is_wanted = |item: &ItemView| has_room && is_supply(item);
        let pile = view.pile(here);
        match pile.iter().position(is_wanted) {
            Some(index) => return Ok(Command::PickUp(index)),
            None if self.is_on_find && (!pile.is_empty() || view.shop().is_some()) => {
                return Err(Stop::Done);
            }
            None => {}
        }
        let is_find = |&pos: &Pos| {
            view.can_cross(pos) && view.pile(pos).iter().any(|item| item.is_new || is_wanted(item))
        };
        let finds: Vec<Pos> = view
            .piles()
            .filter(is_find)
            .chain(view.attractions().filter(|&pos| view.can_cross(pos)))
            .collect();
        let way = paths::step_toward(view, finds.clone(), &[])
            .or_else(|| paths::step_toward(view, paths::frontier(view), &[]))
            .ok_or(if has_room { Stop::Explored } else { Stop::ExploredLaden })?;
        self.is_on_find = finds.contains(&(here + way));
        Ok(Command::Move(way))
    }
}

fn is_supply(item: &ItemView) -> bool {
    item.is_supply && !item.is_prize && !item.is_discarded
}

fn rest(view: &View) -> Result<Command, Stop> {
    let hero = view.hero();
    let is_ailing = hero.statuses.iter().any(|(status, _)| status.harmful);
    match (hero.health < hero.most_health, is_ailing) {
        (false, false) => Err(Stop::Rested),
        (true, false) if !hero.can_heal => Err(Stop::CannotHeal),
        _ => Ok(Command::Wait),
    }
}

/// One blow at the nearest creature, or one step toward it.
pub fn fight(view: &View) -> Result<Command, Stop> {
    let (creatures, here) = (view.creatures(), view.position());
    let adjacent = creatures.iter().filter(|creature| creature.at.steps_to(here) == 1);
    let weakest =
        adjacent.min_by_key(|creature| (creature.demeanour != Demeanour::Hunting, creature.health));
    let cells: Vec<Pos> = creatures.iter().map(|creature| creature.at).collect();
    let goals = weakest.map_or(cells.clone(), |creature| vec![creature.at]);
    let way = paths::step_toward(view, goals.clone(), &cells)
        .or_else(|| paths::venture_toward(view, goals, &cells))
        .filter(|&way| cells.contains(&(here + way)) || view.can_cross(here + way));
    way.map(Command::Move).ok_or(if cells.is_empty() { Stop::NoFoe } else { Stop::OutOfReach })
}
