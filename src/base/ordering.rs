//! Stable sorting in little code. `sort_by` is compiled afresh for each caller, and a hundred copies
//! of it were a twentieth of the browser's download.

use std::cmp::Ordering;

/// The same results as `sort`, `sort_by` and `sort_by_key`, with one copy of the sort for all.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// The rules do this many times a turn, so outside the browser it has a copy of its own.
    fn order(&mut self)
    where
        T: Ord;

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = sorted_places(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(sources, &mut |a, b| self.swap(a, b));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        if cfg!(target_arch = "wasm32") { self.order_by(T::cmp) } else { self.sort() }
    }
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Brings to each place what is at its source, one cycle at a time.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_agrees_with_the_standard_sort_on_ties_too(mut ours: Vec<(u8, u32)>) {
            let mut standard = ours.clone();
            standard.sort_by_key(|pair| pair.0 % 8);
            ours.order_by_key(|pair| pair.0 % 8);
            prop_assert_eq!(ours, standard);
        }
    }
}
