//! Chambers and mazes inside the rock.

use super::connect;
use crate::base::{Pos, Rect, Size};
use crate::content::{Count, TerrainId};
use crate::mapgen::Draft;
use crate::mapgen::builders::maze;

const CHAMBER: Size = Size::new(5, 3);

pub fn bore(draft: &mut Draft, terrain: &TerrainId, chambers: Count) {
    let floor = draft.handle(terrain);
    let is_buried = |draft: &Draft, area: Rect| {
        area.grown(1).cells().all(|pos| draft.is_editable_as(pos, draft.wall))
    };
    let chamber_at = |centre: Pos| Rect::centred_on(centre, CHAMBER);
    let count = draft.roll(chambers);
    let centres: Vec<Pos> = (0..count)
        .filter_map(|_| draft.sample(|draft, pos| is_buried(draft, chamber_at(pos))))
        .collect();
    maze::carve(draft, Size::new(1, 1), floor, is_buried);
    for pos in centres.into_iter().flat_map(|centre| chamber_at(centre).cells()) {
        draft.set(pos, floor);
    }
    connect::connect(draft, 0);
}
