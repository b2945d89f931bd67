//! Items that look alike, held as one.

use serde::{Deserialize, Serialize};

use super::{Item, Lens};
use crate::content::{Check, Checked, Content};

/// Never empty. Its lots may differ in ways that the player has not learnt. They stay in the order
/// in which they came, since gathering like with like would let the first one used tell of the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack(Vec<Item>);

impl From<Item> for Stack {
    fn from(item: Item) -> Self {
        Self(vec![item])
    }
}

impl Stack {
    /// The lot that the next unit comes from.
    pub fn top(&self) -> &Item {
        &self.0[0]
    }

    /// The lot that the whole is named for, so that the name claims no more than is known of every unit.
    pub fn least_known(&self) -> &Item {
        self.0.iter().find(|lot| !lot.known.beatitude).unwrap_or(self.top())
    }

    pub fn lots(&self) -> &[Item] {
        &self.0
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|lot| lot.count).sum()
    }

    pub fn weight(&self, content: &Content) -> i64 {
        self.0.iter().map(|lot| i64::from(lot.weight(content)) * i64::from(lot.count)).sum()
    }

    /// Takes the first `count` units. `None`, and no change, unless that leaves some on each side.
    pub fn split(&mut self, count: u32) -> Option<Self> {
        if count == 0 || count >= self.count() {
            return None;
        }
        let mut taken = Vec::new();
        let mut wanted = count;
        while wanted > 0 {
            let moved = wanted.min(self.0[0].count);
            taken.push(Item { count: moved, ..self.0[0].clone() });
            wanted -= moved;
            self.0[0].count -= moved;
            self.0.retain(|lot| lot.count > 0);
        }
        Some(Self(taken))
    }

    /// Up to `count` units, and the rest.
    pub fn parted(mut self, count: u32) -> (Option<Self>, Option<Self>) {
        match self.split(count) {
            Some(first) => (Some(first), Some(self)),
            None if count == 0 => (None, Some(self)),
            None => (Some(self), None),
        }
    }

    /// Takes in as much of `other` as looks alike and fits, and returns the rest.
    pub fn merge(&mut self, other: Self, content: &Content) -> Option<Self> {
        let room = content.items[&self.top().id].stack_limit().saturating_sub(self.count());
        let looks_alike = self.top().matches(other.top(), Lens::Knowledge, content);
        let (moved, rest) = other.parted(if looks_alike { room } else { 0 });
        let Some(moved) = moved else { return rest };
        for mut lot in moved.0 {
            if let Some(last) = self.0.last_mut() {
                last.absorb(&mut lot, content);
            }
            if lot.count > 0 {
                self.0.push(lot);
            }
        }
        rest
    }

    /// Changes each lot, and returns those that then look different from the first.
    pub(super) fn alter(
        &mut self,
        mut change: impl FnMut(&mut Item),
        content: &Content,
    ) -> Vec<Self> {
        for lot in &mut self.0 {
            change(lot);
        }
        let others = self.0.split_off(1);
        others.into_iter().filter_map(|lot| self.merge(lot.into(), content)).collect()
    }
}

impl Checked for Stack {
    fn check(&self, check: &mut Check) {
        const MOST_UNITS: u64 = 1_000_000;
        self.0.check(check);
        let units: u64 = self.0.iter().map(|lot| u64::from(lot.count)).sum();
        let is_sound = (1..=MOST_UNITS).contains(&units) && self.0.iter().all(|lot| lot.count > 0);
        check.require(is_sound, "count", "a stack has an impossible count");
    }
}
