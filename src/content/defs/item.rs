//! Kinds of item. `docs/items.md` describes the format.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::*;
use crate::base::{Dice, Id, Rgb, Tag, Within, text};
use crate::content::{Check, Checked, Content, Handle, check_fields};

pub type ItemId = Id<ItemDef>;
pub type ItemLevel = Within<1, 99>;
/// The weight, in tenths of a kilogram.
pub type Mass = Within<0, 10_000>;
pub type Coins = Within<0, 100_000>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    pub id: ItemId,
    pub name: String,
    /// The plural, for a name that does not take a plain "s".
    pub plural: Option<String>,
    /// This takes the place of "a" or "an": `the`, or nothing for `chain mail`.
    pub article: Option<String>,
    pub unknown_name: Option<String>,
    #[serde(rename = "type")]
    pub tag: Tag,
    #[serde(default)]
    pub description: String,
    glyph: Option<Glyph>,
    colour: Option<Rgb>,
    weight: Option<Mass>,
    value: Option<Coins>,
    #[serde(default)]
    pub quality_level: ItemLevel,
    /// Its own, or else rolled from a ratio, or else common.
    pub quality: Option<Quality>,
    quality_ratio: Option<Id<QualityRatio>>,
    pub beatitude: Option<Beatitude>,
    #[serde(default = "Weight::of::<1>")]
    pub pick_weight: Weight,
    #[serde(default = "yes")]
    pub spawnable: bool,
    #[serde(default)]
    pub artifact: bool,
    #[serde(default)]
    pub currency: bool,
    pub stack: Option<StackDef>,
    pub equip: Option<Equip>,
    #[serde(rename = "use")]
    pub usage: Option<Usage>,
    pub thrown: Option<Thrown>,
    #[serde(default)]
    pub affixes: AffixPlan,
    sockets: Option<SocketPlan>,
    /// The types of socket that it can go in.
    #[serde(default)]
    pub fits: Vec<Tag>,
    /// Shines on the floor and in a pack alike.
    pub light: Option<Glow>,
    /// Happens to whoever picks it up.
    #[serde(default)]
    pub on_take: Vec<EffectDef>,
    #[serde(default)]
    pub user_data: serde_json::Value,
    #[serde(skip)]
    family: OnceLock<Option<Handle<ItemTypeDef>>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Beatitude {
    Cursed,
    #[default]
    Plain,
    Blessed,
}

impl Beatitude {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cursed => "cursed",
            Self::Plain => "uncursed",
            Self::Blessed => "blessed",
        }
    }
}

impl ItemDef {
    pub fn stack_limit(&self) -> u32 {
        self.stack.as_ref().map_or(1, |stack| stack.limit.get().unsigned_abs())
    }

    pub fn plural_name(&self) -> String {
        self.plural.clone().unwrap_or_else(|| text::plural(&self.name))
    }

    pub fn charges(&self) -> Option<Dice> {
        self.usage.as_ref()?.charges
    }

    /// Whether a table may give it.
    pub fn can_drop(&self) -> bool {
        self.spawnable && !self.artifact
    }

    /// The entry of `item_types` that is named by the first part of this item's type.
    pub fn family<'a>(&self, content: &'a Content) -> Option<&'a ItemTypeDef> {
        let find =
            || content.item_types.handles(|family| family.id.as_str() == self.tag.root()).next();
        self.family.get_or_init(find).map(|family| &content.item_types[family])
    }

    /// What its family gives to all that can be equipped, if this can be.
    pub fn gear_defaults<'a>(&self, content: &'a Content) -> Option<&'a GearDefaults> {
        self.equip.as_ref().and(self.family(content)).map(|family| &family.gear)
    }

    /// Where its appearance is dealt from, if it starts each run under one.
    pub fn appearances<'a>(&self, content: &'a Content) -> Option<&'a Appearances> {
        if self.unknown_name.is_some() {
            return None;
        }
        self.family(content)?.appearances.as_ref()
    }

    pub fn can_be_blessed(&self, content: &Content) -> bool {
        self.family(content).is_some_and(|family| family.blessed.get() + family.cursed.get() > 0)
    }

    pub fn ratio<'a>(&self, content: &'a Content) -> Option<&'a QualityRatio> {
        if self.quality.is_some() {
            return None;
        }
        let usual = || self.gear_defaults(content)?.quality_ratio.as_ref();
        let id = self.quality_ratio.as_ref().or_else(usual)?;
        content.quality_ratios.get(id)
    }

    pub fn socket_plan<'a>(&'a self, content: &'a Content) -> Option<&'a SocketPlan> {
        // An item that goes in a socket does not get its family's sockets.
        if self.sockets.is_some() || !self.fits.is_empty() {
            return self.sockets.as_ref();
        }
        self.gear_defaults(content)?.sockets.as_ref()
    }

    pub fn look(&self, content: &Content) -> (char, Rgb) {
        let family = self.family(content);
        let glyph = self.glyph.or(family.map(|family| family.glyph)).unwrap_or(Glyph('*'));
        (glyph.0, self.colour.or(family.map(|family| family.colour)).unwrap_or(Rgb::WHITE))
    }

    /// Lower comes first in a list.
    pub fn order(&self, content: &Content) -> i32 {
        self.family(content).map_or(i32::MAX, |family| family.order)
    }

    pub fn weight(&self, content: &Content) -> i32 {
        self.weight.or(self.family(content).map(|family| family.weight)).unwrap_or_default().get()
    }

    pub fn value(&self, content: &Content) -> i32 {
        self.value.or(self.family(content).map(|family| family.value)).unwrap_or_default().get()
    }

    /// All that can be told of an item without knowing its kind.
    fn visible_properties(&self, content: &Content) -> impl PartialEq {
        let uses = (self.usage.as_ref().map(|usage| usage.verb), self.charges().is_some());
        let slot = self.equip.as_ref().map(|equip| (equip.slot, equip.two_handed));
        (self.weight(content), self.look(content).0, self.stack_limit(), uses, slot)
    }
}

impl Checked for ItemDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; quality_ratio, equip, thrown, affixes, on_take);
        check.field("use", &self.usage);
        let content = check.content;
        if check.is_tracing() {
            for affix in self.affix_pool(content) {
                affix.id.check(check);
            }
        }
        if self.family(content).is_none() {
            let help = text::suggestion(
                self.tag.root(),
                content.item_types.iter().map(|family| family.id.as_str()),
            );
            if !help.is_empty() {
                check.at("type", |check| {
                    check.warn(format!("no item type is named `{}`{help}", self.tag.root()))
                });
            }
        }
        if let Some(stack) = &self.stack {
            check.require(
                self.sockets.is_none(),
                "stack",
                "an item stacks or has sockets, never both",
            );
            check.require(self.equip.is_none(), "stack", "an item that is equipped cannot stack");
            let keeps_charges =
                self.charges().is_none() || stack.agree_on.contains(&StackProperty::Charges);
            check.require(
                keeps_charges,
                "stack",
                "`agree_on` must list `charges`, or a merge would make or lose some",
            );
        }
        check.require(
            self.sockets.is_none() || self.fits.is_empty(),
            "fits",
            "an item with sockets cannot go in one",
        );
        if self.appearances(content).is_some()
            && let Some(family) = self.family(content)
            && let Some(rival) = family.disguised(content).find(|kind| kind.id != self.id)
            && rival.visible_properties(content) != self.visible_properties(content)
        {
            check.warn(format!(
                "`{}` and `{}` differ in weight, glyph, verb or stack limit, which gives them away while they are unknown",
                self.id, rival.id
            ));
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StackDef {
    pub limit: Within<1, 1_000_000>,
    /// How many are found together.
    pub count: Option<Dice>,
    /// The name of the table mutator, a percentage, that scales `count`.
    pub mutator: Option<Tag>,
    #[serde(default = "StackProperty::all")]
    pub agree_on: Vec<StackProperty>,
}

/// Something that two items may have to share, to stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StackProperty {
    Quality,
    RolledAffixes,
    PredefinedAffixes,
    Beatitude,
    Charges,
}

impl StackProperty {
    fn all() -> Vec<Self> {
        vec![
            Self::Quality,
            Self::RolledAffixes,
            Self::PredefinedAffixes,
            Self::Beatitude,
            Self::Charges,
        ]
    }
}
