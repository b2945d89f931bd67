//! Caves dug by walkers who stagger at random.

use crate::base::{Direction, Pos, Rect};
use crate::content::WalkStyle;
use crate::mapgen::Draft;

/// How one walker behaves.
#[derive(Clone, Copy)]
pub struct Walker {
    pub steps: i32,
    /// The chance, in percent, of keeping straight on.
    pub momentum: i32,
    pub brush: i32,
    pub is_mirrored: bool,
}

pub fn wander(draft: &mut Draft, style: WalkStyle, open_percent: i32) {
    let (steps, momentum, brush) = match style {
        WalkStyle::Open => (900, 25, 1),
        WalkStyle::Halls => (220, 30, 1),
        WalkStyle::Winding => (70, 60, 1),
        WalkStyle::Wide => (50, 65, 2),
        WalkStyle::Symmetric => (60, 55, 2),
    };
    let walker = Walker { steps, momentum, brush, is_mirrored: style == WalkStyle::Symmetric };
    let interior = draft.interior();
    let centre = draft.interior().centre();
    let wanted = interior.size().area() * open_percent / 100;
    let mut left = wanted;
    // A walker may dig nothing, so their number is bounded too.
    for _ in 0..wanted {
        let start = match style {
            WalkStyle::Open => draft.sample(|d, pos| d.is_passable(pos)).unwrap_or(centre),
            _ => draft
                .sample(|d, pos| Rect::around(pos, 2).cells().all(|p| !d.is_passable(p)))
                .unwrap_or(centre),
        };
        left -= stagger(draft, start, walker);
        if left <= 0 {
            break;
        }
    }
}

/// Returns how many cells the walker opened.
pub fn stagger(draft: &mut Draft, mut pos: Pos, walker: Walker) -> i32 {
    let interior = draft.interior();
    let mut dug = 0;
    let mut heading = draft.layout.one_of(Direction::CARDINAL);
    for _ in 0..walker.steps {
        for cell in Rect::new(pos.x, pos.y, walker.brush, walker.brush).cells() {
            dug += paint(draft, cell, walker.is_mirrored);
        }
        if !draft.layout.percent(walker.momentum) || !interior.contains(pos + heading) {
            // Cells are twice as tall as wide, so sideways is favoured to make round-looking caves.
            use Direction::*;
            heading = draft.layout.one_of([North, South, East, West, East, West]);
        }
        if interior.contains(pos + heading) {
            pos = pos + heading;
        }
    }
    dug
}

/// Carves a cell, and perhaps its mirror image. Returns how many were new.
pub fn paint(draft: &mut Draft, pos: Pos, is_mirrored: bool) -> i32 {
    let image = Pos::new(draft.size().width - 1 - pos.x, pos.y);
    i32::from(draft.carve(pos)) + i32::from(is_mirrored && draft.carve(image))
}
