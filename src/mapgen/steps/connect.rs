//! Steps that make a level one piece.

use std::collections::BTreeMap;

use crate::base::{Areas, Direction, Grid, Groups, Pos};
use crate::content::Footing;
use crate::mapgen::Draft;
use crate::mapgen::draft::Protection;

/// A pocket smaller than this is filled in rather than dug to.
const SMALLEST_AREA: usize = 8;
/// Only a join this short is made when it is not needed.
const LONGEST_EXTRA: u32 = 2;

/// Which area is nearest to a cell, through what can be dug or bridged.
#[derive(Clone, Copy)]
struct Reach {
    area: u32,
    steps: u32,
    from: Pos,
}

/// Joins all the separate areas by the shortest cuts, and keeps `extra` percent of the other
/// short ones, for loops. All areas spread at once, so it is one pass however many there are.
pub fn connect(draft: &mut Draft, extra: i32) {
    // What lies behind a locked door is joined already, and a cut would make the key pointless.
    let is_ground = |pos| {
        (draft.is_passable(pos) || draft.footing(pos) == Footing::Locked)
            && draft.protections[pos] < Protection::Sealed
    };
    let (areas, pockets): (Vec<_>, Vec<_>) =
        (Areas::find(draft.size(), is_ground).cells.into_iter()).partition(|cells| {
            cells.len() >= SMALLEST_AREA || !cells.iter().all(|&pos| draft.is_editable(pos))
        });
    for pocket in pockets {
        fill(draft, pocket);
    }
    if areas.len() < 2 {
        return;
    }

    let mut reach: Grid<Option<Reach>> = Grid::filled(draft.size(), None);
    let mut reached: Vec<Pos> = areas.concat();
    for (area, cells) in (0..).zip(&areas) {
        for &from in cells {
            reach[from] = Some(Reach { area, steps: 0, from });
        }
    }
    // For each pair of areas: the cost of the best cut, a random tie-break, and its two halves.
    let mut cuts: BTreeMap<(u32, u32), (u32, i32, Pos, Pos)> = BTreeMap::new();
    let mut next = 0;
    while let Some(&pos) = reached.get(next)
        && let Some(here) = reach[pos]
    {
        next += 1;
        // Turning the order of the steps about makes a long cut wander.
        let first = if here.steps == 0 { 0 } else { draft.layout.between(0, 3) as usize };
        for side in (first..first + 4).map(|n| pos + Direction::CARDINAL[n % 4]) {
            match reach.get(side) {
                Some(None) if can_cut(draft, side) => {
                    reach[side] = Some(Reach { area: here.area, steps: here.steps + 1, from: pos });
                    reached.push(side);
                }
                Some(&Some(there)) if there.area != here.area => {
                    let cut = (here.steps + there.steps, draft.layout.between(0, 999), pos, side);
                    let best = cuts
                        .entry((here.area.min(there.area), here.area.max(there.area)))
                        .or_insert(cut);
                    *best = cut.min(*best);
                }
                _ => {}
            }
        }
    }

    let mut cuts: Vec<_> = cuts.into_iter().map(|(pair, cut)| (cut, pair)).collect();
    cuts.sort();
    let mut groups = Groups::new(areas.len());
    for ((length, _, near, far), (a, b)) in cuts {
        if groups.join(a as usize, b as usize)
            || (length <= LONGEST_EXTRA && draft.layout.percent(extra))
        {
            for mut pos in [near, far] {
                draft.dig(pos);
                while let Some(step) = reach[pos]
                    && step.steps > 0
                {
                    pos = step.from;
                    draft.dig(pos);
                }
            }
        }
    }
}

fn can_cut(draft: &Draft, pos: Pos) -> bool {
    draft.def(pos).is_some_and(|def| !(def.wet && def.solid)) && draft.is_editable(pos)
}

/// Fills in everything but the largest connected area.
pub fn cull(draft: &mut Draft) {
    let outliers: Vec<Pos> =
        Areas::find(draft.size(), |pos| draft.is_passable(pos)).outliers().collect();
    fill(draft, outliers);
}

/// A pocket in a lake or a chasm becomes more of it, and any other becomes wall.
fn fill(draft: &mut Draft, cells: Vec<Pos>) {
    for pos in cells {
        let hazard = pos.sides().into_iter().find(|&side| draft.footing(side) == Footing::Harmful);
        draft.set(pos, hazard.map_or(draft.wall, |side| draft.plan.terrain[side]));
    }
}

/// Walls up whatever is open on the edge of the map.
pub fn seal(draft: &mut Draft) {
    for pos in draft.plan.terrain.bounds().rim() {
        if draft.footing(pos) != Footing::Solid {
            draft.plan.terrain[pos] = draft.wall;
        }
    }
}
