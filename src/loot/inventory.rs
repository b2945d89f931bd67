//! A pack of items, each under a letter that stays the same for as long as it is held.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Item;
use crate::content::{Check, Checked, Content, ItemId, Slot};

/// A place in a pack, `a` to `z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char")]
pub struct Letter(char);

impl Letter {
    pub(crate) fn as_char(self) -> char {
        self.0
    }
}

impl TryFrom<char> for Letter {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        letter.is_ascii_lowercase().then_some(Self(letter)).ok_or("a pack letter is a to z")
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub letter: Letter,
    pub item: Item,
    /// Equipped items keep their place in the pack, so taking one off always has room.
    pub worn: Option<Slot>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory(Vec<Held>);

impl Inventory {
    pub const CAPACITY: usize = 26;

    /// In the order of their letters.
    pub fn iter(&self) -> std::slice::Iter<'_, Held> {
        self.0.iter()
    }

    pub fn get(&self, letter: Letter) -> Option<&Held> {
        self.iter().find(|held| held.letter == letter)
    }

    pub fn find(&self, id: &ItemId) -> Option<Letter> {
        self.iter().find(|held| held.item.id == *id).map(|held| held.letter)
    }

    fn get_mut(&mut self, letter: Letter) -> Option<&mut Held> {
        self.0.iter_mut().find(|held| held.letter == letter)
    }

    pub fn worn(&self, slot: Slot) -> Option<&Held> {
        self.iter().find(|held| held.worn == Some(slot))
    }

    /// Moves in as much of `item` as fits, and returns the last letter that took any.
    /// What does not fit stays in `item`, whose count is otherwise left at zero.
    pub fn add(&mut self, item: &mut Item, content: &Content) -> Option<Letter> {
        let mut taker = None;
        for held in &mut self.0 {
            let before = item.count;
            held.item.absorb(item, content);
            if item.count < before {
                taker = Some(held.letter);
            }
        }
        let free = ('a'..='z').map(Letter).find(|&letter| self.get(letter).is_none());
        if let Some(letter) = free.filter(|_| item.count > 0) {
            let whole = Item { count: std::mem::take(&mut item.count), ..item.clone() };
            self.0.push(Held { letter, item: whole, worn: None });
            self.0.sort_by_key(|held| held.letter);
            taker = Some(letter);
        }
        taker
    }

    /// Takes out up to `count` units; `None` if that is none at all.
    pub fn remove(&mut self, letter: Letter, count: u32) -> Option<Item> {
        let held = self.get_mut(letter).filter(|_| count > 0)?;
        let taken = Item { count: count.min(held.item.count), ..held.item.clone() };
        held.item.count -= taken.count;
        self.0.retain(|held| held.item.count > 0);
        Some(taken)
    }

    /// Puts an item on, taking off whatever was in its slot, or with `None` takes it off.
    pub fn wear(&mut self, letter: Letter, slot: Option<Slot>) {
        for held in &mut self.0 {
            if held.letter == letter {
                held.worn = slot;
            } else if held.worn == slot {
                held.worn = None;
            }
        }
    }

    /// Changes an item where it is.
    pub fn alter(&mut self, letter: Letter, change: impl FnOnce(&mut Item)) {
        if let Some(held) = self.get_mut(letter) {
            change(&mut held.item);
        }
    }
}

impl Checked for Inventory {
    fn check(&self, check: &mut Check) {
        self.iter().for_each(|held| held.item.check(check));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::Seed;

    proptest! {
        #[test]
        fn no_unit_or_charge_is_made_or_lost(
            steps in prop::collection::vec((any::<bool>(), 0..200_usize, 0..12_u32), 0..150),
        ) {
            let content = Content::embedded();
            let defs: Vec<_> = content.items.iter().collect();
            let mut stream = Seed::from(1).stream("test");
            let context = crate::loot::Context::at(&content, Default::default());
            let mut pack = Inventory::default();
            let (mut units, mut charges) = (0, 0);
            for (is_adding, which, count) in steps {
                if is_adding {
                    let mut item = Item::found(&content, defs[which % defs.len()], &context, &mut stream);
                    let offered = item.count;
                    pack.add(&mut item, &content);
                    units += offered - item.count;
                    charges += (offered - item.count) * item.charges;
                } else if let Some(item) = pack.remove(Letter((b'a' + which as u8 % 26).into()), count) {
                    units -= item.count;
                    charges -= item.count * item.charges;
                }
                prop_assert_eq!(pack.iter().map(|held| held.item.count).sum::<u32>(), units);
                prop_assert_eq!(pack.iter().map(|held| held.item.charges).sum::<u32>(), charges);
                prop_assert!(pack.iter().len() <= Inventory::CAPACITY);
            }
        }
    }
}
