//! The words for what happens to items.

use crate::base::text;
use crate::content::{Beatitude, Content, GearChange};
use crate::game::state::{ItemEvent, ItemMention, SpentKey, Tone};
use crate::loot::Namer;

/// A longer list of items is given as a count.
const MOST_LISTED: usize = 4;

pub fn words(content: &Content, event: &ItemEvent) -> (Tone, String) {
    use Tone::*;
    match event {
        ItemEvent::CameToItems { items, has_prize } => {
            let terms = if *has_prize {
                " Take from here, and the other prizes in this room vanish."
            } else {
                ""
            };
            (Plain, format!("You find {}.{terms}", listed(items)))
        }
        ItemEvent::Unlocked { key, spent } => {
            let end = match spent {
                None => "",
                Some(SpentKey::Carried) => ", and stays in the lock",
                Some(SpentKey::Unfound) => ", and its twin on this level crumbles",
            };
            (Plain, format!("The {} turns{end}.", key.kind))
        }
        ItemEvent::PickedUp { item, letter } => {
            (Plain, format!("You pick up {} ({letter}).", item.in_full))
        }
        ItemEvent::Bought { item, letter, cost } => {
            (Plain, format!("You buy {} ({letter}) for ${cost}.", item.in_full))
        }
        ItemEvent::Pocketed { coins, total } => (
            Plain,
            format!("You pocket {} ({total} in all).", text::counted(*coins as i64, "coin")),
        ),
        ItemEvent::Opened(chest) => (Plain, format!("You open the {}.", content.props[chest].name)),
        ItemEvent::Dropped(item) => (Plain, format!("You drop {}.", item.in_full)),
        ItemEvent::Strayed(item) => {
            (Plain, format!("The {} skitters off, to where it can be fetched.", item.kind))
        }
        ItemEvent::Spilled(item) => {
            (Warning, format!("You have no room for {}, and set it down.", item.in_full))
        }
        ItemEvent::LoadChanged(0) => (Good, "You can move freely again.".into()),
        ItemEvent::LoadChanged(grade) => (
            Warning,
            format!("You are {}, and slower.", content.rules().loot.load.grades[grade - 1]),
        ),
        ItemEvent::PutOn { item, is_weapon } => (
            Plain,
            format!("You {} the {}.", if *is_weapon { "wield" } else { "put on" }, item.singular),
        ),
        ItemEvent::TookOff { item, is_weapon } => (
            Plain,
            format!(
                "You {} the {}.",
                if *is_weapon { "put away" } else { "take off" },
                item.singular
            ),
        ),
        ItemEvent::Socketed { host, insert } => {
            (Good, format!("You set the {} in the {}.", insert.singular, host.singular))
        }
        ItemEvent::Pried(insert) => {
            (Plain, format!("You pry out the {}. Its socket breaks.", insert.singular))
        }
        ItemEvent::Used { item, verb } => (Plain, format!("You {verb} the {}.", item.singular)),
        ItemEvent::NothingHappened => (Quiet, "Nothing seems to happen.".into()),
        ItemEvent::RanOut(item) => (Warning, format!("The {} is spent.", item.kind)),
        ItemEvent::LearntKind { kind, look, is_deduced } => {
            let kind = &content.items[kind];
            let truth = Namer { content, knowledge: None }.with_article(kind, &kind.name);
            let words = if *is_deduced {
                format!("So the {look} must be {truth}.")
            } else {
                format!("The {look} is {truth}.")
            };
            (Story, words)
        }
        ItemEvent::LearntAffixes { item, quality, sockets } => {
            let sockets = match sockets {
                0 => String::new(),
                count => format!(", with {}", text::counted(*count as u32, "socket")),
            };
            (Story, format!("Now you know it: {}, {}{sockets}.", item.in_full, quality.name()))
        }
        ItemEvent::Transferred(from, to) => {
            (Good, format!("Your {} crumbles. You now have {}.", from.singular, to.in_full))
        }
        ItemEvent::Stirred(item) => (Warning, format!("Your {} stirs.", item.singular)),
        ItemEvent::FeltBeatitude { item, beatitude: Beatitude::Cursed, is_worn: true } => {
            (Bad, format!("The {} is cursed, and will not come off.", item.kind))
        }
        ItemEvent::FeltBeatitude { item, beatitude, is_worn } => {
            let tone = if *beatitude == Beatitude::Cursed { Bad } else { Good };
            let is = if *is_worn { "is" } else { "that you used was" };
            (tone, format!("The {} {is} {}.", item.kind, beatitude.name()))
        }
        ItemEvent::Reworked { items, .. } if items.is_empty() => {
            (Plain, "The power finds nothing to work on, and fades.".into())
        }
        ItemEvent::Reworked { change, items } => reworked(*change, items),
    }
}

fn reworked(change: GearChange, items: &[ItemMention]) -> (Tone, String) {
    let (tone, lead) = match change {
        GearChange::Identify => (Tone::Story, "You identify"),
        GearChange::DetectCurse => (Tone::Story, "You sense the nature of"),
        GearChange::Bless => (Tone::Good, "A warm light leaves you with"),
        GearChange::Uncurse => (Tone::Good, "No curse is left on"),
        GearChange::Curse => (Tone::Bad, "A chill leaves you with"),
        GearChange::Enchant => (Tone::Good, "You now have"),
        GearChange::Disenchant => (Tone::Bad, "You are left with"),
        GearChange::Recharge => (Tone::Good, "You recharge"),
    };
    (tone, format!("{lead} {}.", listed(items)))
}

fn listed(items: &[ItemMention]) -> String {
    match items.len() {
        ..=MOST_LISTED => {
            text::listed(&items.iter().map(|item| item.in_full.clone()).collect::<Vec<_>>())
        }
        count => format!("{count} things"),
    }
}
