//! One item, or one stack of them.

use serde::{Deserialize, Serialize};

use super::{Context, quality};
use crate::base::{Stream, text};
use crate::content::{Check, Checked, Content, ItemDef, ItemId, Quality};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub count: u32,
    #[serde(default)]
    pub quality: Quality,
    /// Added to a weapon's accuracy and damage, or to other gear's defence.
    #[serde(default)]
    pub enchantment: i32,
    #[serde(default)]
    pub charges: u32,
}

impl Item {
    /// A single unit with nothing rolled.
    pub fn plain(id: ItemId) -> Self {
        Self { id, count: 1, quality: Quality::Common, enchantment: 0, charges: 0 }
    }

    /// A single unit, with its charges rolled.
    pub fn one(def: &ItemDef, stream: &mut Stream) -> Self {
        let charges = def.usage.as_ref().and_then(|usage| usage.charges);
        let charges = charges.map_or(0, |dice| dice.roll(stream).max(0).unsigned_abs());
        Self { charges, quality: def.quality.unwrap_or_default(), ..Self::plain(def.id.clone()) }
    }

    /// A single unit, with its quality rolled too.
    pub fn made(content: &Content, def: &ItemDef, context: &Context, stream: &mut Stream) -> Self {
        Self { quality: quality::roll(content, def, context, stream), ..Self::one(def, stream) }
    }

    /// As it is found lying about, which may be several to a stack.
    pub fn found(content: &Content, def: &ItemDef, context: &Context, stream: &mut Stream) -> Self {
        let count = def.stack.as_ref().map_or(1, |stack| {
            let percent =
                stack.mutator.as_ref().and_then(|name| context.mutator(name)).unwrap_or(100);
            i64::from(stack.count.map_or(1, |dice| dice.roll(stream))) * i64::from(percent) / 100
        });
        Self {
            count: count.clamp(1, def.stack_limit().into()) as u32,
            ..Self::made(content, def, context, stream)
        }
    }

    /// Moves as many units from `other` as agree and fit.
    pub fn absorb(&mut self, other: &mut Self, content: &Content) {
        let agree = *self == Self { count: self.count, ..other.clone() };
        let room = content.items[&self.id].stack_limit().saturating_sub(self.count);
        let moved = if agree { room.min(other.count) } else { 0 };
        self.count += moved;
        other.count -= moved;
    }

    /// `a +1 spear`, `3 flares`, `the Lodestar`.
    pub fn name(&self, content: &Content) -> String {
        let def = &content.items[&self.id];
        let bare = self.bare_name(content);
        match (self.count, def.article.as_deref()) {
            (1, None) => text::with_article(&bare),
            (1, Some(article)) => format!("{article} {bare}").trim_start().to_owned(),
            _ => bare,
        }
    }

    /// `+1 spear`, `3 flares`, `Lodestar`.
    pub fn bare_name(&self, content: &Content) -> String {
        let def = &content.items[&self.id];
        match (self.count, self.enchantment) {
            (1, 0) => def.name.clone(),
            (1, enchantment) => format!("{enchantment:+} {}", def.name),
            (count, _) => format!("{count} {}", def.plural_name()),
        }
    }
}

impl Checked for Item {
    fn check(&self, check: &mut Check) {
        self.id.check(check);
    }
}
