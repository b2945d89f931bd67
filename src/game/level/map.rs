//! The ground of the current level.

use std::sync::Arc;

use super::Memory;
use crate::base::{Grid, Pos, Size};
use crate::content::{Content, LevelId, Terrain, TerrainDef, TerrainId};
use crate::mapgen::{Exit, Plan};

pub struct Level {
    pub id: LevelId,
    pub start: Pos,
    pub exits: Vec<Exit>,
    pub haunts: Vec<Pos>,
    pub memory: Memory,
    pub(super) terrain: Grid<Terrain>,
    pub(super) changes: Vec<Pos>,
    pub(super) content: Arc<Content>,
}

impl Level {
    pub fn planned(content: &Arc<Content>, id: &LevelId, plan: &Plan) -> Self {
        Self {
            id: id.clone(),
            start: plan.start,
            exits: plan.exits.clone(),
            haunts: plan.haunts.clone(),
            memory: Memory::blank(plan.terrain.size()),
            terrain: plan.terrain.clone(),
            changes: Vec::new(),
            content: Arc::clone(content),
        }
    }

    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    pub fn def(&self, pos: Pos) -> Option<&TerrainDef> {
        self.terrain.get(pos).map(|&terrain| &self.content.terrains[terrain])
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.def(pos).is_some_and(|terrain| !terrain.solid)
    }

    pub fn is_opaque(&self, pos: Pos) -> bool {
        self.def(pos).is_none_or(|terrain| terrain.opaque)
    }

    /// The outermost cells can never be changed.
    pub fn is_interior(&self, pos: Pos) -> bool {
        self.terrain.bounds().grown(-1).contains(pos)
    }

    pub fn exit_at(&self, pos: Pos) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.at == pos)
    }

    pub fn field_of_view(&self, origin: Pos, radius: i32) -> impl Iterator<Item = Pos> {
        self.terrain.field_of_view(origin, radius, |&cell| self.content.terrains[cell].opaque)
    }

    /// Turns a cell into the terrain that one of its own fields names. True if it named any.
    pub fn transform(&mut self, pos: Pos, next: fn(&TerrainDef) -> &Option<TerrainId>) -> bool {
        let id = self.def(pos).filter(|_| self.is_interior(pos)).and_then(|def| next(def).as_ref());
        let Some(terrain) = id.map(|id| self.content.terrains.handle(id)) else { return false };
        self.terrain[pos] = terrain;
        self.changes.push(pos);
        true
    }

    /// The cells changed since the player arrived. A cache is fresh if it has seen them all.
    pub fn changes(&self) -> &[Pos] {
        &self.changes
    }
}
