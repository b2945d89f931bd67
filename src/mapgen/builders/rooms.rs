//! Rooms dropped at random wherever they fit.

use crate::base::{Rect, Span};
use crate::mapgen::Draft;
use crate::mapgen::draft::Room;

/// Two walls and a corridor fit between any two rooms.
const GAP: i32 = 3;

pub fn scatter(draft: &mut Draft, attempts: i32, width: Span<2, 60>, height: Span<2, 60>) {
    let space = draft.interior();
    for _ in 0..draft.scaled(attempts).max(attempts) {
        let (width, height) = (width.roll(&mut draft.layout), height.roll(&mut draft.layout));
        let left = draft.layout.between(space.left, space.right() + 1 - width);
        let top = draft.layout.between(space.top, space.bottom() + 1 - height);
        let bounds = Rect::new(left, top, width, height);
        let is_clear = !draft.rooms.iter().any(|other| other.bounds.overlaps(bounds.grown(GAP)));
        if is_clear && space.size().holds(bounds.size()) {
            draft.rooms.push(Room::outline(bounds));
        }
    }
}
