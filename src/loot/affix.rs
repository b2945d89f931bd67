//! Rolling affixes.

use serde::{Deserialize, Serialize};

use crate::base::{Stream, Tag, Within};
use crate::content::{AffixDef, AffixId, Content, ItemDef, ItemLevel, Modifier, Quality};

/// An affix on an item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Affix {
    pub id: AffixId,
    /// One for each of its modifiers.
    pub rolls: Vec<Within<-500, 500>>,
    pub is_predefined: bool,
}

impl Affix {
    pub fn roll(def: &AffixDef, is_predefined: bool, stream: &mut Stream) -> Self {
        let rolls =
            def.modifiers.iter().map(|modifier| Within::clamped(modifier.range.roll(stream)));
        Self { id: def.id.clone(), rolls: rolls.collect(), is_predefined }
    }

    /// A modifier that was added to the raws after the item was made takes its lowest value.
    pub fn modifiers<'a>(&self, content: &'a Content) -> impl Iterator<Item = Modifier<'a>> {
        let def = &content.affixes[&self.id];
        let rolled = def.modifiers.iter().enumerate().map(|(index, modifier)| {
            modifier.modifier(self.rolls.get(index).map_or(modifier.range.low(), |roll| roll.get()))
        });
        rolled.chain(def.grants.modifiers())
    }
}

pub fn level(item_level: ItemLevel, quality_level: ItemLevel) -> i32 {
    let level = item_level.max(quality_level).get();
    let half = quality_level.get() / 2;
    if level < 99 - half { level - half } else { 2 * level - 99 }
}

pub fn predefined(content: &Content, def: &ItemDef, stream: &mut Stream) -> Vec<Affix> {
    def.affixes
        .predefined
        .iter()
        .map(|id| Affix::roll(&content.affixes[id], true, stream))
        .collect()
}

/// Adds as many as the item's quality draws, or fewer if its pool runs dry.
pub fn add_random(
    content: &Content,
    def: &ItemDef,
    (quality, level): (Quality, i32),
    affixes: &mut Vec<Affix>,
    stream: &mut Stream,
) {
    let Some(count) = def.affix_counts(content).and_then(|counts| counts.rows.get(&quality)) else {
        return;
    };
    let taken: Vec<&Tag> = affixes.iter().map(|affix| &content.affixes[&affix.id].group).collect();
    let mut eligible: Vec<&AffixDef> = (def.affix_pool(content))
        .filter(|affix| affix.suits(quality, level) && !taken.contains(&&affix.group))
        .collect();
    for _ in 0..count.roll(stream) {
        let choices = eligible.iter().map(|&affix| (affix, affix.weight.get().unsigned_abs()));
        let Some(picked) = stream.pick_weighted(choices) else { return };
        eligible.retain(|affix| affix.group != picked.group);
        affixes.push(Affix::roll(picked, false, stream));
    }
}
