//! A hive of rooms, each holding the cells that are nearest to its seed.

use crate::base::{Areas, Grid, Pos, Rect, Size};
use crate::mapgen::Draft;
use crate::mapgen::draft::Room;

const SMALLEST_ROOM: usize = 12;

/// One seed in each block of size `cell`, so that only nine need be tried for any point.
pub fn hive(draft: &mut Draft, cell: Size) {
    let size = draft.size();
    let blocks = Size::new(size.width / cell.width + 1, size.height / cell.height + 1);
    let seeds = Grid::from_fn(blocks, |block| {
        draft.layout.cell_in(Rect::new(
            block.x * cell.width,
            block.y * cell.height,
            cell.width,
            cell.height,
        ))
    });
    let owners = Grid::from_fn(size, |pos| {
        let near = Rect::around(Pos::new(pos.x / cell.width, pos.y / cell.height), 1)
            .clipped(seeds.bounds());
        // A row counts double, since cells are tall.
        near.cells().min_by_key(|&block| {
            (seeds[block].x - pos.x).pow(2) + 4 * (seeds[block].y - pos.y).pow(2)
        })
    });
    let interior = draft.interior();
    let is_inside = |pos: Pos| {
        interior.contains(pos)
            && [(1, 0), (-1, 1), (0, 1), (1, 1)]
                .iter()
                .all(|&(dx, dy)| owners[pos.offset(dx, dy)] == owners[pos])
    };
    for cells in
        Areas::find(size, is_inside).cells.into_iter().filter(|cells| cells.len() >= SMALLEST_ROOM)
    {
        draft.carve_all(cells.iter().copied());
        draft.rooms.push(Room::of_cells(cells));
    }
}
