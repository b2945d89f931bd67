//! Regions, and the terrain that they are built of.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{CreatureId, Role, Sky, Step, TableId, TerrainId, require_open};
use crate::base::{Id, Rgb};
use crate::content::{Check, Checked, check_fields};

pub type RegionId = Id<RegionDef>;

/// What the levels of one part of the world share.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegionDef {
    pub id: RegionId,
    pub name: String,
    /// The colour of its name.
    pub colour: Rgb,
    pub sky: Option<Sky>,
    pub palette: Palette,
    pub spawns: TableId,
    /// A seed leaves about a third of these out, wherever there is another to take the place of one.
    #[serde(default)]
    pub natives: Vec<CreatureId>,
    /// The creatures that turn up as time passes.
    pub arrivals: Option<TableId>,
    /// Rolled once for each level: its traps, and the props that are to be found anywhere.
    pub fixtures: Option<TableId>,
    /// The steps that a chain's `dress` step stands for here.
    #[serde(default)]
    pub dressing: Vec<Step>,
}

/// The terrain that each role has in a region.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub wall: TerrainId,
    pub floor: TerrainId,
    pub corridor: TerrainId,
    /// Laid where a corridor crosses something harmful.
    pub bridge: TerrainId,
    pub door: TerrainId,
    pub secret_door: TerrainId,
    pub light: TerrainId,
    pub pillar: TerrainId,
    pub growth: TerrainId,
    pub hazard: TerrainId,
}

impl Palette {
    /// `None` for void.
    pub fn terrain(&self, role: Role) -> Option<&TerrainId> {
        Some(match role {
            Role::Void => return None,
            Role::Wall => &self.wall,
            Role::Floor | Role::Start | Role::Goal | Role::KeySpot => &self.floor,
            Role::Corridor | Role::Entrance | Role::Exit => &self.corridor,
            Role::Door => &self.door,
            Role::SecretDoor => &self.secret_door,
            Role::Light => &self.light,
            Role::Pillar => &self.pillar,
            Role::Growth => &self.growth,
            Role::Hazard => &self.hazard,
        })
    }
}

impl Checked for Palette {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; wall, floor, corridor, bridge, door, secret_door, light, pillar, growth, hazard);
        for (field, terrain) in
            [("floor", &self.floor), ("corridor", &self.corridor), ("bridge", &self.bridge)]
        {
            require_open(check, field, terrain);
        }
    }
}

impl Checked for RegionDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; sky, palette, spawns, natives, arrivals, fixtures);
        check_dressing(check, &self.dressing);
    }
}

pub(super) fn check_dressing(check: &mut Check, steps: &Vec<Step>) {
    check.field("dressing", steps);
    let message = "only `patches`, `scatter` and `sow` can dress a region";
    check.require(steps.iter().all(Step::is_dressing), "dressing", message);
}
