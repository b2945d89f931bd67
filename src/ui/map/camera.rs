//! Which part of the level the map pane shows.

use crate::base::{Pos, Rect, Size};

/// The cell of the level in the pane's top left corner.
///
/// It jumps only when the player nears an edge, so that most steps redraw little.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Camera(pub Pos);

impl Camera {
    /// How near the edge the player may come: far enough to show all that the lamp lights.
    const MARGIN: Size = Size::new(12, 6);

    pub fn centred(at: Pos, level: Size, pane: Size) -> Self {
        Self(Pos::new(
            centre(at.x, pane.width, level.width),
            centre(at.y, pane.height, level.height),
        ))
    }

    pub fn following(self, at: Pos, level: Size, pane: Size) -> Self {
        let Self(centred) = Self::centred(at, level, pane);
        let axis = |now: i32, centred: i32, at: i32, pane: i32, level: i32, margin: i32| {
            let is_comfortable = (margin..pane - margin).contains(&at.saturating_sub(now));
            if is_comfortable && pane < level { now } else { centred }
        };
        Self(Pos::new(
            axis(self.0.x, centred.x, at.x, pane.width, level.width, Self::MARGIN.width),
            axis(self.0.y, centred.y, at.y, pane.height, level.height, Self::MARGIN.height),
        ))
    }

    /// Moved as little as will bring `pos` into the pane.
    pub fn showing(self, pos: Pos, pane: Size) -> Self {
        let axis = |now: i32, at: i32, pane: i32| now.clamp(at + 2 - pane, at - 1);
        Self(Pos::new(axis(self.0.x, pos.x, pane.width), axis(self.0.y, pos.y, pane.height)))
    }

    pub fn to_level(self, on_screen: Pos, pane: Rect) -> Pos {
        on_screen.offset(self.0.x - pane.left, self.0.y - pane.top)
    }

    pub fn to_screen(self, pos: Pos, pane: Rect) -> Option<Pos> {
        let on_screen = pos.offset(pane.left - self.0.x, pane.top - self.0.y);
        pane.contains(on_screen).then_some(on_screen)
    }
}

/// A level that fits is shown whole. One that does not may scroll a little past its own edge.
fn centre(at: i32, pane: i32, level: i32) -> i32 {
    let spare = level - pane;
    let slack = (level - pane).min(pane / 3);
    if spare <= 0 { spare / 2 } else { (at - pane / 2).clamp(-slack, spare + slack) }
}
