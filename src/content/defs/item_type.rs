//! What the items under one top-level type tag have in common.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{AffixCounts, Coins, Glyph, Grants, ItemDef, Mass, QualityRatio, SocketPlan};
use crate::base::{Id, Percent, Rgb};
use crate::content::{Check, Checked, Content, check_fields};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemTypeDef {
    pub id: Id<ItemTypeDef>,
    /// Its heading in the pack.
    pub heading: String,
    /// Lower comes first in the pack.
    pub order: i32,
    pub glyph: Glyph,
    pub colour: Rgb,
    #[serde(default)]
    pub weight: Mass,
    #[serde(default)]
    pub value: Coins,
    #[serde(default)]
    pub blessed: Percent,
    #[serde(default)]
    pub cursed: Percent,
    #[serde(default)]
    pub gear: GearDefaults,
    pub appearances: Option<Appearances>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GearDefaults {
    pub quality_ratio: Option<Id<QualityRatio>>,
    pub affix_counts: Option<Id<AffixCounts>>,
    pub sockets: Option<SocketPlan>,
    pub blessed: Grants,
    pub cursed: Grants,
}

/// The words that a run's unknown kinds are called by.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Appearances {
    pub noun: String,
    #[serde(default)]
    pub adjectives: Vec<String>,
    #[serde(default)]
    pub colours: Vec<NamedColour>,
    #[serde(default)]
    pub syllables: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedColour {
    pub name: String,
    pub colour: Rgb,
}

impl Appearances {
    pub const LABEL_SYLLABLES: u32 = 3;

    /// How many different ones there are.
    pub fn count(&self) -> u64 {
        match self.syllables.len() as u64 {
            0 => self.adjectives.len() as u64 * self.colours.len() as u64,
            syllables => syllables.saturating_pow(Self::LABEL_SYLLABLES),
        }
    }
}

impl ItemTypeDef {
    /// The kinds that get one of this type's appearances.
    pub fn disguised<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a ItemDef> {
        (content.items.iter()).filter(move |kind| {
            kind.tag.root() == self.id.as_str() && kind.appearances(content).is_some()
        })
    }
}

impl Checked for GearDefaults {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; quality_ratio, affix_counts, blessed, cursed);
    }
}

impl Checked for ItemTypeDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; gear);
        check.require(
            self.blessed.get() + self.cursed.get() <= 100,
            "cursed",
            "the two chances come to over 100",
        );
        if let Some(appearances) = &self.appearances {
            let kinds = self.disguised(check.content).count() as u64;
            let looks = appearances.count();
            let message = format!("these words make {looks} appearances, for {kinds} kinds");
            check.require(kinds <= looks, "appearances", &message);
        }
    }
}
