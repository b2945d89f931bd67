//! How a run can be won, and what else is worth attempting.

use schemars::JsonSchema;
use serde::Deserialize;

use super::TerrainId;
use crate::base::{Id, Within};
use crate::content::{Check, Checked, check_fields};

pub type EndingId = Id<EndingDef>;
pub type FeatId = Id<FeatDef>;

type Tally = Within<0, 1_000_000>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EndingDef {
    pub id: EndingId,
    pub name: String,
    /// The terrain of the exit that leads to it.
    pub at: TerrainId,
    /// Of the endings at one exit whose needs are met, the one with the most `points` is had.
    #[serde(default)]
    pub needs: RunRequirements,
    /// These are added to the score.
    #[serde(default)]
    pub points: Tally,
    /// The turns for which the exit must be held, once it has been begun.
    #[serde(default)]
    pub takes: Within<0, 1_000>,
    /// This is said when those turns begin.
    pub begins: Option<String>,
    /// A few words for the list of scores.
    pub fate: String,
    pub words: String,
    /// What the logbook says of it before it has been had.
    pub clue: String,
}

impl Checked for EndingDef {
    fn check(&self, check: &mut Check) {
        // Naming the terrain does not bring it into play.
        if !check.is_tracing() {
            check_fields!(check, self; at);
        }
    }
}

/// A line in the logbook, for a run that has done something.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FeatDef {
    pub id: FeatId,
    pub name: String,
    pub description: String,
    pub needs: RunRequirements,
}

impl Checked for FeatDef {}

/// What a run must have done. All that is given must hold.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RunRequirements {
    /// It has been won, and was not a short run.
    pub full_win: bool,
    /// The least number of black boxes heard.
    pub boxes: Tally,
    /// The least number of quarrels settled.
    pub quarrels: Tally,
    /// The least number of allies alive on the level, of those that quarrels sent.
    pub friends: Tally,
    /// The least number of guardians left alive.
    pub spared: Tally,
    /// The least number of omens.
    pub omens: Tally,
    pub most_kills: Option<Tally>,
    pub most_turns: Option<Tally>,
}
