//! How good an item is, and the ratios that this is rolled from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::{Id, Within};
use crate::content::{Check, Checked};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    #[default]
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

impl Quality {
    pub const COUNT: usize = Self::Legendary as usize + 1;

    pub const ALL: [Self; Self::COUNT] =
        [Self::Common, Self::Uncommon, Self::Rare, Self::Epic, Self::Legendary];

    pub fn name(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Uncommon => "uncommon",
            Self::Rare => "rare",
            Self::Epic => "epic",
            Self::Legendary => "legendary",
        }
    }
}

/// Written as a list.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(from = "Vec<Quality>", into = "Vec<Quality>")]
pub struct QualitySet(u8);

impl QualitySet {
    pub fn contains(self, quality: Quality) -> bool {
        self.0 & (1 << quality as u8) != 0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl From<Vec<Quality>> for QualitySet {
    fn from(qualities: Vec<Quality>) -> Self {
        Self(qualities.into_iter().fold(0, |bits, quality| bits | 1 << quality as u8))
    }
}

impl From<QualitySet> for Vec<Quality> {
    fn from(set: QualitySet) -> Self {
        Quality::ALL.into_iter().filter(|&quality| set.contains(quality)).collect()
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QualityRatio {
    pub id: Id<QualityRatio>,
    /// Tried in order. The last wins if no other has.
    pub rows: Vec<QualityRow>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QualityRow {
    pub quality: Quality,
    #[serde(default)]
    pub base: Within<0, 1_000_000>,
    #[serde(default)]
    pub divisor: Within<1, 1_000_000>,
    /// Diminishes magic find.
    #[serde(default)]
    pub factor: Within<0, 1_000_000>,
    #[serde(default)]
    pub floor: Within<0, 1_000_000_000>,
}

impl Checked for QualityRatio {
    fn check(&self, check: &mut Check) {
        check.require(!self.rows.is_empty(), "rows", "at least one row is needed");
    }
}
