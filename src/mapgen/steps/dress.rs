//! Steps that lay a region's own terrain over the bare shape.

use crate::base::{Pos, Span};
use crate::content::{Count, Site, TerrainId};
use crate::mapgen::Draft;

/// Ragged blobs over the bare floor.
pub fn patches(draft: &mut Draft, terrain: &TerrainId, count: Count, size: Span<1, 2_000>) {
    let terrain = draft.content.terrains.handle(terrain);
    let mut seeds = draft.bare_floor();
    for _ in 0..count.roll(&mut draft.layout) {
        let mut edge: Vec<Pos> = draft.layout.take(&mut seeds).into_iter().collect();
        let mut left = size.roll(&mut draft.layout);
        while let Some(pos) = draft.layout.take(&mut edge).filter(|_| left > 0) {
            if draft.is(pos, draft.floor) {
                draft.set(pos, terrain);
                edge.extend(pos.sides());
                left -= 1;
            }
        }
    }
}

/// Single cells, spread out. A solid one is never put where it could block a way.
pub fn scatter(draft: &mut Draft, terrain: &TerrainId, count: Count, on: Site) {
    const SPACING: i32 = 5;

    let terrain = draft.content.terrains.handle(terrain);
    let is_solid = !draft.content.terrains[terrain].is_passable();
    let mut sites = draft.cells_where(|pos| match on {
        Site::Floor => {
            draft.is(pos, draft.floor)
                && (!is_solid || pos.neighbours().iter().all(|&near| draft.is_passable(near)))
        }
        Site::Wall => {
            let faces = pos.sides().iter().filter(|&&side| draft.is_passable(side)).count();
            draft.is(pos, draft.wall) && faces == 1
        }
    });
    for _ in 0..count.roll(&mut draft.layout) {
        let Some(site) = draft.layout.take(&mut sites) else { break };
        draft.set(site, terrain);
        sites.retain(|pos| pos.steps_to(site) > SPACING);
    }
}
