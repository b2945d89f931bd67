//! Who attacks whom, and who runs.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::Id;
use crate::content::{Check, Checked, check_fields};

pub type FactionId = Id<FactionDef>;

/// It ignores every faction that it does not list.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FactionDef {
    pub id: FactionId,
    /// A plural, as in "it attacks delvers".
    pub name: String,
    #[serde(default)]
    pub attacks: Vec<FactionId>,
    #[serde(default)]
    pub flees: Vec<FactionId>,
}

impl FactionDef {
    /// `the delvers`, and `the dead` too.
    pub fn with_article(&self) -> String {
        format!("the {}", self.name.trim_start_matches("the "))
    }
}

impl Checked for FactionDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; attacks, flees);
    }
}
