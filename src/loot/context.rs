//! The circumstances of a drop, handed down from its tables to the making of the item.

use crate::base::Tag;
use crate::content::{Content, Depth, Quality, TableDef};

#[derive(Clone)]
pub struct Context<'a> {
    pub depth: Depth,
    pub item_level: i32,
    pub magic_find: u32,
    pub quality_bonus: [Option<i32>; Quality::COUNT],
    /// Outermost first.
    pub mutators: Vec<(&'a Tag, i32)>,
}

impl<'a> Context<'a> {
    pub fn at(content: &Content, depth: Depth) -> Self {
        let item_level = (depth.get() * content.rules().item_levels_per_depth.get()).clamp(1, 99);
        Self {
            depth,
            item_level,
            magic_find: 0,
            quality_bonus: Default::default(),
            mutators: Vec::new(),
        }
    }

    /// Of the tables on the way to an item, the largest bonus holds, even if it is negative.
    pub(super) fn through(&self, table: &'a TableDef) -> Self {
        let mut inner = self.clone();
        for (&quality, bonus) in &table.quality_bonus {
            let held = &mut inner.quality_bonus[quality as usize];
            *held = (*held).max(Some(bonus.get()));
        }
        inner.mutators.extend(table.mutators.iter().map(|(name, value)| (name, value.get())));
        inner
    }

    /// An inner table's value replaces an outer one's.
    pub(super) fn mutator(&self, wanted: &Tag) -> Option<i32> {
        self.mutators.iter().rfind(|(name, _)| *name == wanted).map(|&(_, value)| value)
    }
}
