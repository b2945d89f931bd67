//! Steps that lay terrain over the bare shape: foliage, shallows, lights and the like.
//! None of them ever blocks a way.

use crate::base::{Pos, Rect, Span};
use crate::content::{Count, Site, Terrain, TerrainId};
use crate::mapgen::Draft;

/// Ragged blobs over the bare floor.
pub fn patches(draft: &mut Draft, terrain: &TerrainId, count: Count, size: Span<1, 2_000>) {
    let terrain = draft.handle(terrain);
    for _ in 0..draft.roll(count) {
        let mut edge: Vec<Pos> =
            draft.sample(|draft, pos| draft.is_editable_as(pos, draft.floor)).into_iter().collect();
        let mut left = size.roll(&mut draft.layout);
        while let Some(pos) = draft.layout.take(&mut edge)
            && left > 0
        {
            if draft.is_editable_as(pos, draft.floor) && can_lay(draft, pos, terrain) {
                draft.set(pos, terrain);
                // Sideways twice, since cells are tall.
                edge.extend(pos.sides().into_iter().chain([pos.offset(1, 0), pos.offset(-1, 0)]));
                left -= 1;
            }
        }
    }
}

/// Single cells, spread out.
pub fn scatter(draft: &mut Draft, terrain: &TerrainId, count: Count, on: Site) {
    const SPACING: i32 = 5;
    let terrain = draft.handle(terrain);
    let is_solid = draft.content.terrains[terrain].solid;
    let suits = |draft: &Draft, pos: Pos| match on {
        Site::Floor => {
            let is_roomy = || pos.neighbours().iter().all(|&near| draft.is_passable(near));
            draft.is_editable_as(pos, draft.floor)
                && can_lay(draft, pos, terrain)
                && (!is_solid || is_roomy())
        }
        Site::Wall => {
            draft.is_editable_as(pos, draft.wall)
                && pos.sides().iter().filter(|&&side| draft.is_passable(side)).count() == 1
        }
    };
    for _ in 0..draft.roll(count) {
        let is_alone = |draft: &Draft, pos| {
            Rect::around(pos, SPACING)
                .cells()
                .all(|near| draft.plan.terrain.get(near) != Some(&terrain))
        };
        if let Some(site) = draft.sample(|draft, pos| suits(draft, pos) && is_alone(draft, pos)) {
            draft.set(site, terrain);
        }
    }
}

/// Each cell of one terrain has a chance of becoming another.
pub fn sow(draft: &mut Draft, terrain: &TerrainId, on: &TerrainId, chance: i32) {
    let terrain = draft.handle(terrain);
    let on = draft.handle(on);
    for pos in draft.cells_where(|pos| draft.is_editable_as(pos, on)) {
        if draft.layout.percent(chance) && can_lay(draft, pos, terrain) {
            draft.set(pos, terrain);
        }
    }
}

pub fn can_lay(draft: &Draft, pos: Pos, terrain: Terrain) -> bool {
    draft.content.terrains[terrain].is_passable() || !draft.is_passable(pos) || draft.can_block(pos)
}
