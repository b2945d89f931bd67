//! The events that a run is remembered by.

use crate::content::Content;
use crate::game::state::{Event, Happening, ItemEvent, Milestone, Who};

/// Only each of this many character levels is one.
const LEVELS: i32 = 5;

pub fn milestone(content: &Content, happening: &Happening) -> Option<Milestone> {
    let text = match &happening.event {
        Event::Arrived { wreck: Some(wreck), is_new: true, .. } => {
            format!("Boarded {}", content.wrecks[wreck].name)
        }
        Event::HeardBox(wreck) => format!("Heard how {} fell", content.wrecks[wreck].name),
        Event::Settled(quarrel, winner) => {
            let faction = &content.quarrels[quarrel].side(*winner).faction;
            format!("Won over {}", content.factions[faction].with_article())
        }
        Event::Arrived { level, is_new: true, .. } => format!("Came to {}", content.name_of(level)),
        Event::Died { victim: Who { kind: Some(kind), .. }, .. }
            if content.creatures[kind].is_guardian() =>
        {
            format!("Outlived {}", content.creatures[kind].with_article())
        }
        Event::TookBeacon => {
            format!("Took the {}", content.items[&content.rules().escape.beacon].name)
        }
        Event::Item(ItemEvent::LearntAffixes { item, .. }) if content.items[&item.id].artifact => {
            format!("Took up {}", content.items[&item.id].name)
        }
        Event::GainedLevel(level) if level % LEVELS == 0 => format!("Reached level {level}"),
        _ => return None,
    };
    Some(Milestone { turn: happening.turn, depth: happening.depth.get(), text })
}
