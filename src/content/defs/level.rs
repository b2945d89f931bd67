//! The places of a run, and how they connect.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    ChainDef, ChainId, CreatureId, Footing, ItemId, Palette, RegionId, RoomspecDef, Selector, Step,
    TableId, TemplateKind, TerrainId, Weight, check_dressing,
};
use crate::base::{Id, Span, Within};
use crate::content::{Check, Checked, Content, check_fields};

pub type LevelId = Id<LevelDef>;

/// How far below the surface, which decides what tables give.
pub type Depth = Within<0, 99>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelDef {
    pub id: LevelId,
    pub depth: Depth,
    pub region: RegionId,
    /// Shown in place of the region's name.
    pub name: Option<String>,
    /// Off the main way down, so `--depth` does not mean this level.
    #[serde(default)]
    pub branch: bool,
    /// It belongs to the short run, and the full one knows nothing of it.
    #[serde(default)]
    pub short: bool,
    /// With this, it is the hold of whichever ship fell in its region.
    pub hold: Option<Hold>,
    /// The percentage of the usual experience that is earned here.
    #[serde(default = "Within::<0, 10_000>::of::<100>")]
    pub experience: Within<0, 10_000>,
    /// This is said on first arrival.
    pub arrival: Option<String>,
    /// Said by the exits that lead here.
    pub warning: Option<String>,
    pub chains: Vec<ChainChoice>,
    /// The way back, which stands at the level's start.
    pub entrance: Option<ExitDef>,
    #[serde(default)]
    pub exits: Vec<ExitDef>,
    /// How many times the region's spawn table is rolled.
    pub spawns: Span<0, 500>,
    /// Tables rolled once each, anywhere that can be walked to without a key.
    #[serde(default)]
    pub guaranteed: Vec<TableId>,
    /// Each is rolled once, a few steps from the start, so that it is met before the rest of the level.
    #[serde(default)]
    pub at_entrance: Vec<TableId>,
    /// One encounter is dealt for each of these, by a chain's `encounters` step. The first holds the way on.
    #[serde(default)]
    pub encounters: Vec<Selector>,
    /// Tables rolled once each, and shared out among the encounters.
    #[serde(default)]
    pub guarded: Vec<TableId>,
    /// Found asleep beside the first exit, unless a template has placed it already.
    pub guardian: Option<CreatureId>,
    /// With this, the first exit does not work until the guardian is dead or foiled.
    pub bar: Option<Bar>,
    /// This takes the place of the region's.
    pub palette: Option<Palette>,
    /// This takes the place of the region's.
    pub dressing: Option<Vec<Step>>,
    /// Roomspecs that are built before any other.
    #[serde(default)]
    pub rooms: Vec<Id<RoomspecDef>>,
    /// One of the run's artifacts may be dealt to it.
    #[serde(default)]
    pub may_hide_artifact: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hold {
    /// How many rooms its room graph has.
    pub rooms: Span<2, 100>,
}

/// How a guardian keeps the way on shut.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bar {
    /// Why the exit does not work, and what would make it.
    pub says: String,
    /// The exit is barred only while the guardian is within this many steps of it.
    pub within: Option<Within<1, 1_000>>,
}

impl LevelDef {
    pub fn palette<'a>(&'a self, content: &'a Content) -> &'a Palette {
        self.palette.as_ref().unwrap_or(&content.regions[&self.region].palette)
    }

    pub fn dressing<'a>(&'a self, content: &'a Content) -> &'a [Step] {
        self.dressing.as_ref().unwrap_or(&content.regions[&self.region].dressing)
    }

    pub fn uses(&self, chain: &ChainDef) -> bool {
        self.chains.iter().any(|choice| choice.chain == chain.id)
    }
}

impl Checked for LevelDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; region, chains, entrance, exits, guaranteed, guardian, rooms);
        check_fields!(check, self; at_entrance);
        check_fields!(check, self; guarded, palette);
        for (index, selector) in self.encounters.iter().enumerate() {
            let check_kind =
                |check: &mut Check| selector.check_kind(check, &[TemplateKind::Encounter]);
            check.at("encounters", |check| check.at(index, check_kind));
        }
        if let Some(steps) = &self.dressing {
            check_dressing(check, steps);
        }
        let has_chain = self.chains.iter().any(|choice| choice.weight.get() > 0);
        check.require(has_chain, "chains", "a level needs a chain with some weight");
    }
}

impl Content {
    /// The level at this depth on the main way down.
    pub(crate) fn level_at(&self, depth: i32) -> Result<&LevelDef, String> {
        let main_way = self.levels.iter().filter(|level| !level.branch && !level.short);
        main_way.clone().find(|level| level.depth.get() == depth).ok_or_else(|| {
            let depths = main_way.map(|level| level.depth.get());
            let (top, bottom) = (depths.clone().min().unwrap_or(0), depths.max().unwrap_or(0));
            format!("there is no depth {depth}; they run from {top} to {bottom}")
        })
    }

    /// Every level of the full run, shallowest first, and the main way before its branches.
    pub(crate) fn levels_in_order(&self) -> Vec<&LevelDef> {
        self.levels_where(|level| !level.short)
    }

    /// The same, for whichever run this level belongs to.
    pub(crate) fn levels_with(&self, own: &LevelDef) -> Vec<&LevelDef> {
        self.levels_where(|level| level.short == own.short)
    }

    fn levels_where(&self, belongs: impl Fn(&LevelDef) -> bool) -> Vec<&LevelDef> {
        let mut levels: Vec<&LevelDef> =
            self.levels.iter().filter(|level| belongs(level)).collect();
        levels.sort_by_key(|level| (level.depth, level.branch));
        levels
    }

    pub(crate) fn name_of(&self, level: &LevelId) -> &str {
        let level = &self.levels[level];
        level.name.as_ref().unwrap_or(&self.regions[&level.region].name)
    }
}

/// Where a template or a roomspec may appear. What it leaves unsaid is unrestricted.
pub(super) struct Habitat<'a> {
    pub regions: &'a [RegionId],
    pub depth: Option<Span<0, 99>>,
}

impl Habitat<'_> {
    pub fn includes(&self, level: &LevelDef) -> bool {
        (self.regions.is_empty() || self.regions.contains(&level.region))
            && self.depth.is_none_or(|span| span.contains(level.depth.get()))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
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

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExitDef {
    pub terrain: TerrainId,
    /// An exit that leads to no level wins the game.
    pub to: Option<LevelId>,
    /// It works only for someone who carries this.
    pub needs: Option<ItemId>,
    /// Puts it against a wall, this many steps from the start, rather than far off.
    pub within: Option<Span<1, 1_000>>,
}

impl Checked for ExitDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; terrain, to);
        // Asking for an item does not bring it into play.
        if !check.is_tracing() {
            check_fields!(check, self; needs);
        }
        require_open(check, "terrain", &self.terrain);
    }
}

/// One more exit for a level that is defined elsewhere, so that several mods can each add theirs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AddedExit {
    pub id: Id<AddedExit>,
    /// The level that it stands on.
    pub from: LevelId,
    terrain: TerrainId,
    to: LevelId,
    /// It works only for someone who carries this.
    needs: Option<ItemId>,
    /// Puts it against a wall, this many steps from the start, rather than far off.
    within: Option<Span<1, 1_000>>,
}

impl AddedExit {
    pub(in crate::content) fn exit(&self) -> ExitDef {
        ExitDef {
            terrain: self.terrain.clone(),
            to: Some(self.to.clone()),
            needs: self.needs.clone(),
            within: self.within,
        }
    }
}

impl Checked for AddedExit {
    fn check(&self, check: &mut Check) {
        // What it leads to is traced from its level, whose exits it has joined by then.
        if !check.is_tracing() {
            check_fields!(check, self; from);
            self.exit().check(check);
        }
    }
}

pub(super) fn require_open(check: &mut Check, field: &'static str, terrain: &TerrainId) {
    let is_open =
        check.content.terrains.get(terrain).is_none_or(|def| def.footing() == Footing::Open);
    check.require(is_open, field, "this must name a terrain that is neither solid nor harmful");
}
