//! Optional rules that make a run harder and different.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Grants;
use crate::base::{Id, Within};
use crate::content::{Check, Checked, check_fields};

pub type OmenId = Id<OmenDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OmenDef {
    pub id: OmenId,
    pub name: String,
    pub description: String,
    /// Percent added to the score.
    pub bonus: Within<0, 1_000>,
    /// What the player has, all through the run.
    #[serde(default)]
    pub you: Grants,
    /// What every creature has that would attack the player by its faction.
    #[serde(default)]
    pub foes: Grants,
}

impl Checked for OmenDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; you, foes);
    }
}
