//! The numbers and words that tune items.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Depth, ItemLevel, Mass, Quality, Range};
use crate::base::Within;
use crate::content::{Check, Checked};

/// In percent.
type Markup = Within<1, 10_000>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LootRules {
    /// One for each depth from 0. The last holds for all below.
    item_levels: Vec<ItemLevel>,
    /// A rare item's name is a word from each list.
    pub titles: [Vec<String>; 2],
    /// Blows given or taken before worn gear shows its affixes.
    pub blows_to_learn: Within<1, 1_000>,
    pub throw_range: Range,
    pub prices: Prices,
    pub artifacts: ArtifactRules,
    pub load: LoadRules,
}

impl LootRules {
    pub fn item_level(&self, depth: Depth) -> ItemLevel {
        let listed = self.item_levels.get(depth.get() as usize);
        listed.or(self.item_levels.last()).copied().unwrap_or_default()
    }

    /// The deepest listed depth whose item level is no higher.
    pub fn depth_of(&self, level: ItemLevel) -> Depth {
        let depth = self.item_levels.iter().rposition(|&own| own <= level);
        Depth::clamped(depth.unwrap_or(0) as i32)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    /// For a quality that was rolled. One that is left out is 100.
    pub quality: BTreeMap<Quality, Markup>,
    pub blessed: Markup,
    pub cursed: Markup,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArtifactRules {
    pub per_run: Within<0, 1_000>,
    /// How far a level's item level may be from an artifact's quality level.
    pub spread: Within<0, 99>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LoadRules {
    pub base: Mass,
    pub per_strength: Mass,
    /// Each is a further quarter over capacity, and costs a quarter of your speed.
    pub grades: [String; 3],
}

impl Checked for LootRules {
    fn check(&self, check: &mut Check) {
        check.require(!self.item_levels.is_empty(), "item_levels", "list at least one level");
        check.require(
            self.titles.iter().all(|words| !words.is_empty()),
            "titles",
            "each list needs a word",
        );
    }
}
