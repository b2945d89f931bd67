//! Recipes for levels: one initial builder, then further steps.

use serde::Deserialize;

use super::TerrainId;
use crate::base::{Id, Percent, Size, Span, Within};
use crate::content::{Check, Checked, check_fields};

pub type ChainId = Id<ChainDef>;
pub type Count = Span<0, 1_000>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChainDef {
    pub id: ChainId,
    pub size: Size,
    pub builder: Builder,
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Builder {
    Rooms { attempts: Within<1, 10_000>, width: Span<2, 60>, height: Span<2, 60> },
    Bsp { smallest: Size },
    Cellular { open: Percent, rounds: Within<0, 20> },
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    Corridors,
    Loops { count: Count },
    Doors { chance: Percent },
    Cull,
    Dress,
    Patches { terrain: TerrainId, count: Count, size: Span<1, 2_000> },
    Scatter { terrain: TerrainId, count: Count, on: Site },
    Exits,
    Populate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    Floor,
    /// A wall that faces the floor.
    Wall,
}

impl Step {
    pub(super) fn is_dressing(&self) -> bool {
        matches!(self, Self::Patches { .. } | Self::Scatter { .. })
    }
}

impl Checked for Step {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Patches { terrain, .. } => check.at("patches", |c| c.field("terrain", terrain)),
            Self::Scatter { terrain, .. } => check.at("scatter", |c| c.field("terrain", terrain)),
            _ => {}
        }
    }
}

impl Checked for ChainDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; steps);
        let has_rooms = !matches!(self.builder, Builder::Cellular { .. });
        let mut has_start = false;
        for (index, step) in self.steps.iter().enumerate() {
            let lack = match step {
                Step::Corridors | Step::Doors { .. } if !has_rooms => "a builder that makes rooms",
                Step::Populate if !has_start => "an `exits` step before it",
                _ => "",
            };
            if !lack.is_empty() {
                check.at("steps", |c| c.at(index, |c| c.error(format!("this step needs {lack}"))));
            }
            has_start |= matches!(step, Step::Exits);
        }
        check.require(has_start, "steps", "a chain needs an `exits` step");
    }
}
