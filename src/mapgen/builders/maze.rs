//! Mazes, by depth-first search.

use crate::base::{Direction, Grid, Pos, Rect, Size};
use crate::content::Terrain;
use crate::mapgen::Draft;

/// Passages look square on screen if they are twice as wide as they are tall.
pub fn fill(draft: &mut Draft, width: i32) {
    carve(draft, Size::new(2 * width - 1, width), draft.floor, |_, _| true);
}

/// Digs a maze through each group of junctions that `allows`. Every passage is `bore` in section.
pub fn carve(draft: &mut Draft, bore: Size, floor: Terrain, allows: impl Fn(&Draft, Rect) -> bool) {
    let pitch = Size::new(bore.width + 1, bore.height + 1);
    let lattice =
        Size::new((draft.size().width - 1) / pitch.width, (draft.size().height - 1) / pitch.height);
    let junction = |node: Pos| {
        Rect::new(1 + node.x * pitch.width, 1 + node.y * pitch.height, bore.width, bore.height)
    };
    let mut is_waiting = Grid::from_fn(lattice, |node| allows(draft, junction(node)));
    for root in is_waiting.bounds().cells() {
        if !is_waiting[root] {
            continue;
        }
        is_waiting[root] = false;
        let mut trail = vec![root];
        while let Some(&node) = trail.last() {
            let ways: Vec<Direction> = Direction::CARDINAL
                .into_iter()
                .filter(|&way| is_waiting.get(node + way) == Some(&true))
                .collect();
            let Some(&way) = draft.layout.pick(&ways) else {
                trail.pop();
                continue;
            };
            is_waiting[node + way] = false;
            trail.push(node + way);
            for pos in junction(node).spanning(junction(node + way)).cells() {
                draft.set(pos, floor);
            }
        }
    }
}
