//! A level while it is being built.

use std::sync::Arc;

use super::{Company, Plan, Request};
use crate::base::{Direction, Distances, Grid, Pos, Rect, Seed, Size, Stream};
use crate::content::{
    ChainDef, Content, Count, Footing, LevelDef, Palette, RegionDef, RoomspecDef, TemplateDef,
    Terrain, TerrainDef, TerrainId,
};
use crate::loot::Context;

/// How far later steps must leave a cell alone. Each includes the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Protection {
    None,
    /// Its terrain stays, but things may be put on it.
    Kept,
    /// Nothing is put on it either.
    Reserved,
    /// As `Reserved`, and `connect` does not count it as ground that joins two areas.
    Sealed,
}

pub struct Room {
    pub bounds: Rect,
    /// Empty while the room is only an outline.
    pub cells: Vec<Pos>,
    /// It came from a template or has a roomspec, and so needs no other purpose.
    pub has_purpose: bool,
}

impl Room {
    pub fn outline(bounds: Rect) -> Self {
        Self { bounds, cells: Vec::new(), has_purpose: false }
    }

    pub fn of_cells(cells: Vec<Pos>) -> Self {
        let bounds = cells
            .iter()
            .map(|&pos| Rect::around(pos, 0))
            .reduce(Rect::spanning)
            .unwrap_or_default();
        Self { bounds, cells, has_purpose: false }
    }

    /// The cell of the room that is nearest to its middle.
    pub fn centre_cell(&self) -> Pos {
        let centre = self.bounds.centre();
        self.cells.iter().copied().min_by_key(|pos| pos.squared_distance(centre)).unwrap_or(centre)
    }
}

pub struct Draft<'a> {
    pub content: &'a Content,
    pub seed: &'a Seed,
    pub request: Request<'a>,
    pub level: &'a LevelDef,
    pub region: &'a RegionDef,
    pub palette: &'a Palette,
    pub company: Company<'a>,
    pub plan: Plan,
    pub protections: Grid<Protection>,
    /// Cells that hold a creature, an item or an exit.
    pub taken: Grid<bool>,
    pub rooms: Vec<Room>,
    pub corridors: Vec<Pos>,
    /// `None` until a template or a step has chosen it.
    pub start: Option<Pos>,
    /// What templates have marked.
    pub goals: Vec<Pos>,
    pub key_spots: Vec<Pos>,
    /// The cells that encounters guard, other than the way on.
    pub guarded: Vec<Pos>,
    pub vaults: Vec<&'a TemplateDef>,
    pub wall: Terrain,
    pub floor: Terrain,
    /// The map's area as a percentage of the chain's own.
    scale: i32,
    /// Two streams, so that retuning loot leaves the shape of a level alone, but for its closets.
    pub layout: Stream,
    pub loot: Stream,
    pub context: Arc<Context>,
    /// The level's own roomspecs that have not been built yet.
    pub rooms_owed: Vec<&'a RoomspecDef>,
}

impl<'a> Draft<'a> {
    /// A new draft is all solid rock.
    pub fn new(
        content: &'a Content,
        seed: &'a Seed,
        request: Request<'a>,
        chain: &ChainDef,
        size: Size,
        attempt: i32,
    ) -> Self {
        const MOST_SCALE: i32 = 6_000;
        let level = request.level;
        let region = &content.regions[&request.level.region];
        let company = Company::of(content, seed, level);
        let wreck = company.aboard();
        let palette = wreck.map_or(level.palette(content), |wreck| &wreck.palette);
        let wall = content.terrains.handle(&palette.wall);
        Self {
            content,
            seed,
            request,
            level,
            region,
            palette,
            company,
            plan: Plan {
                wreck: wreck.map(|wreck| wreck.id.clone()),
                ..Plan::bare(Grid::filled(size, wall))
            },
            protections: Grid::filled(size, Protection::None),
            taken: Grid::filled(size, false),
            rooms: Vec::new(),
            corridors: Vec::new(),
            start: None,
            goals: Vec::new(),
            key_spots: Vec::new(),
            guarded: Vec::new(),
            vaults: Vec::new(),
            wall,
            floor: content.terrains.handle(&palette.floor),
            scale: (size.area() * 100 / chain.size.area()).min(MOST_SCALE),
            layout: seed.stream(("layout", &level.id, attempt)),
            loot: seed.stream(("loot", &level.id, attempt)),
            context: Context::floor(content, level.depth),
            rooms_owed: level.rooms.iter().map(|id| &content.roomspecs[id]).collect(),
        }
    }

    pub fn size(&self) -> Size {
        self.plan.terrain.size()
    }

    /// Everything but the outermost cells.
    pub fn interior(&self) -> Rect {
        self.plan.terrain.bounds().grown(-1)
    }

    /// The first exit that is not the entrance.
    pub fn onward_exit(&self) -> Option<Pos> {
        self.plan.exits.get(self.onward_index()).map(|exit| exit.at)
    }

    /// The entrance, if there is one, is the first of the plan's exits.
    pub fn onward_index(&self) -> usize {
        usize::from(self.level.entrance.is_some())
    }

    pub fn scaled(&self, count: i32) -> i32 {
        (count * self.scale + 50) / 100
    }

    pub fn roll(&mut self, count: Count) -> i32 {
        let count = count.roll(&mut self.layout);
        self.scaled(count)
    }

    pub fn handle(&self, terrain: &TerrainId) -> Terrain {
        self.content.terrains.handle(terrain)
    }

    pub fn def(&self, pos: Pos) -> Option<&'a TerrainDef> {
        self.plan.terrain.get(pos).map(|&terrain| &self.content.terrains[terrain])
    }

    pub fn footing(&self, pos: Pos) -> Footing {
        self.def(pos).map_or(Footing::Solid, TerrainDef::footing)
    }

    pub fn is_passable(&self, pos: Pos) -> bool {
        self.footing(pos).is_passable()
    }

    /// Whether steps may still change the cell.
    pub fn is_editable(&self, pos: Pos) -> bool {
        self.interior().contains(pos)
            && self.protections[pos] == Protection::None
            && !self.taken[pos]
    }

    /// Whether the cell is of this terrain, and may still be changed.
    pub fn is_editable_as(&self, pos: Pos, terrain: Terrain) -> bool {
        self.plan.terrain.get(pos) == Some(&terrain) && self.is_editable(pos)
    }

    /// Whether a creature, an item or an exit may be put on the cell.
    pub fn is_site(&self, pos: Pos) -> bool {
        self.def(pos).is_some_and(|def| def.footing() == Footing::Open && !def.opaque)
            && self.protections[pos] <= Protection::Kept
            && !self.taken[pos]
    }

    /// Whether the cell could be made impassable without parting the cells around it.
    pub fn can_block(&self, pos: Pos) -> bool {
        const RING: [(i32, i32); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let ring = RING.map(|(dx, dy)| self.footing(pos.offset(dx, dy)));
        let is_open = |index: usize| ring[index % 8] == Footing::Open;
        let runs = (0..8).filter(|&index| !is_open(index) && is_open(index + 1)).count();
        runs <= 1
            && !ring
                .iter()
                .any(|side| matches!(side, Footing::Door | Footing::Locked | Footing::Secret))
    }

    /// Ignores cells that are not editable, so that no step can breach the edge or spoil a vault.
    pub fn set(&mut self, pos: Pos, terrain: Terrain) {
        if self.is_editable(pos) {
            self.plan.terrain[pos] = terrain;
        }
    }

    /// Makes a cell floor, and returns whether it was anything else before.
    pub fn carve(&mut self, pos: Pos) -> bool {
        let is_new = self.is_editable(pos) && self.plan.terrain[pos] != self.floor;
        self.set(pos, self.floor);
        is_new
    }

    pub fn carve_all(&mut self, cells: impl IntoIterator<Item = Pos>) {
        for pos in cells {
            self.carve(pos);
        }
    }

    /// Makes a cell passable, as part of a corridor.
    pub fn dig(&mut self, pos: Pos) {
        let palette = self.palette;
        let terrain = match self.footing(pos) {
            Footing::Open | Footing::Door => return,
            Footing::Harmful => &palette.bridge,
            _ => &palette.corridor,
        };
        self.set(pos, self.handle(terrain));
        self.corridors.push(pos);
    }

    pub fn cells_where(&self, test: impl Fn(Pos) -> bool) -> Vec<Pos> {
        self.interior().cells().filter(|&pos| test(pos)).collect()
    }

    /// A random cell that passes a test. It may miss a rare one, but costs the same on any map.
    pub fn sample(&mut self, test: impl Fn(&Self, Pos) -> bool) -> Option<Pos> {
        const TRIES: usize = 400;
        for _ in 0..TRIES {
            let pos = self.layout.cell_in(self.interior());
            if test(self, pos) {
                return Some(pos);
            }
        }
        None
    }

    /// Distances by harmless 4-way steps and with no key, which is what the promises are made in.
    pub fn walk_from(&self, sources: impl IntoIterator<Item = Pos>) -> Distances {
        Distances::flood(self.size(), sources, &Direction::CARDINAL, |pos| self.is_passable(pos))
    }
}
