//! The pools of rooms that a room graph is built from.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Selector, TemplateKind};
use crate::base::{Id, Percent, Within};
use crate::content::{Check, Checked};

pub type LabyrinthId = Id<LabyrinthDef>;

/// A map definition for the room graph.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LabyrinthDef {
    pub id: LabyrinthId,
    pub start: Selector,
    pub treasure: Selector,
    pub pool: Selector,
    /// Between the middles of the start and treasure rooms, in cells.
    pub min_separation: Within<0, 2_000>,
    /// The share of the map that rooms fill.
    pub density: Percent,
    /// Failures to fit a room before the pool gives up.
    pub attempts: Within<1, 10_000>,
}

impl Checked for LabyrinthDef {
    fn check(&self, check: &mut Check) {
        for (field, selector) in
            [("start", &self.start), ("treasure", &self.treasure), ("pool", &self.pool)]
        {
            check.at(field, |check| selector.check_kind(check, &[TemplateKind::Room]));
        }
    }
}
