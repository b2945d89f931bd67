//! Things that take many commands, and stop the moment that a decision is due.

use super::paths;
use crate::base::Pos;
use crate::game::{Attitude, Command, CreatureView, Demeanour, ItemView, Tone, View};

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
    #[error("Not with {0} after you.")]
    Hunted(String),
    #[error("You see {0}.")]
    Sighted(String),
    #[error("The {0} is in the way.")]
    InTheWay(String),
    #[error("Not in the {0}.")]
    Unsafe(String),
    #[error("You are in its way! You have one move to get off the × marks.")]
    Threatened,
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
        let (health, creatures_in_view) = (view.hero().health, threats(view).len());
        Self { errand, commands: 0, health, creatures_in_view, is_on_find: false }
    }

    pub fn next(&mut self, view: &View) -> Result<Command, Stop> {
        self.watch(view, &threats(view))?;
        self.commands += 1;
        let command = match self.errand {
            Errand::Explore => self.explore(view)?,
            Errand::Rest => rest(view)?,
            Errand::GoTo(goal) if goal == view.position() => return Err(Stop::Done),
            Errand::GoTo(goal) => Command::Move(
                paths::step_toward(view, [goal], &[])
                    .or_else(|| paths::step_despite_traps(view, [goal]))
                    .ok_or(Stop::NoWay)?,
            ),
        };
        // Routes ignore creatures: one that bent round them would flip as they left the view.
        // With a spear or a rapier, a step toward a creature two cells off would be an attack.
        let Command::Move(way) = command else { return Ok(command) };
        if !view.can_cross(view.position() + way)
            && view.known_trap(view.position() + way).is_none()
        {
            return Err(Stop::NoWay);
        }
        let ahead = [view.position() + way, view.position() + way + way];
        let blocks = |creature: &&CreatureView| match creature.attitude {
            Attitude::Ignore => creature.is_rooted && creature.at == ahead[0],
            Attitude::Flee => creature.at == ahead[0],
            Attitude::Attack => creature.is_seen && ahead.contains(&creature.at),
        };
        let creatures = view.creatures();
        let creature = creatures.iter().find(blocks).map(|creature| creature.def.name.as_str());
        let obstacle = creature.or(view.hazard(ahead[0]).map(|hazard| hazard.name));
        match (obstacle, view.hazard(view.position())) {
            (None, _) => Ok(command),
            (Some(_), Some(here)) => Err(Stop::Unsafe(here.name.into())),
            (Some(name), None) => Err(Stop::InTheWay(name.into())),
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
            (Some(hunter), _) if self.commands == 0 => Err(Stop::Hunted(hunter.def.with_article())),
            _ if has_news && self.commands > 0 => Err(Stop::Done),
            (Some(seen), _) => Err(Stop::Sighted(seen.def.with_article())),
            (_, Some(seen)) if has_more => Err(Stop::Sighted(seen.def.with_article())),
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
            None if self.is_on_find
                && (!pile.is_empty() || view.shop().is_some() || view.usable().is_some()) =>
            {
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
        let knows_way_on = view.exits().iter().any(|exit| exit.leads_down && !exit.is_optional);
        let way = paths::step_toward(view, finds.clone(), &[])
            .or_else(|| {
                paths::step_toward(
                    view,
                    paths::frontier(view).filter(|&pos| view.can_cross(pos)),
                    &[],
                )
            })
            .or_else(|| {
                paths::step_despite_traps(view, paths::frontier(view).filter(|_| !knows_way_on))
            })
            .ok_or(if has_room { Stop::Explored } else { Stop::ExploredLaden })?;
        self.is_on_find = finds.contains(&(here + way));
        Ok(Command::Move(way))
    }
}

/// One that is running away, perhaps along the edge of the light, is no cause to stop.
fn threats<'a>(view: &View<'a>) -> Vec<CreatureView<'a>> {
    view.foes().into_iter().filter(|foe| foe.demeanour != Demeanour::Fleeing).collect()
}

fn is_supply(item: &ItemView) -> bool {
    item.is_supply && !item.is_prize && !item.is_discarded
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
