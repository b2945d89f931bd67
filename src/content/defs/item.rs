//! Kinds of item.

use serde::{Deserialize, Serialize};

use super::{Attack, EffectDef, Glow, Glyph, Grants, Power, Quality, QualityRatio, Weight, yes};
use crate::base::{Dice, Id, Rgb, Tag, Within, text};
use crate::content::{Check, Checked, Content, check_fields};

pub type ItemId = Id<ItemDef>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    pub id: ItemId,
    pub name: String,
    /// For a name that does not take a plain "s".
    pub plural: Option<String>,
    /// In place of "a" or "an": `the`, or nothing for `chain mail`.
    pub article: Option<String>,
    #[serde(rename = "type")]
    pub tag: Tag,
    #[serde(default)]
    pub description: String,
    pub glyph: Option<Glyph>,
    pub colour: Option<Rgb>,
    #[serde(default)]
    pub quality_level: Within<1, 99>,
    /// Its own, or else rolled from `quality_ratio`, or else common.
    pub quality: Option<Quality>,
    pub quality_ratio: Option<Id<QualityRatio>>,
    #[serde(default = "Weight::of::<1>")]
    pub pick_weight: Weight,
    #[serde(default = "yes")]
    pub spawnable: bool,
    pub stack: Option<StackDef>,
    pub equip: Option<Equip>,
    #[serde(rename = "use")]
    pub usage: Option<Usage>,
    /// Shines on the floor and in a pack alike.
    pub light: Option<Glow>,
    /// Happens to whoever picks it up.
    #[serde(default)]
    pub on_take: Vec<EffectDef>,
}

impl ItemDef {
    pub fn stack_limit(&self) -> u32 {
        self.stack.as_ref().map_or(1, |stack| stack.limit.get().unsigned_abs())
    }

    pub fn plural_name(&self) -> String {
        self.plural.clone().unwrap_or_else(|| text::plural(&self.name))
    }

    /// The entry of `item_types` that is named by the first part of this item's type.
    pub fn family<'a>(&self, content: &'a Content) -> Option<&'a ItemTypeDef> {
        content.item_types.iter().find(|family| family.id.as_str() == self.tag.root())
    }

    pub fn look(&self, content: &Content) -> (char, Rgb) {
        let family = self.family(content);
        let glyph = self.glyph.or(family.map(|family| family.glyph)).unwrap_or(Glyph('*'));
        (glyph.0, self.colour.or(family.map(|family| family.colour)).unwrap_or(Rgb::WHITE))
    }
}

impl Checked for ItemDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; quality_ratio, equip, on_take);
        check.field("use", &self.usage);
        let has_charges = self.usage.as_ref().is_some_and(|usage| usage.charges.is_some());
        let is_personal = self.equip.is_some() || has_charges;
        let message = "an item that is equipped or has charges cannot stack";
        check.require(self.stack.is_none() || !is_personal, "stack", message);
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StackDef {
    pub limit: Within<1, 1_000_000>,
    /// How many are found together.
    pub count: Option<Dice>,
    /// The name of the table mutator, a percentage, that scales `count`.
    pub mutator: Option<Tag>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Equip {
    pub slot: Slot,
    pub attack: Option<Attack>,
    #[serde(default)]
    pub grants: Grants,
}

impl Checked for Equip {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    Shield,
    Body,
    Head,
    Hands,
    Feet,
    Neck,
    Ring,
}

impl Slot {
    pub fn name(self) -> &'static str {
        ["weapon", "shield", "armour", "headgear", "gloves", "boots", "amulet", "ring"]
            [self as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Usage {
    pub verb: UseVerb,
    /// Without charges, one use spends one unit.
    pub charges: Option<Dice>,
    pub power: Power,
}

impl Checked for Usage {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; power);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UseVerb {
    Eat,
    Drink,
    Read,
    Zap,
    Throw,
}

impl UseVerb {
    pub fn name(self) -> &'static str {
        ["eat", "drink", "read", "zap", "throw"][self as usize]
    }
}

/// What the items under one top-level type tag have in common.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemTypeDef {
    pub id: Id<ItemTypeDef>,
    /// Its heading in the pack.
    pub heading: String,
    /// Lower comes first in the pack.
    pub order: i32,
    pub glyph: Glyph,
    pub colour: Rgb,
}

impl Checked for ItemTypeDef {}
