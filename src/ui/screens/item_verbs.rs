//! Which verbs apply to an item, and the word for each.

use crate::content::Slot;
use crate::game::{ItemView, View};
use crate::ui::keys::Verb;

/// The verbs in the order in which an item's page offers them.
pub fn all(item: &ItemView) -> impl Iterator<Item = Verb> {
    let rest =
        [Verb::Equip, Verb::Insert, Verb::Pry, Verb::Transfer, Verb::Call, Verb::Throw, Verb::Drop];
    item.verb.map(Verb::Use).into_iter().chain(rest)
}

pub fn suits(verb: Verb, item: &ItemView, view: &View) -> bool {
    match verb {
        Verb::Use(verb) => item.verb == Some(verb),
        Verb::Equip => item.slot.is_some(),
        Verb::Insert => item.kind.is_some_and(|kind| !kind.fits.is_empty()),
        Verb::Pry => !view.inserts(item).is_empty(),
        Verb::Transfer => view.transferable(item) > 0,
        Verb::Call => item.kind.is_none(),
        Verb::Throw => item.worn.is_none(),
        Verb::Drop => true,
        _ => false,
    }
}

pub fn word(verb: Verb, item: Option<&ItemView>) -> &'static str {
    match verb {
        Verb::Use(verb) => verb.name(),
        Verb::Equip => item.map_or("wield, wear or take off", equip_word),
        Verb::Insert => "insert",
        Verb::Pry => "pry at",
        Verb::Transfer => "move enchantment from",
        Verb::Art(_) => "do it",
        Verb::Call => "name",
        Verb::Fire => "fire",
        Verb::Cast => "cast",
        Verb::Throw => "throw",
        Verb::Drop => "drop",
        _ => verb.name(),
    }
}

fn equip_word(item: &ItemView) -> &'static str {
    match (item.slot, item.worn) {
        (Some(Slot::Weapon), None) => "wield",
        (Some(Slot::Weapon), Some(_)) => "put away",
        (_, None) => "wear",
        (_, Some(_)) => "take off",
    }
}
