//! Random streams. They draw only fixed-width integers, so wasm and native agree.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Direction, Pos, Rect};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub(super) fn new(bits: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(bits))
    }

    /// A new stream, after which this one is the same however much the new one is used.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    /// The next 64 bits, without drawing them.
    pub fn peek(&self) -> u64 {
        self.0.clone().random()
    }

    /// Uniform over `low..=high`; `low` if that is empty.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0.random_range(low..=high.max(low))
    }

    /// Uniform over `0..bound`; 0 if that is empty.
    pub fn below(&mut self, bound: i64) -> i64 {
        self.0.random_range(0..bound.max(1))
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(1, 100) <= chance
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.index(choices.len()))
    }

    /// One of a fixed set, which unlike a slice cannot be empty.
    pub fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.index(N)]
    }

    pub fn cell_in(&mut self, area: Rect) -> Pos {
        Pos::new(self.between(area.left, area.right()), self.between(area.top, area.bottom()))
    }

    /// Endless random 4-way steps, at two bits each, for walks that take millions.
    pub fn steps(mut self) -> impl Iterator<Item = Direction> {
        std::iter::repeat_with(move || self.0.random::<u64>()).flat_map(|bits| {
            (0..32).map(move |n| Direction::CARDINAL[(bits >> (2 * n)) as usize & 3])
        })
    }

    /// Removes one choice, so that it cannot be drawn again.
    pub fn take<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        if choices.is_empty() {
            return None;
        }
        Some(choices.swap_remove(self.index(choices.len())))
    }

    /// Returns `None` when no choice has any weight.
    pub fn pick_weighted<T>(
        &mut self,
        choices: impl Iterator<Item = (T, u32)> + Clone,
    ) -> Option<T> {
        let total: u64 = choices.clone().map(|(_, weight)| u64::from(weight)).sum();
        let ticket = self.0.random_range(0..total.max(1));
        let mut passed = 0;
        for (choice, weight) in choices {
            passed += u64::from(weight);
            if ticket < passed {
                return Some(choice);
            }
        }
        None
    }

    fn index(&mut self, length: usize) -> usize {
        self.0.random_range(0..length.max(1) as u32) as usize
    }
}

#[cfg(test)]
mod tests {
    use crate::base::Seed;

    /// If an update of `rand` changes these, every seed gives a different game.
    #[test]
    fn draws_are_pinned() {
        let mut stream = Seed::from(1).stream("combat");
        assert_eq!([(); 5].map(|()| stream.between(1, 1000)), [351, 193, 368, 615, 66]);
    }

    #[test]
    fn purposes_get_different_streams() {
        let draw = |purpose| Seed::from(1).stream(purpose).between(0, i32::MAX);
        assert_ne!(draw("combat"), draw("minds"));
    }

    #[test]
    fn picks_follow_their_weights() {
        let mut stream = Seed::from(2).stream("weights");
        let mut counts = [0_i32; 3];
        for _ in 0..8_000 {
            counts[stream.pick_weighted([(0, 3), (1, 0), (2, 1)].into_iter()).unwrap()] += 1;
        }
        assert!((counts[0] - 6_000).abs() < 150 && counts[1] == 0, "{counts:?}");
        assert_eq!(stream.pick_weighted([("none", 0)].into_iter()), None);
    }
}
