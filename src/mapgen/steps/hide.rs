//! Hides valuables in the cells that cost most to reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::{Grid, Pos};
use crate::content::{Count, Footing, TableId};
use crate::mapgen::Draft;

const SPACING: i32 = 12;

pub fn valuables(draft: &mut Draft, table: &TableId, count: Count) {
    let wanted = draft.roll(count) as usize;
    for site in hiding_places(draft, wanted) {
        draft.put_roll(table, site);
    }
}

pub fn hiding_places(draft: &Draft, wanted: usize) -> Vec<Pos> {
    if wanted == 0 {
        return Vec::new();
    }
    let mut chosen: Vec<Pos> = Vec::new();
    for pos in by_cost(draft).into_iter().rev() {
        let is_vacant = draft.footing(pos) == Footing::Open
            && !draft.taken[pos]
            && draft.def(pos).is_some_and(|def| !def.wet);
        if is_vacant && chosen.iter().all(|other| other.steps_to(pos) > SPACING) {
            chosen.push(pos);
        }
        if chosen.len() == wanted {
            break;
        }
    }
    chosen
}

/// Every cell that can be got to somehow from the start or an exit, cheapest first.
fn by_cost(draft: &Draft) -> Vec<Pos> {
    let mut waiting: BinaryHeap<Reverse<(u32, Pos)>> =
        draft.plan.arrivals().map(|pos| Reverse((0, pos))).collect();
    let mut is_queued = Grid::filled(draft.size(), false);
    let mut order = Vec::new();
    while let Some(Reverse((cost, pos))) = waiting.pop() {
        order.push(pos);
        for side in pos.sides() {
            // A cell costs the same from every side, so the first way in is the cheapest.
            if is_queued.get(side) != Some(&false) {
                continue;
            }
            is_queued[side] = true;
            if let Some(entry_cost) = entry_cost(draft, side) {
                waiting.push(Reverse((cost + entry_cost, side)));
            }
        }
    }
    order
}

fn entry_cost(draft: &Draft, pos: Pos) -> Option<u32> {
    let def = draft.def(pos)?;
    match def.footing() {
        // On the surface, the place to hide things is under a roof.
        Footing::Open | Footing::Door => Some(if def.sheltered { 4 } else { 1 }),
        Footing::Harmful if def.is_drop() => None,
        Footing::Harmful => Some(15),
        Footing::Secret | Footing::Locked => Some(80),
        Footing::Solid => None,
    }
}
