//! The ground of the current level.

use std::sync::Arc;

use super::{Memory, Recall};
use crate::base::{Grid, Pos, Size};
use crate::content::{Content, Footing, LevelId, RegionDef, Terrain, TerrainDef, TerrainId};
use crate::mapgen::{Exit, NamedRoom, Plan};

pub struct Level {
    pub id: LevelId,
    pub start: Pos,
    pub exits: Vec<Exit>,
    pub haunts: Vec<Pos>,
    pub rooms: Vec<NamedRoom>,
    pub memory: Memory,
    pub(super) terrain: Grid<Terrain>,
    pub(super) changes: Vec<Pos>,
    pub(super) content: Arc<Content>,
}

impl Level {
    /// What lies under an open sky is known from the start.
    pub fn planned(content: &Arc<Content>, id: &LevelId, plan: &Plan) -> Self {
        let mut level = Self {
            id: id.clone(),
            start: plan.start,
            exits: plan.exits.clone(),
            haunts: plan.haunts.clone(),
            rooms: plan.rooms.clone(),
            memory: Memory::blank(plan.terrain.size()),
            terrain: plan.terrain.clone(),
            changes: Vec::new(),
            content: Arc::clone(content),
        };
        if level.region().sky.is_some() {
            level.memory.cells = Grid::from_fn(level.size(), |pos| {
                let is_known = level.is_under_sky(pos)
                    || (level.is_opaque(pos)
                        && pos.neighbours().iter().any(|&near| level.is_under_sky(near)));
                is_known.then(|| Recall { terrain: level.apparent(pos), was_seen: true })
            });
        }
        level
    }

    pub fn region(&self) -> &RegionDef {
        &self.content.regions[&self.content.levels[&self.id].region]
    }

    pub fn is_under_sky(&self, pos: Pos) -> bool {
        self.def(pos).is_some_and(|terrain| !terrain.opaque && !terrain.sheltered)
    }

    pub fn footing(&self, pos: Pos) -> Footing {
        self.def(pos).map_or(Footing::Solid, TerrainDef::footing)
    }

    /// What a cell looks like, which for a secret door is not what it is.
    pub fn apparent(&self, pos: Pos) -> Terrain {
        match self.footing(pos) {
            Footing::Secret => self.content.terrains.handle(&self.region().palette.wall),
            _ => self.terrain[pos],
        }
    }

    /// True if there was a secret door there to reveal.
    pub fn reveal(&mut self, pos: Pos) -> bool {
        let is_secret = self.footing(pos) == Footing::Secret;
        if is_secret {
            self.terrain[pos] = self.content.terrains.handle(&self.region().palette.door);
            self.changes.push(pos);
        }
        is_secret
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
