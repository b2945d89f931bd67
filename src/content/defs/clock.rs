//! The clock that puts a price on time.

use schemars::JsonSchema;
use serde::Deserialize;

use super::TableId;
use crate::base::Within;
use crate::content::{Check, Checked, check_fields};

/// It runs down for the whole run, and the packs that come grow worse as it does.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClockRules {
    /// One short word, for the sidebar.
    pub name: String,
    /// It starts with this many turns, and never holds more.
    pub turns: Within<1, 100_000>,
    /// The turns that each new depth gives back.
    pub eased_by: Within<0, 100_000>,
    /// This is said when a pack sets out.
    pub warning: String,
    /// How many turns after that the pack arrives.
    pub warning_turns: Within<0, 1_000>,
    /// From the mildest to the worst. Each brings packs twice as often as the one before.
    pub stages: Vec<ClockStage>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClockStage {
    /// It begins when this many turns are left.
    pub from: Within<0, 100_000>,
    /// This is said when it begins.
    pub begins: String,
    /// A pack then also has one roll of this table, besides the region's `arrivals`.
    pub adds: Option<TableId>,
}

impl Default for ClockRules {
    fn default() -> Self {
        Self {
            name: "clock".into(),
            turns: Within::of::<1_500>(),
            eased_by: Within::of::<550>(),
            warning: "A pack is coming.".into(),
            warning_turns: Within::of::<12>(),
            stages: Vec::new(),
        }
    }
}

impl ClockRules {
    /// The stages that have begun, when this many turns are left.
    pub fn stages_at(&self, left: i32) -> &[ClockStage] {
        &self.stages[..self.stages.iter().take_while(|stage| left <= stage.from.get()).count()]
    }
}

impl Checked for ClockStage {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; adds);
    }
}

impl Checked for ClockRules {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; stages);
        let is_in_order =
            self.stages.is_sorted_by(|a, b| a.from > b.from) && self.stages.len() <= 8;
        check.require(
            is_in_order,
            "stages",
            "list at most 8 stages, from the most turns left to the fewest",
        );
    }
}
