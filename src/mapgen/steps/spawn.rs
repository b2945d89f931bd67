//! Stocks a level from its region's spawn table.

use std::collections::BTreeMap;

use crate::base::{Pos, Size};
use crate::content::Spread;
use crate::mapgen::Draft;

const BLOCK: Size = Size::new(16, 11);

/// Each room, stretch of corridor or block of the map gets a spawn before any gets a second.
pub fn spread(draft: &mut Draft, by: Spread, share: i32) {
    let walk = draft.walk_from([draft.plan.start]);
    let mut groups: Vec<Vec<Pos>> = match by {
        Spread::Room => draft.rooms.iter().map(|room| room.cells.clone()).collect(),
        Spread::Corridor => in_blocks(draft.corridors.iter().copied()),
        Spread::Region => in_blocks(walk.reached().map(|(pos, _)| pos)),
    };
    for cells in &mut groups {
        cells.retain(|&pos| walk.at(pos).is_some() && draft.is_site(pos) && draft.is_remote(pos));
    }
    groups.retain(|cells| !cells.is_empty());

    let count = draft.level.spawns.roll(&mut draft.loot);
    let mut round: Vec<usize> = Vec::new();
    for _ in 0..(draft.scaled(count) * share + 50) / 100 {
        if round.is_empty() {
            round.extend(0..groups.len());
        }
        if let Some(group) = draft.loot.take(&mut round)
            && let Some(site) = draft.loot.take(&mut groups[group])
        {
            draft.put_roll(&draft.region.spawns, site);
        }
    }
}

fn in_blocks(cells: impl Iterator<Item = Pos>) -> Vec<Vec<Pos>> {
    let mut blocks: BTreeMap<Pos, Vec<Pos>> = BTreeMap::new();
    for pos in cells {
        blocks.entry(Pos::new(pos.x / BLOCK.width, pos.y / BLOCK.height)).or_default().push(pos);
    }
    blocks.into_values().collect()
}
