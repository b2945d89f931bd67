//! A pack of stacks, each under a letter that stays the same for as long as it is held, and a purse.
//! Whatever it cannot take is handed back, so that no unit is ever lost.

use serde::{Deserialize, Serialize};

use super::{Item, Letter, Socket, Stack};
use crate::content::{Check, Checked, Content, ItemId, Slot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub letter: Letter,
    pub stack: Stack,
    /// Equipped items keep their place in the pack, so taking one off always has room.
    pub worn: Option<Slot>,
}

impl Held {
    pub fn item(&self) -> &Item {
        self.stack.top()
    }
}

/// One change to an inventory, with the value before and after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Place { what: Changed, old: Option<Held>, new: Option<Held> },
    Purse { old: u64, new: u64 },
}

/// What it is about one letter that has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    Added,
    Removed,
    Count,
    /// It was put on, or taken off.
    Wearing,
    Sockets,
    /// Its enchantment, beatitude or charges, or what is known of it.
    Details,
}

impl Changed {
    fn between(old: Option<&Held>, new: Option<&Held>) -> Self {
        match (old, new) {
            (None, _) => Self::Added,
            (_, None) => Self::Removed,
            (Some(old), Some(new)) if old.stack.count() != new.stack.count() => Self::Count,
            (Some(old), Some(new)) if old.worn != new.worn => Self::Wearing,
            (Some(old), Some(new)) if old.item().sockets != new.item().sockets => Self::Sockets,
            (Some(_), Some(_)) => Self::Details,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inventory {
    places: Vec<Held>,
    coins: u64,
    #[serde(skip)]
    changes: Vec<Change>,
}

impl Inventory {
    pub const CAPACITY: usize = Letter::COUNT;

    /// In the order of their letters.
    pub fn iter(&self) -> std::slice::Iter<'_, Held> {
        self.places.iter()
    }

    pub fn get(&self, letter: Letter) -> Option<&Held> {
        self.iter().find(|held| held.letter == letter)
    }

    pub fn find(&self, id: &ItemId) -> Option<Letter> {
        self.iter().find(|held| held.item().id == *id).map(|held| held.letter)
    }

    pub fn count(&self, id: &ItemId) -> u32 {
        self.iter().filter(|held| held.item().id == *id).map(|held| held.stack.count()).sum()
    }

    pub fn all_worn(&self) -> impl Iterator<Item = &Held> {
        self.iter().filter(|held| held.worn.is_some())
    }

    pub fn coins(&self) -> u64 {
        self.coins
    }

    /// All that has happened since this was last called, in order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Moves in as much as fits. Returns the last letter that took any, and what is left over.
    pub fn add(&mut self, stack: Stack, content: &Content) -> (Option<Letter>, Option<Stack>) {
        if content.items[&stack.top().id].currency {
            self.earn(stack.count().into());
            return (None, None);
        }
        let kin: Vec<Letter> = self
            .iter()
            .filter(|held| held.item().id == stack.top().id)
            .map(|held| held.letter)
            .collect();
        let mut taker = None;
        let mut left = stack;
        for letter in kin {
            let offered = left.count();
            let Some(rest) = self.merge_into(letter, left, content) else {
                return (Some(letter), None);
            };
            if rest.count() < offered {
                taker = Some(letter);
            }
            left = rest;
        }
        match Letter::all().find(|&letter| self.get(letter).is_none()) {
            Some(letter) => {
                self.set(letter, Some(Held { letter, stack: left, worn: None }));
                (Some(letter), None)
            }
            None => (taker, Some(left)),
        }
    }

    /// Takes out up to `count` units, splitting the stack if need be. `None` if that is none at all.
    pub fn remove(&mut self, letter: Letter, count: u32) -> Option<Stack> {
        let held = self.get(letter)?.clone();
        let (taken, rest) = held.stack.parted(count);
        self.set(letter, rest.map(|stack| Held { stack, letter, worn: held.worn }));
        taken
    }

    /// Moves what fits from one letter to another, and leaves the rest.
    pub fn merge(&mut self, from: Letter, into: Letter, content: &Content) {
        if from != into
            && let Some(held) = self.get(from).cloned()
        {
            let rest = self.merge_into(into, held.stack, content);
            self.set(from, rest.map(|stack| Held { stack, letter: from, worn: held.worn }));
        }
    }

    /// Changes every unit under a letter. Those that no longer look alike move to other letters,
    /// and any that there is no room for are returned.
    #[must_use]
    pub fn alter(
        &mut self,
        letter: Letter,
        change: impl FnMut(&mut Item),
        content: &Content,
    ) -> Vec<Stack> {
        let Some(mut held) = self.get(letter).cloned() else { return Vec::new() };
        let unlike = held.stack.alter(change, content);
        self.set(letter, Some(held));
        unlike.into_iter().filter_map(|stack| self.add(stack, content).1).collect()
    }

    /// Brings together the stacks that have come to look alike.
    pub fn tidy(&mut self, content: &Content) {
        let kinds: Vec<(Letter, ItemId)> =
            self.iter().map(|held| (held.letter, held.item().id.clone())).collect();
        for (index, (from, id)) in kinds.iter().enumerate() {
            for (into, _) in kinds[..index].iter().filter(|(_, earlier)| earlier == id) {
                self.merge(*from, *into, content);
            }
        }
    }

    /// The worn items that would have to come off for this one.
    pub fn displaced_by(&self, item: &Item, content: &Content) -> Vec<&Held> {
        let equip = |item: &Item| content.items[&item.id].equip.as_ref();
        let clashes = |held: &&Held| {
            equip(item).zip(equip(held.item())).is_some_and(|(a, b)| a.clashes_with(b))
        };
        self.all_worn().filter(clashes).collect()
    }

    /// Puts an item on, takes off whatever it displaces, and returns the letters of those.
    pub fn wear(&mut self, letter: Letter, content: &Content) -> Vec<Letter> {
        let Some(held) = self.get(letter).cloned() else { return Vec::new() };
        let rivals: Vec<Letter> =
            self.displaced_by(held.item(), content).iter().map(|rival| rival.letter).collect();
        for &rival in &rivals {
            self.take_off(rival);
        }
        let worn = content.items[&held.item().id].equip.as_ref().map(|equip| equip.slot);
        self.set(letter, Some(Held { worn, ..held }));
        rivals
    }

    pub fn take_off(&mut self, letter: Letter) {
        self.set(letter, self.get(letter).cloned().map(|held| Held { worn: None, ..held }));
    }

    /// Puts one unit of `insert` in the first socket of `host` that takes it. False if none does.
    pub fn socket(&mut self, host: Letter, insert: Letter, content: &Content) -> bool {
        let (Some(host_held), Some(insert_held)) = (self.get(host), self.get(insert)) else {
            return false;
        };
        let Some(index) = host_held.item().socket_for(insert_held.item(), content) else {
            return false;
        };
        let Some(unit) = self.remove(insert, 1) else { return false };
        self.set_socket(host, index, &Socket::Filled(Box::new(unit.top().clone())), content);
        true
    }

    /// Takes an insert out, which breaks its socket.
    pub fn pry(&mut self, host: Letter, index: usize, content: &Content) -> Option<Stack> {
        let insert = self.get(host)?.item().sockets.get(index)?.insert()?.clone();
        self.set_socket(host, index, &Socket::Broken, content);
        Some(insert.into())
    }

    pub fn earn(&mut self, coins: u64) {
        self.set_coins(self.coins.saturating_add(coins));
    }

    /// Buys `count` units from `seller`: all of them, or with too few coins or too little room, none.
    /// Returns their letter.
    pub fn buy(
        &mut self,
        seller: &mut Self,
        ware: Letter,
        count: u32,
        each: u64,
        content: &Content,
    ) -> Option<Letter> {
        let (Some(goods), _) = seller.get(ware)?.stack.clone().parted(count) else { return None };
        let cost = each.checked_mul(count.into())?;
        if goods.count() != count || cost > self.coins {
            return None;
        }
        // The goods are tried in a copy of the pack first, so that a sale is never left half done.
        let (Some(_), None) = self.clone().add(goods, content) else { return None };
        self.set_coins(self.coins - cost);
        seller.earn(cost);
        self.add(seller.remove(ware, count)?, content).0
    }

    fn merge_into(&mut self, letter: Letter, stack: Stack, content: &Content) -> Option<Stack> {
        let Some(mut held) = self.get(letter).cloned() else { return Some(stack) };
        let rest = held.stack.merge(stack, content);
        self.set(letter, Some(held));
        rest
    }

    /// What has sockets does not stack, so nothing can come loose.
    fn set_socket(&mut self, host: Letter, index: usize, socket: &Socket, content: &Content) {
        _ = self.alter(host, |item| item.sockets[index] = socket.clone(), content);
    }

    /// Every change to a letter passes through here.
    fn set(&mut self, letter: Letter, new: Option<Held>) {
        let place = self.places.partition_point(|held| held.letter < letter);
        let old = if self.get(letter).is_some() { Some(self.places.remove(place)) } else { None };
        if let Some(held) = &new {
            self.places.insert(place, held.clone());
        }
        if old != new {
            let what = Changed::between(old.as_ref(), new.as_ref());
            self.changes.push(Change::Place { what, old, new });
        }
    }

    fn set_coins(&mut self, new: u64) {
        let old = std::mem::replace(&mut self.coins, new);
        if old != new {
            self.changes.push(Change::Purse { old, new });
        }
    }
}

impl Checked for Inventory {
    fn check(&self, check: &mut Check) {
        for held in self.iter() {
            held.stack.check(check);
        }
        check.require(
            self.places.is_sorted_by(|a, b| a.letter < b.letter),
            "places",
            "a pack's letters are out of order",
        );
    }
}
