//! The few moves that a class has on one key each.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, Need, Power};
use crate::base::{Id, Within};
use crate::content::{Check, Checked, check_fields};

pub type ArtId = Id<ArtDef>;

/// A character has this many at most.
pub const MOST_ARTS: usize = 4;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArtDef {
    pub id: ArtId,
    /// One short word, for the bottom row.
    pub name: String,
    pub description: String,
    /// The verb, as it follows "you": `charge`.
    pub verb: String,
    #[serde(default)]
    pub mana: Within<0, 1_000>,
    /// Turns until it is ready again.
    pub cooldown: Within<0, 10_000>,
    /// It works as a spell does: it grows with potency, and lights its user.
    #[serde(default)]
    pub magic: bool,
    pub needs: Option<Requirement>,
    pub power: Power,
    /// This is let loose afterwards, from wherever the user then is.
    pub then: Option<Power>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    pub when: Vec<Condition>,
    /// A whole sentence, for when it is not met.
    pub says: String,
}

impl Checked for Requirement {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; when);
    }
}

impl Checked for ArtDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; needs, power, then);
        let asks_for_item = matches!(self.power.need(), Need::Item(_));
        check.require(!asks_for_item, "power", "an art cannot ask for an item");
        let is_plain = self.then.as_ref().is_none_or(|then| then.need() == Need::Nothing);
        check.require(is_plain, "then", "this cannot be aimed, or ask for an item");
    }
}
