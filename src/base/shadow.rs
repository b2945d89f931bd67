//! Field of view by symmetric shadowcasting.
//!
//! It sees exactly what bracket-lib's does, which a test holds, but needs no fractions or hash set.
//! That matters because every moving light casts one each turn.

use super::Pos;

/// Columns across for each row out, as a fraction whose second part is positive.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

struct Quadrant<'a, O, V> {
    origin: Pos,
    radius: i32,
    /// One row further out.
    outward: (i32, i32),
    is_opaque: &'a O,
    visit: &'a mut V,
}

/// Visits each cell that `origin` has a line to. A cell on a diagonal may be visited twice.
/// `is_opaque` must hold outside the map, whose nearest cells may be visited too.
pub fn field_of_view(
    origin: Pos,
    radius: i32,
    is_opaque: impl Fn(Pos) -> bool,
    mut visit: impl FnMut(Pos),
) {
    visit(origin);
    for outward in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        let mut quadrant =
            Quadrant { origin, radius, outward, is_opaque: &is_opaque, visit: &mut visit };
        quadrant.sweep(1, Slope(-1, 1), Slope(1, 1));
    }
}

impl<O: Fn(Pos) -> bool, V: FnMut(Pos)> Quadrant<'_, O, V> {
    /// The row that lies between two slopes, and then whatever shows through its gaps.
    fn sweep(&mut self, row: i32, mut from: Slope, to: Slope) {
        if row > self.radius {
            return;
        }
        let widest = (self.radius * (self.radius + 1) - row * row).isqrt();
        let first = (2 * row * from.0 + from.1).div_euclid(2 * from.1).max(-widest);
        let last = (-(to.1 - 2 * row * to.0).div_euclid(2 * to.1)).min(widest);
        let ((dx, dy), mut was_opaque) = (self.outward, None);
        for column in first..=last {
            let pos =
                self.origin.offset(dx * row + dy.abs() * column, dy * row + dx.abs() * column);
            let is_opaque = (self.is_opaque)(pos);
            // Open ground counts only if its middle is in the gap, which is what makes sight mutual.
            if is_opaque || (column * from.1 >= row * from.0 && column * to.1 <= row * to.0) {
                (self.visit)(pos);
            }
            let edge = Slope(2 * column - 1, 2 * row);
            match (was_opaque.replace(is_opaque), is_opaque) {
                (Some(true), false) => from = edge,
                (Some(false), true) => self.sweep(row + 1, from, edge),
                _ => {}
            }
        }
        if was_opaque == Some(false) {
            self.sweep(row + 1, from, to);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use bracket_lib::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};

    use super::*;
    use crate::base::{Grid, Seed, Size};

    struct Pillars(Grid<bool>);

    impl BaseMap for Pillars {
        fn is_opaque(&self, index: usize) -> bool {
            self.0.values()[index]
        }
    }

    impl Algorithm2D for Pillars {
        fn dimensions(&self) -> Point {
            Point::new(self.0.size().width, self.0.size().height)
        }
    }

    impl Pillars {
        fn scattered(percent: i32) -> Self {
            let mut dice = Seed::from(1).stream(percent);
            Self(Grid::from_fn(Size::new(18, 18), |_| dice.percent(percent)))
        }

        fn seen_from(&self, origin: Pos, radius: i32) -> BTreeSet<Pos> {
            let mut seen = BTreeSet::new();
            field_of_view(
                origin,
                radius,
                |pos| self.0.get(pos) != Some(&false),
                |pos| _ = seen.insert(pos),
            );
            seen.retain(|&pos| self.0.get(pos).is_some());
            seen
        }
    }

    #[test]
    fn it_sees_what_bracket_lib_sees() {
        for (percent, radius) in [(5, 30), (10, 6), (22, 12), (40, 3), (10, 0)] {
            let map = Pillars::scattered(percent);
            for origin in map.0.bounds().cells() {
                let theirs = FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(
                    Point::new(origin.x, origin.y),
                    radius,
                    &map,
                );
                let theirs: BTreeSet<Pos> =
                    theirs.into_iter().map(|p| Pos::new(p.x, p.y)).collect();
                assert_eq!(map.seen_from(origin, radius), theirs);
            }
        }
    }

    #[test]
    fn whoever_can_be_seen_can_see_back() {
        let map = Pillars::scattered(22);
        let fields = Grid::from_fn(map.0.size(), |pos| map.seen_from(pos, 12));
        let mut pairs = 0;
        for (from, field) in fields.iter().filter(|&(pos, _)| !map.0[pos]) {
            for &to in field.iter().filter(|&&pos| !map.0[pos]) {
                assert!(fields[to].contains(&from), "{from:?} sees {to:?} but not the reverse");
                pairs += 1;
            }
        }
        assert!(pairs > 5_000);
    }
}
