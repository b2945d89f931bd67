//! Steps that order, draw and reshape rooms.

use crate::base::{Direction, Distances, Pos, Rect, Size};
use crate::content::{Count, RoomOrder, RoomShape};
use crate::mapgen::Draft;
use crate::mapgen::builders::drunkard::{self, Walker};
use crate::mapgen::draft::Room;

/// The order decides which rooms some styles of corridor join.
pub fn sort(draft: &mut Draft, order: RoomOrder) {
    let centre = draft.interior().centre();
    draft.rooms.sort_by_key(|room| match order {
        RoomOrder::Left => room.bounds.left,
        RoomOrder::Top => room.bounds.top,
        RoomOrder::Centre => room.bounds.centre().squared_distance(centre),
    });
}

pub fn draw(draft: &mut Draft, shape: RoomShape) {
    use RoomShape::*;
    for index in 0..draft.rooms.len() {
        let bounds = draft.rooms[index].bounds;
        let shape =
            if shape == Mixed { draft.layout.one_of([Box, Box, Oval, Cross]) } else { shape };
        let core = Rect::new(
            bounds.left + bounds.width / 4,
            bounds.top + bounds.height / 4,
            bounds.width - bounds.width / 4 * 2,
            bounds.height - bounds.height / 4 * 2,
        );
        let is_inside = |&pos: &Pos| match shape {
            Oval => bounds.oval_distance(pos) <= 1_000,
            Cross => {
                (core.left..=core.right()).contains(&pos.x)
                    || (core.top..=core.bottom()).contains(&pos.y)
            }
            Box | Mixed => true,
        };
        let cells: Vec<Pos> = bounds.cells().filter(is_inside).collect();
        draft.carve_all(cells.iter().copied());
        draft.rooms[index].cells = cells;
    }
}

/// Walkers burst out of every room, which leaves it half cave.
pub fn explode(draft: &mut Draft) {
    for index in 0..draft.rooms.len() {
        for _ in 0..draft.layout.between(2, 6) {
            let Some(&start) = draft.layout.pick(&draft.rooms[index].cells) else { break };
            drunkard::stagger(
                draft,
                start,
                Walker { steps: 25, momentum: 30, brush: 1, is_mirrored: false },
            );
        }
    }
}

/// Fills in each corner that nothing leads out of.
pub fn round(draft: &mut Draft) {
    for index in 0..draft.rooms.len() {
        let Room { bounds, .. } = draft.rooms[index];
        for (x, y) in [bounds.left, bounds.right()]
            .into_iter()
            .flat_map(|x| [(x, bounds.top), (x, bounds.bottom())])
        {
            let corner = Pos::new(x, y);
            if corner.neighbours().iter().filter(|&&near| draft.is_passable(near)).count() == 3
                && draft.can_block(corner)
            {
                draft.set(corner, draft.wall);
                draft.rooms[index].cells.retain(|&pos| pos != corner);
            }
        }
    }
}

/// Marks roomy parts of a cave as rooms, so that they can be given a purpose.
pub fn find_chambers(draft: &mut Draft, count: Count) {
    const WINDOW: Size = Size::new(13, 7);
    for _ in 0..draft.roll(count) {
        let window = |centre: Pos| Rect::centred_on(centre, WINDOW);
        let Some(centre) = draft.sample(|draft, pos| {
            Rect::around(pos, 1)
                .cells()
                .all(|near| draft.is_editable(near) && draft.is_passable(near))
                && !draft.rooms.iter().any(|room| room.bounds.overlaps(window(pos)))
        }) else {
            return;
        };
        let area = window(centre);
        let corner = window(centre).corner();
        let on_map = |pos: Pos| pos.offset(corner.x, corner.y);
        let is_inside = |pos| {
            area.oval_distance(on_map(pos)) <= 1_000
                && draft.is_editable(on_map(pos))
                && draft.is_passable(on_map(pos))
        };
        let walk = Distances::flood(
            WINDOW,
            [centre.offset(-corner.x, -corner.y)],
            &Direction::CARDINAL,
            is_inside,
        );
        draft.rooms.push(Room::of_cells(walk.reached().map(|(pos, _)| on_map(pos)).collect()));
    }
}
