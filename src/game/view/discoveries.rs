//! The kinds that have been learnt, and what the others could still be.

use super::View;
use crate::base::Rgb;
use crate::content::{ItemDef, ItemTypeDef};
use crate::loot::Acquaintance;

pub struct Category<'a> {
    pub heading: &'a str,
    pub glyph: char,
    /// Each kind that has been carried or learnt, in the order of its appearance's name.
    pub met: Vec<Discovery<'a>>,
    /// What any of the unknown ones could be. Empty if there are none.
    pub possibilities: String,
}

pub struct Discovery<'a> {
    pub look: String,
    pub colour: Rgb,
    pub name: Option<&'a str>,
    pub call: Option<String>,
    pub is_tried: bool,
}

impl<'a> View<'a> {
    pub(crate) fn discoveries(&self) -> Vec<Category<'a>> {
        let mut families: Vec<_> =
            self.content.item_types.iter().filter(|family| family.appearances.is_some()).collect();
        families.sort_by_key(|family| family.order);
        let category = |family: &'a ItemTypeDef| {
            let discovery = |kind: &'a ItemDef| {
                let look = self.knowledge.look(&kind.id)?;
                let progress = self.knowledge.acquaintance(&kind.id);
                if progress == Acquaintance::Unmet {
                    return None;
                }
                Some(Discovery {
                    look: look.name.clone(),
                    colour: look.colour.unwrap_or(family.colour),
                    name: if self.knowledge.knows(kind) { Some(&kind.name) } else { None },
                    call: self.knowledge.calls.get(&kind.id).cloned(),
                    is_tried: progress == Acquaintance::Tried,
                })
            };
            let mut met: Vec<Discovery> =
                family.disguised(self.content).filter_map(discovery).collect();
            met.sort_by(|a, b| a.look.cmp(&b.look));
            let unknown = family.disguised(self.content).find(|kind| !self.knowledge.knows(kind));
            let possibilities = unknown.map(|kind| self.possibilities(kind)).unwrap_or_default();
            Category { heading: &family.heading, glyph: family.glyph.0, met, possibilities }
        };
        families.into_iter().map(category).collect()
    }

    /// What an unknown item of the same type as `kind` could be, likeliest first.
    pub(super) fn possibilities(&self, kind: &ItemDef) -> String {
        let mut candidates = self.knowledge.candidates(kind, self.content);
        candidates.sort_by_key(|kind| (std::cmp::Reverse(kind.pick_weight), &kind.name));
        let total: i64 = candidates.iter().map(|kind| i64::from(kind.pick_weight)).sum();
        let describe = |kind: &&ItemDef| {
            let short = kind.name.split_once(" of ").map_or(&*kind.name, |(_, rest)| rest);
            format!("{short} {}%", (i64::from(kind.pick_weight) * 100 + total / 2) / total.max(1))
        };
        match &candidates[..] {
            [] => "something of which there is only one".into(),
            candidates => candidates.iter().map(describe).collect::<Vec<_>>().join(", "),
        }
    }
}
