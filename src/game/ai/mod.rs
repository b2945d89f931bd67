//! How a creature chooses what to do.
//!
//! Well over a hundred kinds of creature must each behave in a way that a player can learn, and a mod
//! must be able to add more without code. So no kind has a behaviour of its own. There is one list of small
//! *tactics*, in order of urgency, and every creature runs down it until one offers an action. A
//! tactic passes unless the creature has the trait, ability or habit that it is about, so a moth and
//! an archer differ only in their raws.
//!
//! Tactics do not decide whom to hunt or flee. That is the creature's `Intent`, which noticing, noise
//! and blows set from outside. A tactic changes nothing but its own creature's mind: what it offers
//! is an `Action`, which is carried out by the same code as the player's.

mod abilities;
mod habits;
mod situation;
mod tactics;

use specs::{Entity, World};

use crate::content::Trait;
use crate::game::ops::WorldWrite;
use crate::game::state::{Action, Mind, Profile, WorldRead};
use situation::Situation;

/// In order of urgency. The first that offers an action wins.
const TACTICS: [fn(&Situation) -> Option<Action>; 15] = [
    tactics::lie_still,
    abilities::follow_through,
    tactics::stumble,
    tactics::escape_harm,
    tactics::flee,
    tactics::shun_light,
    tactics::leave_the_light,
    abilities::use_ability,
    tactics::seek_light,
    tactics::keep_range,
    tactics::attack,
    tactics::flank,
    tactics::chase,
    habits::follow,
    habits::keep_habit,
];

/// The creature's next action. Choosing also ages its mind by one action.
pub fn choose(world: &World, creature: Entity) -> Action {
    let content = world.content();
    let situation = Situation::of(world, &content, creature);
    let action =
        situation.and_then(|situation| TACTICS.iter().find_map(|tactic| tactic(&situation)));
    let is_helpless = Profile::of(world, creature).has(Trait::Helpless);
    world.change(creature, |mind: &mut Mind| {
        mind.cooldown = (mind.cooldown - 1).max(0);
        mind.intent = mind.intent.after_one_action();
        mind.is_stung = false;
        if !mind.intent.is_engaged() {
            mind.steps_given = 0;
        }
        if is_helpless {
            mind.wind_up = None;
        }
    });
    action.unwrap_or(Action::Wait)
}
