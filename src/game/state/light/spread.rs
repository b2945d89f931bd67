//! The directions in which a light shines.

use crate::base::{Direction, Pos};
use crate::content::LampShape;

/// All round, unless a lens has shaped it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spread {
    shape: Option<LampShape>,
    /// One step the way that a cone points.
    facing: (i32, i32),
}

impl Spread {
    pub const ROUND: Self = Self { shape: None, facing: (0, 0) };

    pub fn of(shape: Option<LampShape>, facing: Option<Direction>) -> Self {
        let step = Pos::new(0, 0) + facing.unwrap_or(Direction::East);
        let is_cone = shape == Some(LampShape::Cone);
        Self { shape, facing: if is_cone { (step.x, step.y) } else { (0, 0) } }
    }

    pub fn covers(self, origin: Pos, pos: Pos) -> bool {
        let (dx, dy) = (pos.x - origin.x, pos.y - origin.y);
        match self.shape {
            None => true,
            Some(LampShape::Ring) => origin.steps_to(pos) > 1,
            Some(LampShape::Star) => dx == 0 || dy == 0 || dx.abs() == dy.abs(),
            Some(LampShape::Cone) => {
                let (ahead_x, ahead_y) = self.facing;
                dx * ahead_x + dy * ahead_y >= (dx * ahead_y - dy * ahead_x).abs()
            }
        }
    }
}
