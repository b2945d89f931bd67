//! Diffusion-limited aggregation: particles wander until they meet the edge of the cave, and stick.

use super::drunkard::paint;
use crate::base::{Direction, Grid, Pos, Rect};
use crate::content::Aggregation;
use crate::mapgen::Draft;

/// Bounds the work on any map: random steps, for each of its cells.
const STEPS_PER_CELL: usize = 300;

pub fn aggregate(draft: &mut Draft, style: Aggregation, open_percent: i32) {
    let interior = draft.interior();
    draft.carve_all(Rect::around(interior.centre(), 1).cells());
    let wanted = interior.size().area() * open_percent / 100;
    match style {
        Aggregation::Inward => diffuse(draft, wanted, false),
        Aggregation::Outward => diffuse(draft, wanted, true),
        Aggregation::Attractor => attract(draft, wanted, false),
        Aggregation::Symmetric => attract(draft, wanted, true),
    }
}

/// Eats at the walls of whatever is there already.
pub fn erode(draft: &mut Draft, more_percent: i32) {
    diffuse(draft, draft.interior().size().area() * more_percent / 100, true);
}

/// A particle starts in the open or in the rock, and digs where it first meets the other.
fn diffuse(draft: &mut Draft, mut wanted: i32, starts_in_open: bool) {
    let interior = draft.interior();
    let mut open = Grid::from_fn(draft.size(), |pos| draft.is_passable(pos));
    let mut steps = draft.layout.fork().steps().take(STEPS_PER_CELL * open.values().len());
    while wanted > 0 {
        let start = draft.sample(|_, pos| open[pos] == starts_in_open);
        let mut pos = start.unwrap_or(interior.centre());
        let site = loop {
            let Some(next) = steps.next().map(|way| pos + way) else { return };
            if !interior.contains(next) {
                continue;
            }
            if open[next] != starts_in_open {
                break if starts_in_open { next } else { pos };
            }
            pos = next;
        };
        // Two cells side by side are about square on screen, and leave room to pass.
        for cell in [site, site + Direction::East] {
            if draft.carve(cell) {
                open[cell] = true;
                wanted -= 1;
            }
        }
    }
}

/// Particles fly straight at the middle, which grows spokes.
fn attract(draft: &mut Draft, mut wanted: i32, is_mirrored: bool) {
    let interior = draft.interior();
    let centre = draft.interior().centre();
    // Long lines make big maps slow, so the number of particles has a ceiling.
    for _ in 0..(4 * wanted).min(200_000) {
        let from = draft.layout.cell_in(interior);
        let touches = |pos: &Pos| pos.sides().iter().any(|&side| draft.is_passable(side));
        let site = from.ray(centre, 0).take(from.steps_to(centre) as usize).find(touches);
        if let Some(site) = site {
            wanted -= paint(draft, site, is_mirrored);
            wanted -= paint(draft, site + Direction::East, is_mirrored);
        }
        if wanted <= 0 {
            return;
        }
    }
}
