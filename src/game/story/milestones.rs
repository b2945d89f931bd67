//! The events that a run is remembered by.

use specs::World;

use super::{Event, Milestone};
use crate::game::components::Species;
use crate::game::spawn;
use crate::game::world::Access;

/// Only each of this many character levels is one.
const LEVELS: i32 = 5;

pub fn milestone(world: &World, event: &Event) -> Option<Milestone> {
    let content = world.content();
    let text = match *event {
        Event::Arrived { is_new: true } => {
            format!("Came to {}", content.name_of(&world.level().id))
        }
        Event::Died { victim, .. } => {
            let def = world
                .read(victim, |Species(id)| &content.creatures[id])
                .filter(|def| def.is_guardian())?;
            format!("Outlived {}", def.with_article())
        }
        Event::PickedUp { stack, .. }
            if stack.top().id == content.rules().escape.beacon && !world.run().has_taken_beacon =>
        {
            format!("Took the {}", content.items[&stack.top().id].name)
        }
        Event::LearntAffixes(item) if content.items[&item.id].artifact => {
            format!("Took up {}", content.items[&item.id].name)
        }
        Event::GainedLevel(level) if level % LEVELS == 0 => format!("Reached level {level}"),
        _ => return None,
    };
    Some(Milestone { turn: world.run().turn, depth: spawn::depth(world).get(), text })
}
