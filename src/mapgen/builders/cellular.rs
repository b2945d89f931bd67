//! Caves grown by a cellular automaton.

use crate::base::Grid;
use crate::mapgen::Draft;

/// Starts from noise. Each round, a cell follows the majority of its 3×3 block.
pub fn grow(draft: &mut Draft, open_percent: i32, rounds: i32) {
    let interior = draft.interior();
    let mut open = Grid::from_fn(draft.size(), |pos| {
        interior.contains(pos) && draft.layout.percent(open_percent)
    });
    for _ in 0..rounds {
        open = Grid::from_fn(open.size(), |pos| {
            interior.contains(pos)
                && pos.neighbours().iter().filter(|&&near| open[near]).count()
                    >= if open[pos] { 4 } else { 5 }
        });
    }
    draft.carve_all(interior.cells().filter(|&pos| open[pos]));
}
