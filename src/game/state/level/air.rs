//! What hangs over the ground of a level: fire, gas, and the light of the last rays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Pos, Rgb, Within};
use crate::content::{Check, Checked, GasId, check_fields};
use crate::game::state::Culprit;

#[derive(Default)]
pub struct Air {
    pub fires: BTreeMap<Pos, Fire>,
    /// Changed through `Level::set_cloud`, since some block sight.
    pub(super) clouds: BTreeMap<Pos, Cloud>,
    /// It lasts until the next command.
    pub afterglow: Vec<(Pos, Rgb)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fire {
    pub turns: Within<0, 100_000>,
    pub culprit: Culprit,
}

/// A cell holds one gas.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cloud {
    pub gas: GasId,
    pub amount: Within<0, 100_000>,
    pub culprit: Culprit,
}

impl Air {
    pub fn cloud(&self, pos: Pos) -> Option<&Cloud> {
        self.clouds.get(&pos)
    }

    pub fn clouds(&self) -> &BTreeMap<Pos, Cloud> {
        &self.clouds
    }
}

impl Cloud {
    pub fn is_thick(&self) -> bool {
        self.amount.get() >= 6
    }
}

impl Checked for Cloud {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; gas, culprit);
    }
}
