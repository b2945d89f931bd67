//! Lakes and chasms, which cut through rock and floor alike. What they part is then bridged.

use super::connect;
use crate::base::{Direction, Pos, Rect, Size};
use crate::content::{Count, TerrainId};
use crate::mapgen::Draft;
use crate::mapgen::draft::Protection;

/// A lake at least this large has an islet, for something to be hidden on.
const ISLET_FROM: Size = Size::new(16, 9);

pub fn pour(
    draft: &mut Draft,
    terrain: &TerrainId,
    shore: Option<&TerrainId>,
    count: Count,
    size: Size,
) {
    let deep = draft.handle(terrain);
    let shore = shore.map(|id| draft.handle(id));
    let count = draft.roll(count);
    for _ in 0..count {
        let inland = draft.interior().grown(-size.height / 3);
        let Some(centre) =
            draft.sample(|draft, pos| draft.is_passable(pos) && inland.contains(pos))
        else {
            break;
        };
        // The outline is that of a few overlapping ovals.
        let whole = Rect::centred_on(centre, size);
        let lobes: Vec<Rect> = (0..5)
            .map(|n| {
                let lobe = Size::new(
                    (size.width * draft.layout.between(45, 70) / 100).max(1),
                    (size.height * draft.layout.between(45, 70) / 100).max(1),
                );
                let room = whole.corners_for(lobe);
                let corner =
                    if n == 0 { whole.centred(lobe).corner() } else { draft.layout.cell_in(room) };
                Rect::new(corner.x, corner.y, lobe.width, lobe.height)
            })
            .collect();
        for pos in whole.grown(2).clipped(draft.interior()).cells() {
            match (lobes.iter().map(|lobe| lobe.oval_distance(pos)).min(), shore) {
                (Some(..=1_000), _) => draft.set(pos, deep),
                (Some(..=1_350), Some(shore)) if draft.plan.terrain[pos] != deep => {
                    draft.set(pos, shore)
                }
                _ => {}
            }
        }
        if size.holds(ISLET_FROM) {
            raise_islet(draft, centre);
        }
    }
    if count > 0 {
        connect::connect(draft, 0);
    }
}

fn raise_islet(draft: &mut Draft, centre: Pos) {
    let islet = [centre, centre + Direction::East];
    if islet
        .iter()
        .flat_map(|pos| pos.neighbours())
        .all(|pos| draft.is_editable(pos) && !draft.is_passable(pos))
    {
        for pos in islet {
            draft.carve(pos);
            draft.protections[pos] = Protection::Sealed;
        }
    }
}
