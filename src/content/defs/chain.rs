//! Recipes for levels: one initial builder, then further steps. `docs/levels.md` describes each.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{LabyrinthId, Selector, TableId, TemplateKind, TerrainId};
use crate::base::{Id, Percent, Size, Span, Within};
use crate::content::{Check, Checked, check_fields};

pub type ChainId = Id<ChainDef>;
/// How many, on a map of the chain's own size. A larger map gets more.
pub type Count = Span<0, 200>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChainDef {
    pub id: ChainId,
    pub size: Size,
    pub builder: Builder,
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Builder {
    Rooms { attempts: Within<1, 2_000>, width: Span<2, 60>, height: Span<2, 60> },
    Bsp { smallest: Size },
    BspInterior { smallest: Size },
    Cellular { open: Percent, rounds: Within<0, 20> },
    Drunkard { style: WalkStyle, open: Within<1, 80> },
    Maze { width: Within<1, 5> },
    Dla { style: Aggregation, open: Within<1, 80> },
    Voronoi { cell: Size },
    Prefab(Selector),
    Town(TownDef),
    Island(IslandDef),
    RoomGraph(LabyrinthId),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    SortRooms(RoomOrder),
    DrawRooms(RoomShape),
    ExplodeRooms,
    RoundRooms,
    Chambers {
        count: Count,
    },
    Corridors(CorridorStyle),
    Erode {
        open: Within<1, 80>,
    },
    Wfc {
        sample: Option<Selector>,
    },
    Tunnels {
        terrain: TerrainId,
        chambers: Count,
    },
    Town(TownDef),
    Vaults {
        from: Selector,
        count: Count,
        #[serde(default)]
        required: bool,
    },
    Encounters,
    Lakes {
        terrain: TerrainId,
        shore: Option<TerrainId>,
        count: Count,
        size: Size,
    },
    Loops {
        count: Count,
    },
    Connect {
        extra: Percent,
    },
    Cull,
    Seal,
    Doors {
        chance: Percent,
    },
    Dress,
    Patches {
        terrain: TerrainId,
        count: Count,
        size: Span<1, 2_000>,
    },
    Scatter {
        terrain: TerrainId,
        count: Count,
        on: Site,
    },
    Sow {
        terrain: TerrainId,
        on: TerrainId,
        chance: Percent,
    },
    Start(Side),
    Exits,
    Roads {
        terrain: TerrainId,
    },
    Roomspecs {
        count: Count,
    },
    Spawn {
        by: Spread,
        share: Percent,
    },
    SecretDoors {
        count: Count,
    },
    Locks {
        count: Span<0, 8>,
    },
    Hide {
        table: TableId,
        count: Count,
    },
}

macro_rules! keywords {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($variant),* }
    )*};
}

keywords! {
    WalkStyle { Open, Halls, Winding, Wide, Symmetric }
    Aggregation { Inward, Outward, Attractor, Symmetric }
    RoomOrder { Left, Top, Centre }
    RoomShape { Box, Oval, Cross, Mixed }
    CorridorStyle { DogLeg, Bsp, Nearest, Straight }
    Site { Floor, Wall }
    Side { Any, Left, Right, Centre }
    Spread { Room, Corridor, Region }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TownDef {
    pub houses: Span<1, 100>,
    pub wall: TerrainId,
    pub floor: TerrainId,
    /// What stands in the middle of the square.
    pub centre: TerrainId,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct IslandDef {
    /// How much of each octave of height is kept in the next, in percent.
    pub roughness: Within<20, 90>,
    /// How many times the sea bites into the coast.
    #[serde(default)]
    pub bays: Count,
    /// How many tongues of land run out from it.
    #[serde(default)]
    pub spits: Count,
    /// The bands from the shore upward, each with its percent of the whole map.
    pub land: Vec<Band>,
    /// The bands from the shore outward, each with its width in cells. The last goes on to the edge.
    pub sea: Vec<Band>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub terrain: TerrainId,
    pub extent: Within<1, 70>,
}

impl Checked for TownDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; wall, floor, centre);
    }
}

impl Checked for Band {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; terrain);
    }
}

impl Checked for Builder {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Bsp { smallest: size }
            | Self::BspInterior { smallest: size }
            | Self::Voronoi { cell: size } => {
                check.require(size.holds(Size::new(4, 4)), "", "rooms need at least 4x4 cells");
            }
            Self::Prefab(selector) => selector.check_kind(check, &[TemplateKind::Level]),
            Self::Town(town) => check.field("town", town),
            Self::Island(island) => check.at("island", |check| {
                check_fields!(check, island; land, sea);
                let has_both = !island.land.is_empty() && !island.sea.is_empty();
                check.require(has_both, "land", "an island needs bands of both land and sea");
            }),
            Self::RoomGraph(id) => check.field("room_graph", id),
            Self::Rooms { .. }
            | Self::Cellular { .. }
            | Self::Drunkard { .. }
            | Self::Maze { .. }
            | Self::Dla { .. } => {}
        }
    }
}

impl Checked for Step {
    fn check(&self, check: &mut Check) {
        use TemplateKind::*;
        match self {
            Self::Patches { terrain, .. }
            | Self::Scatter { terrain, .. }
            | Self::Tunnels { terrain, .. }
            | Self::Roads { terrain } => terrain.check(check),
            Self::Sow { terrain, on, .. } => {
                terrain.check(check);
                on.check(check);
            }
            Self::Lakes { terrain, shore, .. } => {
                shore.check(check);
                terrain.check(check);
            }
            Self::Wfc { sample: Some(sample) } => sample.check_kind(check, &[Sample]),
            Self::Vaults { from, .. } => from.check_kind(check, &[Vault, Wreck, Section]),
            Self::Town(town) => check.field("town", town),
            Self::Hide { table, .. } => table.check(check),
            // This step may use any lock, so it refers to them all.
            Self::Locks { .. } => {
                for lock in check.content.locks.iter() {
                    lock.id.check(check);
                }
            }
            Self::SortRooms(_)
            | Self::DrawRooms(_)
            | Self::ExplodeRooms
            | Self::RoundRooms
            | Self::Chambers { .. }
            | Self::Corridors(_)
            | Self::Erode { .. }
            | Self::Wfc { sample: None }
            | Self::Encounters
            | Self::Loops { .. }
            | Self::Connect { .. }
            | Self::Cull
            | Self::Seal
            | Self::Doors { .. }
            | Self::Dress
            | Self::Start(_)
            | Self::Exits
            | Self::Roomspecs { .. }
            | Self::Spawn { .. }
            | Self::SecretDoors { .. } => {}
        }
    }
}

/// What one part of a chain leaves for later ones.
#[derive(Clone, Copy, PartialEq)]
enum Product {
    Outlines,
    Rooms,
    Corridors,
    Start,
    Exits,
}

impl Product {
    fn source(self) -> &'static str {
        match self {
            Self::Outlines => {
                "the outlines of rooms, from a `rooms`, `bsp` or `bsp_interior` builder"
            }
            Self::Rooms => "rooms, from `draw_rooms`, `chambers` or a builder that makes them",
            Self::Corridors => "corridors, from a `corridors` step or a room graph",
            Self::Start => "a start, from a `start` step",
            Self::Exits => "an `exits` step",
        }
    }
}

impl Builder {
    fn gives(&self) -> Vec<Product> {
        use Product::*;
        match self {
            Self::Rooms { .. } | Self::Bsp { .. } | Self::BspInterior { .. } => vec![Outlines],
            Self::Voronoi { .. } | Self::Town(_) => vec![Rooms],
            Self::RoomGraph(_) => vec![Rooms, Corridors],
            _ => vec![],
        }
    }
}

impl Step {
    fn needs_and_gives(&self) -> (&'static [Product], Option<Product>) {
        use Product::*;
        match self {
            Self::SortRooms(_) => (&[Outlines], None),
            Self::DrawRooms(_) => (&[Outlines], Some(Rooms)),
            Self::Chambers { .. } | Self::Town(_) => (&[], Some(Rooms)),
            Self::Corridors(_) => (&[Rooms], Some(Corridors)),
            Self::ExplodeRooms | Self::RoundRooms | Self::Doors { .. } => (&[Rooms], None),
            Self::Start(_) => (&[], Some(Start)),
            Self::Exits => (&[Start], Some(Exits)),
            Self::Roomspecs { .. } | Self::Spawn { by: Spread::Room, .. } => {
                (&[Rooms, Exits], None)
            }
            Self::Spawn { by: Spread::Corridor, .. } => (&[Corridors, Exits], None),
            Self::Spawn { .. }
            | Self::Roads { .. }
            | Self::SecretDoors { .. }
            | Self::Locks { .. }
            | Self::Hide { .. } => (&[Exits], None),
            _ => (&[], None),
        }
    }

    pub(super) fn is_dressing(&self) -> bool {
        matches!(self, Self::Patches { .. } | Self::Scatter { .. } | Self::Sow { .. })
    }
}

impl Checked for ChainDef {
    fn check(&self, check: &mut Check) {
        const MOST_STEPS: usize = 64;
        check_fields!(check, self; builder, steps);
        check.require(self.steps.len() <= MOST_STEPS, "steps", "a chain may have at most 64 steps");
        let mut given = self.builder.gives();
        for (index, step) in self.steps.iter().enumerate() {
            let (needs, gives) = step.needs_and_gives();
            let lacks = needs.iter().filter(|need| !given.contains(need));
            let mut messages: Vec<String> =
                lacks.map(|lack| format!("this step needs {} before it", lack.source())).collect();
            if matches!(step, Step::Wfc { sample: None }) && given.contains(&Product::Exits) {
                messages.push("this step would copy the stairs; put it before `exits`".into());
            }
            for message in messages {
                check.at("steps", |check| check.at(index, |check| check.error(message)));
            }
            given.extend(gives);
        }
        check.require(given.contains(&Product::Exits), "steps", "a chain needs an `exits` step");
    }
}
