//! The circumstances of a drop: handed down through its tables, and then kept on the item.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::Within;
use crate::content::{
    Check, Checked, Content, CreatureId, Depth, ItemLevel, Mutators, PropId, Quality, QualityBonus,
    QualitySet, TableDef,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Context {
    pub source: Source,
    pub depth: Depth,
    pub item_level: ItemLevel,
    pub magic_find: Within<0, 100_000>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bonuses: BTreeMap<Quality, QualityBonus>,
    #[serde(skip_serializing_if = "QualitySet::is_empty")]
    pub forbidden: QualitySet,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mutators: Mutators,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    Floor,
    Kit,
    Creature(CreatureId),
    Prop(PropId),
}

impl Context {
    pub fn new(content: &Content, source: Source, depth: Depth, magic_find: i32) -> Arc<Self> {
        let item_level = content.rules().loot.item_level(depth);
        let magic_find = Within::clamped(magic_find);
        Arc::new(Self { source, depth, item_level, magic_find, ..Self::default() })
    }

    /// For what lies about a level, which must not depend on who comes to it.
    pub fn floor(content: &Content, depth: Depth) -> Arc<Self> {
        Self::new(content, Source::Floor, depth, 0)
    }

    /// The context inside a table. The largest bonus holds, even if it is negative, and so does the innermost mutator.
    pub(super) fn through(self: &Arc<Self>, table: &TableDef) -> Arc<Self> {
        let raise = table.item_level_bonus.get();
        if table.quality_bonus.is_empty()
            && table.mutators.is_empty()
            && table.forbids.is_empty()
            && raise == 0
        {
            return Arc::clone(self);
        }
        let mut inner = Self { forbidden: self.forbidden.with(table.forbids), ..Self::clone(self) };
        inner.item_level = Within::clamped(self.item_level.get() + raise);
        for (&quality, &bonus) in &table.quality_bonus {
            inner
                .bonuses
                .entry(quality)
                .and_modify(|held| *held = bonus.max(*held))
                .or_insert(bonus);
        }
        inner.mutators.extend(table.mutators.iter().map(|(name, &value)| (name.clone(), value)));
        Arc::new(inner)
    }

    /// `amount` scaled by the mutator of this name, if there is one.
    pub(super) fn mutated(&self, amount: i32, name: &str) -> i64 {
        let mutator = self.mutators.iter().find(|(own, _)| own.as_str() == name);
        i64::from(amount) * i64::from(mutator.map_or(100, |(_, percent)| percent.get())) / 100
    }
}

impl Checked for Context {
    fn check(&self, check: &mut Check) {
        match &self.source {
            Source::Creature(id) => id.check(check),
            Source::Prop(id) => id.check(check),
            Source::Floor | Source::Kit => {}
        }
    }
}
