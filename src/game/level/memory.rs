//! What the player remembers of a level, which may no longer be true.

use std::collections::BTreeMap;

use crate::base::{Grid, Pos, Size};
use crate::content::Terrain;
use crate::game::components::{FloorItem, Prop};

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
}

impl Memory {
    pub fn blank(size: Size) -> Self {
        Self { cells: Grid::filled(size, None), piles: BTreeMap::new(), props: BTreeMap::new() }
    }
}
