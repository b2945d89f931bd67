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

    /// How near the edge the player may be put, to make room for a foe.
    const LEAST_MARGIN: i32 = 3;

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

    /// Moved to take in as many of the `foes` as fit, with the first of them preferred.
    pub fn taking_in(mut self, hero: Pos, foes: impl IntoIterator<Item = Pos>, pane: Size) -> Self {
        let shows = |camera: Self, pos: Pos| camera.to_screen(pos, Rect::of(pane)).is_some();
        let margin = Self::LEAST_MARGIN;
        let mut kept = vec![hero.offset(-margin, -margin), hero.offset(margin, margin)];
        for foe in foes {
            let moved = if shows(self, foe) { self } else { self.showing(foe, pane) };
            if kept.iter().all(|&pos| shows(moved, pos) || !shows(self, pos)) {
                self = moved;
                kept.push(foe);
            }
        }
        self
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

#[cfg(test)]
mod tests {
    use super::*;

    const PANE: Size = Size::new(56, 19);
    const HERO: Pos = Pos::new(30, 30);

    /// Which of the foes are shown, when each is this many rows below a player who starts on row 12.
    fn shown(rows: &[i32]) -> Vec<bool> {
        let foes = || rows.iter().map(|&row| HERO.offset(0, row));
        let camera = Camera(HERO.offset(-28, -12)).taking_in(HERO, foes(), PANE);
        assert!(camera.to_screen(HERO, Rect::of(PANE)).is_some_and(|at| (3..16).contains(&at.y)));
        foes().map(|foe| camera.to_screen(foe, Rect::of(PANE)).is_some()).collect()
    }

    #[test]
    fn a_foe_past_the_edge_is_brought_in_but_not_at_the_cost_of_a_nearer_one_or_the_player() {
        assert_eq!(shown(&[8]), [true]);
        assert_eq!(shown(&[-7, 9]), [true, true]);
        assert_eq!(shown(&[-9, 12]), [true, false]);
        assert_eq!(shown(&[17]), [false]);
    }
}
