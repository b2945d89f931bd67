//! Artifacts are dealt to levels from the seed alone, so that it does not matter which is built first.

use crate::base::Seed;
use crate::content::{Content, ItemDef, LevelDef};

/// No level gets two, and no artifact is dealt twice.
pub fn deal_artifacts<'a>(content: &'a Content, seed: &Seed) -> Vec<(&'a LevelDef, &'a ItemDef)> {
    let mut stream = seed.stream("artifacts");
    let mut levels: Vec<&LevelDef> =
        content.levels.iter().filter(|level| level.may_hide_artifact).collect();
    let mut dealt: Vec<(&LevelDef, &ItemDef)> = Vec::new();
    while dealt.len() < content.rules().loot.artifacts.per_run.get() as usize
        && let Some(level) = stream.take(&mut levels)
    {
        let choices = (content.items.iter())
            .filter(|item| {
                suits(content, item, level) && dealt.iter().all(|(_, taken)| taken.id != item.id)
            })
            .map(|item| (item, item.pick_weight.get().unsigned_abs()));
        if let Some(item) = stream.pick_weighted(choices) {
            dealt.push((level, item));
        }
    }
    dealt
}

/// Whether this is an artifact that may be dealt to this level.
pub fn suits(content: &Content, item: &ItemDef, level: &LevelDef) -> bool {
    let rules = &content.rules().loot;
    let gap = rules.item_level(level.depth).get() - item.quality_level.get();
    item.artifact
        && item.spawnable
        && level.may_hide_artifact
        && gap.abs() <= rules.artifacts.spread.get()
}
