//! The powers that creatures have, and the spells that characters learn.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EffectDef, Need, Power, StatusId};
use crate::base::{Id, Percent, Within};
use crate::content::{Check, Checked, check_fields};

/// A power that a hunting creature uses whenever it is ready and would do some good.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// The verb, as it would follow "you": `spit fire`.
    pub verb: String,
    /// With this, the ability is announced a turn ahead, and its aim is fixed then: `rear up`.
    pub warning: Option<String>,
    /// Actions before the creature can use any ability again.
    pub cooldown: Within<0, 10_000>,
    #[serde(default)]
    pub aim: Aim,
    /// It is used only at this share of full health, or less.
    #[serde(default = "Percent::of::<100>")]
    pub below: Percent,
    /// It is not used while the creature has this status.
    pub unless: Option<StatusId>,
    pub power: Power,
    /// Happens to the creature itself afterwards.
    #[serde(default)]
    pub then: Vec<EffectDef>,
}

impl Checked for Ability {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; unless, power, then);
        let is_plain = self.warning.is_none() && self.power.shape.range().is_none();
        check.require(
            self.aim != Aim::Anywhere || is_plain,
            "aim",
            "what is used from anywhere has no `warning`, and no aimed shape",
        );
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// A foe in range. One that is adjacent is struck instead, unless the ability is announced,
    /// or the creature has no attack.
    #[default]
    Foe,
    /// The creature's own cell, once it has a line to a foe.
    Own,
    Ally,
    HurtAlly,
    /// Its foe, however far off and whatever is between. The power starts from the foe's own cell.
    Anywhere,
}

pub type SpellId = Id<SpellDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpellDef {
    pub id: SpellId,
    pub name: String,
    pub description: String,
    pub mana: Within<0, 1_000>,
    pub power: Power,
}

impl Checked for SpellDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; power);
        check.require(
            !matches!(self.power.need(), Need::Item(_)),
            "power",
            "a spell cannot ask for an item",
        );
    }
}
