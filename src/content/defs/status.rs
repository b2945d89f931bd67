//! Conditions that last for some turns.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{DamageType, EffectDef, Grants, Trait};
use crate::base::Id;
use crate::content::{Check, Checked, check_fields};

pub type StatusId = Id<StatusDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatusDef {
    pub id: StatusId,
    /// An adjective, as it follows "you are".
    pub name: String,
    pub description: String,
    #[serde(default)]
    pub harmful: bool,
    /// The mindless are immune.
    #[serde(default)]
    pub mental: bool,
    /// Whoever is immune to this kind of damage is immune.
    #[serde(rename = "type")]
    pub kind: Option<DamageType>,
    /// It runs down only while its bearer is hunted, and `cure` leaves it, so it cannot be waited out.
    #[serde(default)]
    pub is_price: bool,
    #[serde(default)]
    pub ends_when_hurt: bool,
    #[serde(default)]
    pub ends_in_water: bool,
    #[serde(default)]
    pub grants: Grants,
    #[serde(default)]
    pub each_turn: Vec<EffectDef>,
    /// Happens if it runs its course.
    #[serde(default)]
    pub at_end: Vec<EffectDef>,
}

impl StatusDef {
    /// Whether it is a hold, which can be struggled out of.
    pub fn is_hold(&self) -> bool {
        self.harmful && self.grants.traits.contains(&Trait::Rooted)
    }
}

impl Checked for StatusDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants, each_turn, at_end);
    }
}
