//! Rooms with a purpose. `docs/templates.md` describes the format.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Count, Habitat, ItemId, LevelDef, RegionId, TableId, TerrainId, Weight};
use crate::base::{Id, Probability, Span, Within};
use crate::content::{Check, Checked, check_fields};

type Units = Within<0, 100_000>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomspecDef {
    pub id: Id<RoomspecDef>,
    pub name: String,
    #[serde(default)]
    pub short_desc: String,
    #[serde(default)]
    pub long_desc: String,
    #[serde(default)]
    regions: Vec<RegionId>,
    depth: Option<Span<0, 99>>,
    #[serde(default = "Weight::of::<10>")]
    pub weight: Weight,
    #[serde(default = "Units::of::<1>")]
    pub per_level: Units,
    pub per_run: Option<Within<0, 1_000>>,
    pub floor: Option<TerrainId>,
    #[serde(default)]
    pub furniture: Vec<Furniture>,
    #[serde(default)]
    pub items: Vec<RoomEntry>,
    #[serde(default = "Units::of::<1_000>")]
    pub item_cap: Units,
}

impl RoomspecDef {
    pub fn suits(&self, level: &LevelDef) -> bool {
        Habitat { regions: &self.regions, depth: self.depth }.includes(level)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Furniture {
    pub terrain: TerrainId,
    pub count: Count,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomEntry {
    pub item: Option<ItemId>,
    pub table: Option<TableId>,
    #[serde(default = "Probability::certain")]
    pub spawn_chance: Probability,
    #[serde(default = "Units::of::<1>")]
    pub min: Units,
    #[serde(default = "Units::of::<1>")]
    pub max: Units,
}

impl Checked for RoomspecDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; regions, floor, furniture, items);
        if let Some(floor) = &self.floor {
            super::require_open(check, "floor", floor);
        }
    }
}

impl Checked for Furniture {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; terrain);
    }
}

impl Checked for RoomEntry {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; item, table);
        if let Some(item) = self.item.as_ref().and_then(|id| check.content.items.get(id))
            && !item.spawnable
        {
            let id = &item.id;
            check.warn(format!("`{id}` is not spawnable, yet every such room may hold it"));
        }
        let message = format!("`min` ({}) is above `max` ({})", self.min, self.max);
        check.require(self.min <= self.max, "min", &message);
        check.require(
            self.item.is_some() != self.table.is_some(),
            "",
            "an entry names one `item` or one `table`",
        );
    }
}
