//! The ground of the current level.

use std::sync::Arc;

use bracket_lib::prelude::{Algorithm2D, BaseMap, Point};

use super::Air;
use crate::base::{self, Fingerprint, Grid, Pos, Size};
use crate::content::{
    Content, Depth, Footing, LevelId, Palette, RegionDef, Terrain, TerrainDef, TerrainId, WreckId,
};
use crate::game::state::Cloud;
use crate::mapgen::{Encounter, Exit, NamedRoom, Plan};

pub struct Level {
    pub id: LevelId,
    pub start: Pos,
    pub exits: Vec<Exit>,
    pub haunts: Vec<Pos>,
    pub rooms: Vec<NamedRoom>,
    pub encounters: Vec<Encounter>,
    /// The ship that it is the hold of. A labyrinth that 0.1.0 built is the hold of none.
    pub wreck: Option<WreckId>,
    pub air: Air,
    pub changes: Changes,
    terrain: Grid<Terrain>,
    terrain_fingerprint: Fingerprint,
    ground: Grid<Ground>,
    content: Arc<Content>,
}

/// What lines, routes and light ask of a cell, kept ready because they ask so often.
#[derive(Clone, Copy, PartialEq)]
pub struct Ground {
    pub footing: Footing,
    /// Thick smoke counts.
    pub is_opaque: bool,
    pub is_water: bool,
    pub is_under_sky: bool,
}

/// How the caches learn that they are stale.
#[derive(Default)]
pub struct Changes {
    pub to_lines: u32,
    pub to_routes: u32,
    /// The cells that the light has not yet been told of.
    pub to_light: Vec<Pos>,
}

impl Ground {
    const OUTSIDE: Self =
        Self { footing: Footing::Solid, is_opaque: true, is_water: false, is_under_sky: false };

    fn of(terrain: &TerrainDef) -> Self {
        Self {
            footing: terrain.footing(),
            is_opaque: terrain.opaque,
            is_water: terrain.water,
            is_under_sky: !terrain.opaque && !terrain.sheltered,
        }
    }
}

impl Level {
    pub(super) fn bare(content: &Arc<Content>, id: LevelId, terrain: Grid<Terrain>) -> Self {
        Self {
            id,
            start: Pos::default(),
            exits: Vec::new(),
            haunts: Vec::new(),
            rooms: Vec::new(),
            encounters: Vec::new(),
            wreck: None,
            air: Air::default(),
            changes: Changes::default(),
            ground: Grid::from_fn(terrain.size(), |pos| {
                Ground::of(&content.terrains[terrain[pos]])
            }),
            terrain_fingerprint: Fingerprint::of_set(
                terrain.iter().map(|(pos, &terrain)| cell_fingerprint(content, pos, terrain)),
            ),
            terrain,
            content: Arc::clone(content),
        }
    }

    pub fn planned(content: &Arc<Content>, id: &LevelId, plan: &Plan) -> Self {
        let mut level = Self::bare(content, id.clone(), plan.terrain.clone());
        level.start = plan.start;
        level.exits = plan.exits.clone();
        level.haunts = plan.haunts.clone();
        level.rooms = plan.rooms.clone();
        level.encounters = plan.encounters.clone();
        level.wreck = plan.wreck.clone();
        level
    }

    #[inline]
    pub fn ground(&self, pos: Pos) -> Ground {
        self.ground.get(pos).copied().unwrap_or(Ground::OUTSIDE)
    }

    pub fn depth(&self) -> Depth {
        self.content.levels[&self.id].depth
    }

    pub fn region(&self) -> &RegionDef {
        &self.content.regions[&self.content.levels[&self.id].region]
    }

    fn palette(&self) -> &Palette {
        match &self.wreck {
            Some(wreck) => &self.content.wrecks[wreck].palette,
            None => self.content.levels[&self.id].palette(&self.content),
        }
    }

    pub fn encounter_at(&self, pos: Pos) -> Option<&Encounter> {
        self.encounters.iter().find(|encounter| encounter.bounds().contains(pos))
    }

    /// Whether thick smoke, or the like, hangs on the cell.
    pub fn is_smoky(&self, pos: Pos) -> bool {
        self.air
            .cloud(pos)
            .is_some_and(|cloud| cloud.is_thick() && self.content.gases[&cloud.gas].opaque)
    }

    pub fn is_under_sky(&self, pos: Pos) -> bool {
        self.ground(pos).is_under_sky
    }

    pub fn footing(&self, pos: Pos) -> Footing {
        self.ground(pos).footing
    }

    /// What a cell looks like, which for a secret door is not what it is.
    pub fn apparent(&self, pos: Pos) -> Terrain {
        match self.footing(pos) {
            Footing::Secret => self.content.terrains.handle(&self.palette().wall),
            _ => self.terrain[pos],
        }
    }

    /// True if there was a secret door there to reveal.
    pub fn reveal(&mut self, pos: Pos) -> bool {
        let is_secret = self.footing(pos) == Footing::Secret;
        if is_secret {
            self.set(pos, self.content.terrains.handle(&self.palette().door));
        }
        is_secret
    }

    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    pub fn terrain_fingerprint(&self) -> Fingerprint {
        self.terrain_fingerprint
    }

    pub fn def(&self, pos: Pos) -> Option<&TerrainDef> {
        self.terrain.get(pos).map(|&terrain| &self.content.terrains[terrain])
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        matches!(self.footing(pos), Footing::Open | Footing::Harmful)
    }

    pub fn is_opaque(&self, pos: Pos) -> bool {
        self.ground(pos).is_opaque
    }

    /// The outermost cells can never be changed.
    pub fn is_interior(&self, pos: Pos) -> bool {
        self.terrain.bounds().grown(-1).contains(pos)
    }

    pub fn exit_at(&self, pos: Pos) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.at == pos)
    }

    /// For light. A cell may be visited twice, and one just outside the level may be too.
    pub fn field_of_view(&self, origin: Pos, radius: i32, visit: impl FnMut(Pos)) {
        base::field_of_view(origin, radius, |pos| self.is_opaque(pos), visit);
    }

    /// Far cheaper than a field of view, and nearly always in agreement with one.
    pub fn has_line(&self, from: Pos, to: Pos) -> bool {
        from.lines_to(to).any(|(_, mut between)| between.all(|pos| !self.is_opaque(pos)))
    }

    /// Turns a cell into the terrain that one of its own fields names. True if it named any.
    pub fn transform(&mut self, pos: Pos, next: fn(&TerrainDef) -> &Option<TerrainId>) -> bool {
        match self.def(pos).and_then(|def| next(def).as_ref()) {
            Some(id) => self.set(pos, self.content.terrains.handle(id)),
            None => false,
        }
    }

    /// False on the edge of the level.
    pub fn set(&mut self, pos: Pos, terrain: Terrain) -> bool {
        let can_change = self.is_interior(pos);
        if can_change {
            let before = std::mem::replace(&mut self.terrain[pos], terrain);
            for changed in [before, terrain] {
                self.terrain_fingerprint.toggle(cell_fingerprint(&self.content, pos, changed));
            }
            self.changes.to_light.push(pos);
            self.survey(pos);
        }
        can_change
    }

    /// Returns the cloud that was there.
    pub fn set_cloud(&mut self, pos: Pos, cloud: Option<Cloud>) -> Option<Cloud> {
        let before = match cloud {
            Some(cloud) => self.air.clouds.insert(pos, cloud),
            None => self.air.clouds.remove(&pos),
        };
        self.survey(pos);
        before
    }

    fn survey(&mut self, pos: Pos) {
        let mut ground = Ground::of(&self.content.terrains[self.terrain[pos]]);
        ground.is_opaque |= self.is_smoky(pos);
        let before = std::mem::replace(&mut self.ground[pos], ground);
        if before.is_opaque != ground.is_opaque {
            self.changes.to_lines += 1;
            self.changes.to_light.push(pos);
        }
        self.changes.to_routes +=
            u32::from((before.footing, before.is_water) != (ground.footing, ground.is_water));
    }
}

fn cell_fingerprint(content: &Content, pos: Pos, terrain: Terrain) -> Fingerprint {
    Fingerprint::default().pos(pos).word(content.terrains[terrain].id.as_str())
}

impl BaseMap for Level {
    fn is_opaque(&self, index: usize) -> bool {
        self.ground.values()[index].is_opaque
    }
}

impl Algorithm2D for Level {
    fn dimensions(&self) -> Point {
        Point::new(self.size().width, self.size().height)
    }
}
