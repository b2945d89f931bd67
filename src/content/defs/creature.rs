//! Kinds of creature.

use serde::Deserialize;

use super::{Attack, Glyph, Grants, Power, TableId};
use crate::base::{Id, Percent, Rgb, Span, Within};
use crate::content::{Check, Checked, check_fields};

pub type CreatureId = Id<CreatureDef>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreatureDef {
    pub id: CreatureId,
    pub name: String,
    pub description: String,
    pub glyph: Glyph,
    pub colour: Rgb,
    pub level: Within<0, 99>,
    pub health: Within<1, 100_000>,
    #[serde(default)]
    pub grants: Grants,
    #[serde(default)]
    pub attacks: Vec<Attack>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    /// How many are found together.
    #[serde(default)]
    pub group: Span<1, 20>,
    /// The chance of being found asleep.
    #[serde(default = "Percent::of::<50>")]
    pub sleeps: Percent,
    /// It runs while its health is under this share.
    #[serde(default)]
    pub flees_at: Percent,
    pub loot: Option<TableId>,
    /// For killing it. Only guardians give any, so that sneaking past is as good as fighting.
    #[serde(default)]
    pub experience: Within<0, 1_000_000>,
}

impl Checked for CreatureDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants, abilities, loot);
    }
}

/// A power that a hunting creature uses whenever it is ready and would do some good.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// As it would follow "you": `spit fire`.
    pub verb: String,
    /// Actions between uses.
    pub cooldown: Within<0, 10_000>,
    #[serde(default)]
    pub aim: Aim,
    pub power: Power,
}

impl Checked for Ability {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; power);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// A foe in range. One that is adjacent is struck instead, if the creature has an attack.
    #[default]
    Foe,
    /// The creature's own cell, once it has a line to a foe.
    Own,
    HurtAlly,
}
