//! Binary space partition: the map is halved until the parts are room-sized.

use crate::base::{Rect, Size, Stream};
use crate::mapgen::Draft;
use crate::mapgen::draft::Room;

/// One room somewhere in each part.
pub fn dungeon(draft: &mut Draft, smallest: Size) {
    for part in partition(draft.interior(), smallest, &mut draft.layout) {
        let space = part.grown(-1);
        let width = draft.layout.between(space.width / 2 + 1, space.width);
        let height = draft.layout.between(space.height / 2 + 1, space.height);
        let left = space.left + draft.layout.between(0, space.width - width);
        let top = space.top + draft.layout.between(0, space.height - height);
        if width > 1 && height > 1 {
            draft.rooms.push(Room::outline(Rect::new(left, top, width, height)));
        }
    }
}

/// Every part is a room, with a single wall between neighbours, as in a ship or a house.
pub fn interior(draft: &mut Draft, smallest: Size) {
    let inside = draft.interior();
    let whole = Rect { width: inside.width + 1, height: inside.height + 1, ..inside };
    for part in partition(whole, smallest, &mut draft.layout) {
        // The corners are left solid, so that the whole is not a plain box.
        if inside.oval_distance(part.centre()) < 1_060 {
            draft.rooms.push(Room::outline(Rect {
                width: part.width - 1,
                height: part.height - 1,
                ..part
            }));
        }
    }
}

/// Parts that tile `whole`, none under `smallest`, with siblings next to each other in the list.
fn partition(whole: Rect, smallest: Size, stream: &mut Stream) -> Vec<Rect> {
    let mut parts = Vec::new();
    let mut waiting = vec![whole];
    while let Some(part) = waiting.pop() {
        let Rect { left, top, width, height } = part;
        let is_wider = width * smallest.height >= height * smallest.width;
        if is_wider && width >= 2 * smallest.width {
            let cut = stream.between(smallest.width, width - smallest.width);
            waiting.push(Rect::new(left + cut, top, width - cut, height));
            waiting.push(Rect::new(left, top, cut, height));
        } else if height >= 2 * smallest.height {
            let cut = stream.between(smallest.height, height - smallest.height);
            waiting.push(Rect::new(left, top + cut, width, height - cut));
            waiting.push(Rect::new(left, top, width, cut));
        } else {
            parts.push(part);
        }
    }
    parts
}
