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
        let (here, has_room) = (view.position(), !view.is_pack_full());
        let needed_at = |pos: Pos| view.pile(pos).iter().position(is_needed).filter(|_| has_room);
        let bump = || {
            let foe = view.foes().into_iter().find(|foe| foe.at.steps_to(here) == 1)?;
            here.direction_to(foe.at).map(Command::Move)
        };
        let eat = || {
            let pack = view.hero().hunger.urgent.then(|| view.pack())?;
            pack.iter()
                .find(|(_, item)| item.verb == Some(UseVerb::Eat))
                .map(|&(letter, _)| Command::Use(letter, None))
        };
        let go_on = || {
            let finds: Vec<Pos> = view.piles().filter(|&pos| needed_at(pos).is_some()).collect();
            let wishes = Wishes {
                finds: &finds,
                is_shunned: &|_| false,
                is_hurried: false,
                dares_side_levels: false,
            };
            self.voyage
                .next(view, &wishes)
                .filter(|_| !view.profile().has(crate::content::Trait::Rooted))
        };
        bump()
            .or_else(eat)
            .or_else(|| needed_at(here).map(Command::PickUp))
            .or_else(go_on)
            .unwrap_or(Command::Wait)
    }
}
