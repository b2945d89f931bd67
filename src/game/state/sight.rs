//! The cells that the player has a line to. Lines are symmetric, so these also have one back.

use bracket_lib::prelude::{FieldOfViewAlg, Point};

use super::Level;
use crate::base::{Grid, Pos};

/// Longer than a normal level is wide.
const FARTHEST: i32 = 90;

#[derive(Default)]
pub struct Sight {
    origin: Option<Pos>,
    changes_seen: u32,
    has_line: Grid<bool>,
    /// The same cells as a list, in no fixed order.
    cells: Vec<Pos>,
}

impl Sight {
    pub fn has_line(&self, pos: Pos) -> bool {
        self.has_line.get(pos) == Some(&true)
    }

    /// In no fixed order, so no rule may depend on that.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// Casts the lines again if the player has moved, or what blocks them has changed.
    pub fn update(&mut self, level: &Level, origin: Pos) {
        let changes_seen = level.changes.to_lines;
        if (self.origin, self.changes_seen) == (Some(origin), changes_seen) {
            return;
        }
        let field = FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(
            Point::new(origin.x, origin.y),
            FARTHEST,
            level,
        );
        let cells: Vec<Pos> = field.into_iter().map(|Point { x, y }| Pos::new(x, y)).collect();
        let mut has_line = Grid::filled(level.size(), false);
        for &pos in &cells {
            has_line[pos] = true;
        }
        *self = Self { origin: Some(origin), changes_seen, has_line, cells };
    }
}
