//! One item, or several that are the same.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Affix, Context, Socket};
use crate::base::Within;
use crate::content::{
    Beatitude, Check, Checked, Content, ItemDef, ItemId, Modifier, Quality, StackProperty,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub count: u32,
    #[serde(default)]
    pub quality: Quality,
    #[serde(default)]
    pub affixes: Vec<Affix>,
    /// The made-up name of a rare one.
    #[serde(default)]
    pub title: Option<String>,
    #[serde(default)]
    pub sockets: Vec<Socket>,
    #[serde(default)]
    pub beatitude: Beatitude,
    /// Added to a weapon's accuracy and damage, or to other gear's defence.
    #[serde(default)]
    pub enchantment: Within<-99, 99>,
    /// In each unit.
    #[serde(default)]
    pub charges: u32,
    pub known: Known,
    /// Zaps of a wand, or blows that gear has been worn through while its affixes were unknown.
    #[serde(default)]
    pub uses: u32,
    pub origin: Arc<Context>,
}

/// What the player has learnt of one item. Knowing its kind is a fact of the whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    /// Knowing the affixes includes knowing the quality and the sockets.
    pub affixes: bool,
    pub beatitude: bool,
    pub charges: bool,
}

impl Known {
    pub const ALL: Self = Self { affixes: true, beatitude: true, charges: true };

    /// Whatever could not be otherwise is known from the start.
    pub(super) fn at_first(content: &Content, def: &ItemDef) -> Self {
        let varies = def.equip.is_some()
            || def.ratio(content).is_some()
            || def.affix_counts(content).is_some();
        let has_secrets = def.unknown_name.is_some() || def.can_be_blessed(content);
        Self {
            affixes: !varies,
            beatitude: !def.can_be_blessed(content),
            charges: def.charges().is_none() || !has_secrets,
        }
    }

    fn includes(self, property: StackProperty) -> bool {
        match property {
            StackProperty::Quality
            | StackProperty::RolledAffixes
            | StackProperty::PredefinedAffixes => self.affixes,
            StackProperty::Beatitude => self.beatitude,
            StackProperty::Charges => self.charges,
        }
    }
}

/// Whether to count what the player has not yet learnt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lens {
    Truth,
    Knowledge,
}

impl Item {
    /// Whether the two stack. Through [`Lens::Knowledge`], whether they seem to.
    pub fn matches(&self, other: &Self, lens: Lens, content: &Content) -> bool {
        let Some(stack) = &content.items[&self.id].stack else { return false };
        self.id == other.id
            && self.uses == other.uses
            && stack.agree_on.iter().all(|&property| {
                // Nothing can be done about a blessing that is not known, so it needs no letter of its own.
                if property == StackProperty::Beatitude && lens == Lens::Knowledge {
                    return self.beatitude_through(lens) == other.beatitude_through(lens);
                }
                let is_known = self.known.includes(property);
                is_known == other.known.includes(property)
                    && (self.shares(property, other) || (lens == Lens::Knowledge && !is_known))
            })
    }

    fn shares(&self, property: StackProperty, other: &Self) -> bool {
        let same_affixes = |predefined: bool| {
            let is_wanted = |affix: &&Affix| affix.is_predefined == predefined;
            self.affixes.iter().filter(is_wanted).eq(other.affixes.iter().filter(is_wanted))
        };
        match property {
            StackProperty::Quality => self.quality == other.quality,
            StackProperty::RolledAffixes => same_affixes(false),
            StackProperty::PredefinedAffixes => same_affixes(true),
            StackProperty::Beatitude => self.beatitude == other.beatitude,
            StackProperty::Charges => self.charges == other.charges,
        }
    }

    /// Moves as many units from `other` as agree and fit.
    pub fn absorb(&mut self, other: &mut Self, content: &Content) {
        if self.matches(other, Lens::Truth, content) {
            let moved =
                content.items[&self.id].stack_limit().saturating_sub(self.count).min(other.count);
            self.count += moved;
            other.count -= moved;
        }
    }

    /// The points of its enchantment that would reach another item. About a third are lost.
    pub fn movable_enchantment(&self) -> i32 {
        (2 * self.enchantment.get().max(0) + 1) / 3
    }

    /// Adds to its enchantment, or takes from it, within the limits that an enchantment has.
    pub fn enchant(&mut self, points: i32) {
        self.enchantment = Within::clamped(self.enchantment.get() + points);
    }

    /// Of one unit, with its inserts.
    pub fn weight(&self, content: &Content) -> i32 {
        content.items[&self.id].weight(content)
            + self.inserts().map(|insert| insert.weight(content)).sum::<i32>()
    }

    /// Its beatitude, or the one to go by while that is unknown.
    pub fn beatitude_through(&self, lens: Lens) -> Beatitude {
        if lens == Lens::Truth || self.known.beatitude { self.beatitude } else { Beatitude::Plain }
    }

    /// All that it gives to whoever wears it.
    pub fn each_modifier<'a>(
        &self,
        content: &'a Content,
        lens: Lens,
        mut visit: impl FnMut(Modifier<'a>),
    ) {
        let def = &content.items[&self.id];
        let Some(equip) = &def.equip else { return };
        for modifier in equip.grants.modifiers() {
            visit(modifier);
        }
        for modifier in equip.enchanted(self.enchantment.get()) {
            visit(modifier);
        }
        if let Some(grants) = def.grants_when(self.beatitude_through(lens), content) {
            for modifier in grants.modifiers() {
                visit(modifier);
            }
        }
        if lens == Lens::Truth || self.known.affixes {
            let passed = self.inserts().flat_map(|insert| insert.affixes_passed_to(def, content));
            for affix in self.affixes.iter().chain(passed) {
                for modifier in affix.modifiers(content) {
                    visit(modifier);
                }
            }
        }
    }

    pub fn affixes_passed_to(
        &self,
        host: &ItemDef,
        content: &Content,
    ) -> impl Iterator<Item = &Affix> {
        self.affixes.iter().filter(|affix| content.affixes[&affix.id].passes_to(host))
    }
}

impl Checked for Item {
    fn check(&self, check: &mut Check) {
        self.id.check(check);
        self.origin.check(check);
        check.require(
            self.uses.max(self.charges) < u32::MAX / 2,
            "uses",
            "an item has an impossible count",
        );
        for affix in &self.affixes {
            affix.id.check(check);
        }
        for insert in self.inserts() {
            insert.check(check);
        }
    }
}
