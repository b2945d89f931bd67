//! What can be wielded or worn.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attack, Beatitude, Grants, ItemDef, ItemId, Modifier, Need, Power, Stat};
use crate::content::{Check, Checked, Content, check_fields};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Equip {
    pub slot: Slot,
    pub attack: Option<Attack>,
    pub fires: Option<Launcher>,
    #[serde(default)]
    pub two_handed: bool,
    #[serde(default)]
    pub grants: Grants,
    /// The stats, and the chances of triggers, that each point of enchantment adds in place of the usual.
    pub enchanting: Option<Grants>,
    blessed: Option<Grants>,
    cursed: Option<Grants>,
}

/// What makes a weapon a bow or a gun.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Launcher {
    /// One unit is spent on each shot.
    pub ammo: ItemId,
    pub power: Power,
}

impl Checked for Launcher {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; ammo, power);
        check.require(
            matches!(self.power.need(), Need::Cell(_)),
            "power",
            "a shot needs an aimed shape",
        );
    }
}

impl Equip {
    /// What this many points of enchantment give.
    pub fn enchanted(&self, points: i32) -> impl Iterator<Item = Modifier<'_>> {
        let usual = if self.enchanting.is_some() { &[] } else { self.slot.enchanted_stats() };
        let own = self.enchanting.iter().flat_map(Grants::modifiers);
        let parts = usual.iter().map(|&stat| Modifier::Stat(stat, 1)).chain(own);
        parts.filter_map(move |part| match part {
            Modifier::Stat(stat, amount) if points != 0 => {
                Some(Modifier::Stat(stat, amount * points))
            }
            Modifier::Trigger(trigger, chance) if points > 0 => {
                Some(Modifier::Trigger(trigger, (chance * points).min(100)))
            }
            _ => None,
        })
    }

    /// Whether the two cannot be worn together.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let excludes = |a: &Self, b: &Self| a.two_handed && b.slot == Slot::Shield;
        self.slot == other.slot || excludes(self, other) || excludes(other, self)
    }
}

impl ItemDef {
    /// What it grants besides, in this state.
    pub fn grants_when<'a>(
        &'a self,
        beatitude: Beatitude,
        content: &'a Content,
    ) -> Option<&'a Grants> {
        let own = self.equip.as_ref()?;
        let usual = self.gear_defaults(content);
        match beatitude {
            Beatitude::Plain => None,
            Beatitude::Blessed => own.blessed.as_ref().or(usual.map(|usual| &usual.blessed)),
            Beatitude::Cursed => own.cursed.as_ref().or(usual.map(|usual| &usual.cursed)),
        }
    }
}

impl Checked for Equip {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; fires, grants, enchanting, blessed, cursed);
        let mut parts = self.enchanting.iter().flat_map(Grants::modifiers);
        let adds_up = parts.all(|part| matches!(part, Modifier::Stat(..) | Modifier::Trigger(..)));
        check.require(adds_up, "enchanting", "only `stats` and `triggers` can grow by the point");
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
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
    /// It can be changed for another, but is never empty.
    Lamp,
}

impl Slot {
    pub fn name(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Shield => "shield",
            Self::Body => "armour",
            Self::Head => "headgear",
            Self::Hands => "gloves",
            Self::Feet => "boots",
            Self::Neck => "amulet",
            Self::Ring => "ring",
            Self::Lamp => "lamp",
        }
    }

    /// What each point of enchantment adds to, on gear in this slot.
    fn enchanted_stats(self) -> &'static [Stat] {
        if self == Self::Weapon { &[Stat::Accuracy, Stat::Damage] } else { &[Stat::Defence] }
    }
}
