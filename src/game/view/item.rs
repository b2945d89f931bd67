//! Items, in the pack and on the floor.

use super::View;
use super::facts::{self, Fact};
use crate::base::{Pos, Rgb};
use crate::content::{ItemDef, Quality, Slot};
use crate::game::profile::enchanted_stats;
use crate::game::world::Access;
use crate::loot::{Inventory, Item, Letter};

pub struct ItemView<'a> {
    item: Item,
    pub def: &'a ItemDef,
    /// With its count and charges, and no article.
    pub label: String,
    pub glyph: char,
    pub colour: Rgb,
    pub heading: &'a str,
    pub worn: Option<Slot>,
    /// On the floor, and never yet stood on.
    pub is_new: bool,
    /// One of several, of which only one may be taken.
    pub is_prize: bool,
    pub is_key: bool,
    pub is_discarded: bool,
}

impl ItemView<'_> {
    pub fn is_spent(&self) -> bool {
        self.item.charges == 0
            && self.def.usage.as_ref().is_some_and(|usage| usage.charges.is_some())
    }
}

impl<'a> View<'a> {
    /// Grouped by heading.
    pub(crate) fn pack(&self) -> Vec<(Letter, ItemView<'a>)> {
        let pack: Inventory = self.world.get(self.world.player()).unwrap_or_default();
        let mut all: Vec<_> = (pack.iter())
            .map(|held| (held.letter, ItemView { worn: held.worn, ..self.item(&held.item) }))
            .collect();
        all.sort_by_key(|(_, item)| item.def.family(self.content).map_or(i32::MAX, |f| f.order));
        all
    }

    pub(crate) fn is_pack_full(&self) -> bool {
        self.world.read(self.world.player(), |pack: &Inventory| pack.iter().len())
            == Some(Inventory::CAPACITY)
    }

    /// What lay on the cell when it was last seen.
    pub(crate) fn pile(&self, pos: Pos) -> Vec<ItemView<'a>> {
        let pile = self.level.memory.piles.get(&pos).into_iter().flatten();
        pile.map(|loose| ItemView {
            is_new: !loose.is_inspected,
            is_prize: loose.prize.is_some(),
            is_discarded: loose.is_discarded,
            ..self.item(&loose.item)
        })
        .collect()
    }

    /// The cells remembered to hold any item.
    pub(crate) fn piles(&self) -> impl Iterator<Item = Pos> {
        self.level.memory.piles.keys().copied()
    }

    fn item(&self, item: &Item) -> ItemView<'a> {
        let def = &self.content.items[&item.id];
        let (glyph, colour) = def.look(self.content);
        let mut label = item.bare_name(self.content);
        if item.quality != Quality::Common {
            label += &format!(" ({})", item.quality.name());
        }
        if def.usage.as_ref().is_some_and(|usage| usage.charges.is_some()) {
            label += &format!(" [{}]", item.charges);
        }
        let heading = def.family(self.content).map_or("Other", |family| &family.heading);
        ItemView {
            item: item.clone(),
            def,
            label,
            glyph,
            colour,
            heading,
            worn: None,
            is_new: false,
            is_prize: false,
            is_discarded: false,
            is_key: self.content.lock_opened_by(&def.id).is_some(),
        }
    }

    pub(crate) fn item_facts(
        &self,
        ItemView { item, def, is_prize, is_key, .. }: &ItemView,
    ) -> Vec<Fact> {
        let mut all = Vec::new();
        if let Some(equip) = &def.equip {
            all.extend(
                equip.attack.iter().map(|a| Fact::new("attack", facts::damage(a.dice, a.kind))),
            );
            let mut stats = facts::stats(&equip.grants);
            for &stat in enchanted_stats(equip.slot) {
                *stats.entry(stat).or_default() += item.enchantment;
            }
            all.extend(stats.into_iter().filter_map(facts::stat));
            all.extend(facts::rules(self.content, &equip.grants));
        }
        if let Some(usage) = &def.usage {
            all.push(Fact::new(usage.verb.name(), facts::power(self.content, &usage.power)));
            all.extend(usage.charges.map(|_| Fact::new("charges", item.charges.to_string())));
        }
        all.extend(def.light.map(facts::glow));
        all.extend(is_key.then(|| Fact::note("opens the doors of its colour".into())));
        all.extend(is_prize.then(|| Fact::note("take it, and the other prizes vanish".into())));
        if !def.on_take.is_empty() {
            all.push(Fact::new("if taken", facts::effects(self.content, &def.on_take)));
        }
        all
    }
}
