//! The places of a run, and how they connect.

use serde::Deserialize;

use super::{ChainId, ItemId, Step, TableId, TerrainId, Weight};
use crate::base::{Id, Rgb, Span, Within};
use crate::content::{Check, Checked, Content, check_fields};

pub type LevelId = Id<LevelDef>;
pub type RegionId = Id<RegionDef>;

/// How far below the surface, which decides what tables give.
pub type Depth = Within<0, 99>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelDef {
    pub id: LevelId,
    pub depth: Depth,
    pub region: RegionId,
    /// Off the main way down, so `--depth` does not mean this level.
    #[serde(default)]
    pub branch: bool,
    /// Said on first arrival.
    pub arrival: Option<String>,
    pub chains: Vec<ChainChoice>,
    /// The way back, which stands at the level's start.
    pub entrance: Option<ExitDef>,
    #[serde(default)]
    pub exits: Vec<ExitDef>,
    /// How many times the region's spawn table is rolled.
    pub spawns: Span<0, 500>,
    /// Tables rolled once each, anywhere on the level.
    #[serde(default)]
    pub guaranteed: Vec<TableId>,
    /// Tables rolled once each, together, as far as can be from the start and the exits.
    #[serde(default)]
    pub prize: Vec<TableId>,
}

impl Checked for LevelDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; region, chains, entrance, exits, guaranteed, prize);
        let has_chain = self.chains.iter().any(|choice| choice.weight.get() > 0);
        check.require(has_chain, "chains", "a level needs a chain with some weight");
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChainChoice {
    pub chain: ChainId,
    #[serde(default = "Weight::of::<1>")]
    pub weight: Weight,
}

impl Checked for ChainChoice {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; chain);
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExitDef {
    pub terrain: TerrainId,
    /// An exit that leads to no level wins the game.
    pub to: Option<LevelId>,
    /// It works only for someone who carries this.
    pub needs: Option<ItemId>,
}

impl Checked for ExitDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; terrain, to, needs);
        require_open(check, "terrain", &self.terrain);
    }
}

fn require_open(check: &mut Check, field: &'static str, terrain: &TerrainId) {
    let is_solid = check.content.terrains.get(terrain).is_some_and(|terrain| terrain.solid);
    check.require(!is_solid, field, "this must name a terrain that is not solid");
}

/// What the levels of one part of the world share.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionDef {
    pub id: RegionId,
    pub name: String,
    /// The colour of its name.
    pub colour: Rgb,
    pub wall: TerrainId,
    pub floor: TerrainId,
    pub door: TerrainId,
    pub spawns: TableId,
    /// The steps that a chain's `dress` step stands for here.
    #[serde(default)]
    pub dressing: Vec<Step>,
}

impl Checked for RegionDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; wall, floor, door, spawns, dressing);
        require_open(check, "floor", &self.floor);
        let is_dressing = self.dressing.iter().all(Step::is_dressing);
        check.require(is_dressing, "dressing", "only `patches` and `scatter` can dress a region");
    }
}

impl Content {
    /// The level at this depth on the main way down.
    pub(crate) fn level_at(&self, depth: i32) -> Result<&LevelDef, String> {
        let main_way = self.levels.iter().filter(|level| !level.branch);
        main_way.clone().find(|level| level.depth.get() == depth).ok_or_else(|| {
            let depths = main_way.map(|level| level.depth.get());
            let (top, bottom) = (depths.clone().min().unwrap_or(0), depths.max().unwrap_or(0));
            format!("there is no depth {depth}; they run from {top} to {bottom}")
        })
    }
}
