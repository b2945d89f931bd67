//! What stands on the floor and is neither creature nor item: a burning flare, a chest, a stall.

use serde::Deserialize;

use super::{Glow, Glyph, TableId};
use crate::base::{Id, Rgb, Within};
use crate::content::{Check, Checked, check_fields};

pub type PropId = Id<PropDef>;

#[derive(Debug, Deserialize)]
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
}

impl Checked for PropDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; holds, sells);
        check.require(
            self.holds.is_none() || self.sells.is_none(),
            "sells",
            "a prop is a chest or a shop, not both",
        );
    }
}
