//! The player who makes no decisions, to show what decisions are worth.

use super::Bot;
use super::voyage::{Voyage, Wishes};
use crate::base::Pos;
use crate::content::UseVerb;
use crate::game::{Command, ItemView, View};

/// Explores, bumps and descends. It takes only what it could not finish without: food, keys and the beacon.
#[derive(Default)]
pub struct RecklessBot {
    voyage: Voyage,
}

fn is_needed(item: &ItemView) -> bool {
    item.verb == Some(UseVerb::Eat) || item.is_key || item.is_fateful()
}

impl Bot for RecklessBot {
    fn choose(&mut self, view: &View) -> Command {
        let here = view.position();
        if let Some(foe) = view.foes().into_iter().find(|foe| foe.at.steps_to(here) == 1)
            && let Some(way) = here.direction_to(foe.at)
        {
            return Command::Move(way);
        }
        if view.hero().hunger.urgent
            && let Some(&(letter, _)) =
                view.pack().iter().find(|(_, item)| item.verb == Some(UseVerb::Eat))
        {
            return Command::Use(letter, None);
        }
        let mut finds: Vec<Pos> = Vec::new();
        if !view.is_pack_full() {
            if let Some(index) = view.pile(here).iter().position(is_needed) {
                return Command::PickUp(index);
            }
            finds.extend(view.piles().filter(|&pos| view.pile(pos).iter().any(is_needed)));
        }
        let wishes = Wishes {
            finds: &finds,
            is_shunned: &|_| false,
            is_hurried: false,
            dares_side_levels: false,
        };
        self.voyage.next(view, &wishes).unwrap_or(Command::Wait)
    }
}
