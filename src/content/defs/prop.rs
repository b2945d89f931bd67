//! What stands on the floor and is neither creature nor item: a burning flare, a chest, a trap.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EffectDef, Glow, Glyph, Radius, TableId};
use crate::base::{Id, Rgb, Within};
use crate::content::{Check, Checked, check_fields};

pub type PropId = Id<PropDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PropDef {
    pub id: PropId,
    pub name: String,
    pub description: String,
    pub glyph: Glyph,
    pub colour: Rgb,
    pub light: Option<Glow>,
    /// Turns until it is gone; for ever if absent.
    pub lasts: Option<Within<1, 100_000>>,
    /// Rolled when the player steps on it, which is the end of it.
    pub holds: Option<TableId>,
    /// Rolled when it is placed, as its stock.
    pub sells: Option<TableId>,
    /// It is not seen until it is lit and near, or goes off.
    #[serde(default)]
    pub hidden: bool,
    /// It stops a bolt, and sends a ray back the way that it came.
    #[serde(default)]
    pub reflects: bool,
    #[serde(default)]
    pub works: Vec<Mechanism>,
}

impl PropDef {
    pub fn mechanism(&self, on: &PropTrigger) -> Option<&Mechanism> {
        self.works.iter().find(|works| works.on == *on)
    }

    pub fn is_trap(&self) -> bool {
        self.mechanism(&PropTrigger::Step).is_some()
    }

    /// It stops a bolt, as a creature would.
    pub fn is_target(&self) -> bool {
        self.reflects || (self.mechanism(&PropTrigger::Harm).is_some() && !self.is_trap())
    }

    /// The verb for using it, and what that does.
    pub fn usage(&self) -> Option<(&str, &Mechanism)> {
        self.works.iter().find_map(|works| {
            if let PropTrigger::Use(verb) = &works.on { Some((verb.as_str(), works)) } else { None }
        })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mechanism {
    pub on: PropTrigger,
    /// A whole sentence, for whoever sees it go off.
    pub says: Option<String>,
    /// The radius of the disc that the effects land on; 0 is the prop's own cell.
    #[serde(default)]
    pub radius: Radius,
    pub colour: Option<Rgb>,
    pub effects: Vec<EffectDef>,
    /// These land on each guardian of the level, once the last prop of this kind there has gone off.
    #[serde(default)]
    pub foils: Vec<EffectDef>,
    /// The prop is still there afterwards.
    #[serde(default)]
    pub repeats: bool,
}

/// What sets a mechanism off.
#[derive(Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PropTrigger {
    /// A foot, or something thrown.
    Step,
    /// Any damage, or a kick.
    Harm,
    /// Anything that digs.
    Dig,
    /// The player's choice, with its verb: `drink from`.
    Use(String),
    Every(Within<1, 10_000>),
    /// Its time running out.
    Expiry,
}

impl Checked for Mechanism {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; effects, foils);
        check.require(
            !self.repeats || self.foils.is_empty(),
            "foils",
            "what repeats is never the last to go",
        );
        check.require(
            !(self.repeats && matches!(self.on, PropTrigger::Harm | PropTrigger::Dig)),
            "repeats",
            "this could set itself off for ever",
        );
    }
}

impl Checked for PropDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; holds, sells, works);
        check.require(
            self.holds.is_none() || self.sells.is_none(),
            "sells",
            "a prop is a chest or a shop, not both",
        );
    }
}
