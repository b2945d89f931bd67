//! What the player remembers of a level, which may no longer be true.

use std::collections::BTreeMap;

use crate::base::{Grid, Pos};
use crate::content::{CreatureId, Terrain};
use crate::game::state::{FloorItem, Level, Prop};

#[derive(Clone, Copy, PartialEq)]
pub struct Recall {
    pub terrain: Terrain,
    /// False for a cell known only from a map, which still gives experience when seen.
    pub was_seen: bool,
}

pub struct Memory {
    pub cells: Grid<Option<Recall>>,
    pub piles: BTreeMap<Pos, Vec<FloorItem>>,
    pub props: BTreeMap<Pos, Prop>,
    /// The foes that were asleep or rooted, and so are likely to be there still.
    pub foes: BTreeMap<Pos, CreatureId>,
}

impl Memory {
    pub fn of_cells(cells: Grid<Option<Recall>>) -> Self {
        Self { cells, piles: BTreeMap::new(), props: BTreeMap::new(), foes: BTreeMap::new() }
    }

    /// On arriving for the first time. What lies under an open sky is known from the start.
    pub fn at_first(level: &Level) -> Self {
        let has_sky = level.region().sky.is_some();
        let is_beside_sky =
            |pos: Pos| pos.neighbours().iter().any(|&near| level.is_under_sky(near));
        Self::of_cells(Grid::from_fn(level.size(), |pos| {
            let is_known = has_sky
                && (level.is_under_sky(pos) || (level.is_opaque(pos) && is_beside_sky(pos)));
            is_known.then(|| Recall { terrain: level.apparent(pos), was_seen: true })
        }))
    }
}
