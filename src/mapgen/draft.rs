//! A level while it is being built.

use super::Plan;
use crate::base::{Direction, Distances, Grid, Pos, Rect, Seed, Size, Stream};
use crate::content::{Content, LevelDef, RegionDef, Terrain, TerrainDef};

pub struct Draft<'a> {
    pub content: &'a Content,
    pub level: &'a LevelDef,
    pub region: &'a RegionDef,
    pub plan: Plan,
    pub rooms: Vec<Rect>,
    pub wall: Terrain,
    pub floor: Terrain,
    /// Two streams, so that retuning loot does not move a wall.
    pub layout: Stream,
    pub loot: Stream,
}

impl<'a> Draft<'a> {
    /// Solid rock.
    pub fn new(
        content: &'a Content,
        seed: &Seed,
        level: &'a LevelDef,
        size: Size,
        attempt: u32,
    ) -> Self {
        let region = &content.regions[&level.region];
        let wall = content.terrains.handle(&region.wall);
        let plan = Plan::bare(Grid::filled(size, wall));
        Self {
            content,
            level,
            region,
            plan,
            rooms: Vec::new(),
            wall,
            floor: content.terrains.handle(&region.floor),
            layout: seed.stream(("layout", &level.id, attempt)),
            loot: seed.stream(("loot", &level.id, attempt)),
        }
    }

    pub fn size(&self) -> Size {
        self.plan.terrain.size()
    }

    /// Everything but the outermost cells, which stay wall.
    pub fn interior(&self) -> Rect {
        self.plan.terrain.bounds().grown(-1)
    }

    pub fn def(&self, pos: Pos) -> Option<&'a TerrainDef> {
        self.plan.terrain.get(pos).map(|&terrain| &self.content.terrains[terrain])
    }

    pub fn is(&self, pos: Pos, terrain: Terrain) -> bool {
        self.plan.terrain.get(pos) == Some(&terrain)
    }

    pub fn is_passable(&self, pos: Pos) -> bool {
        self.def(pos).is_some_and(TerrainDef::is_passable)
    }

    /// Ignores cells outside the interior, so that no step can breach the edge.
    pub fn set(&mut self, pos: Pos, terrain: Terrain) {
        if self.interior().contains(pos) {
            self.plan.terrain[pos] = terrain;
        }
    }

    pub fn carve(&mut self, pos: Pos) {
        self.set(pos, self.floor);
    }

    pub fn add_room(&mut self, room: Rect) {
        room.cells().for_each(|pos| self.carve(pos));
        self.rooms.push(room);
    }

    pub fn cells_where(&self, test: impl Fn(Pos) -> bool) -> Vec<Pos> {
        self.interior().cells().filter(|&pos| test(pos)).collect()
    }

    /// Cells of the region's own floor, with nothing laid over it.
    pub fn bare_floor(&self) -> Vec<Pos> {
        self.cells_where(|pos| self.is(pos, self.floor))
    }

    /// Distances by 4-way steps, which is what the promises are made in.
    pub fn walk_from(&self, sources: impl IntoIterator<Item = Pos>) -> Distances {
        Distances::flood(self.size(), sources, &Direction::CARDINAL, |pos| self.is_passable(pos))
    }
}
