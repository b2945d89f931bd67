//! The shared effects that items, abilities and triggers are all composed of.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Attribute, Branch, DamageType, PropId, Puff, Radius, Slot, SpellId, StatusId, TableId,
    TerrainId,
};
use crate::base::{Dice, Within};
use crate::content::{Check, Checked};

/// One thing that can happen to a creature or a cell.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum EffectDef {
    Damage(Damage),
    /// An attack from afar, with the user's aim and its triggers.
    Shot(Attack),
    Heal(Dice),
    Mana(Dice),
    Learn(SpellId),
    Nourish(Within<-5_000, 5_000>),
    Status {
        id: StatusId,
        turns: Dice,
    },
    /// Ends every harmful status.
    Cure,
    Train(Attribute),
    /// Gives experience.
    Teach(Within<1, 100_000>),
    /// The user strikes the creature with its weapon.
    Strike,
    /// The creature stops hunting.
    Calm,
    /// Moves the user away from the cell.
    Recoil(Radius),
    Push(Radius),
    Pull,
    Swap,
    Teleport,
    /// Moves the user to the cell.
    Blink,
    /// Down a chasm: the player lands a level below, and anything else is gone.
    Fall,
    Dig,
    Map,
    /// Shows where every item on the level lies.
    Dowse,
    /// Puts out the fixed lights of every level.
    Blackout,
    /// Snuffs the fixed lights, flares and set-down lamp that are this near to the cell.
    Snuff(Radius),
    /// Kindles the fixed lights that are this near to the cell.
    Kindle(Radius),
    /// Shuts and seals the doors that are this near to the cell.
    Seal(Radius),
    Noise(Radius),
    Summon(TableId),
    /// As `Summon`, on the user's side.
    Ally(TableId),
    /// A beast joins the user's side.
    Tame,
    /// The creature is gone, without dying.
    Vanish,
    /// Fire on the cell for some turns, fuel or no fuel.
    Flames(Dice),
    Gas(Puff),
    /// Turns plain ground into this.
    Cover(TerrainId),
    /// Divides a creature's health between it and a copy.
    Split,
    Prop(PropId),
    Gear {
        change: GearChange,
        of: Pick,
    },
    Steal,
    /// Moves the user along the line to the cell, as far as the last free one.
    Rush,
    /// Ends one status.
    End(StatusId),
    /// The creature's arts are ready again.
    Ready,
    If(Box<Branch>),
}

impl EffectDef {
    /// This effect if it is wanted or, for an `if`, the first wanted one in any of its branches.
    pub fn find(&self, is_wanted: fn(&Self) -> bool) -> Option<&Self> {
        if let Self::If(branch) = self {
            branch.all_effects().find_map(|effect| effect.find(is_wanted))
        } else if is_wanted(self) {
            Some(self)
        } else {
            None
        }
    }

    pub fn damage(&self) -> Option<Damage> {
        match *self {
            Self::Damage(damage) => Some(damage),
            Self::Shot(Attack { dice, kind, .. }) => Some(Damage { dice, kind }),
            Self::Heal(_)
            | Self::Mana(_)
            | Self::Learn(_)
            | Self::Nourish(_)
            | Self::Status { .. }
            | Self::Cure
            | Self::Train(_)
            | Self::Teach(_)
            | Self::Strike
            | Self::Calm
            | Self::Recoil(_)
            | Self::Push(_)
            | Self::Pull
            | Self::Swap
            | Self::Teleport
            | Self::Blink
            | Self::Fall
            | Self::Dig
            | Self::Map
            | Self::Dowse
            | Self::Blackout
            | Self::Snuff(_)
            | Self::Kindle(_)
            | Self::Seal(_)
            | Self::Noise(_)
            | Self::Summon(_)
            | Self::Ally(_)
            | Self::Tame
            | Self::Vanish
            | Self::Flames(_)
            | Self::Gas(_)
            | Self::Cover(_)
            | Self::Split
            | Self::Prop(_)
            | Self::Gear { .. }
            | Self::Rush
            | Self::End(_)
            | Self::Ready
            | Self::If(_)
            | Self::Steal => None,
        }
    }
}

impl Checked for EffectDef {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Status { id, .. } => check.at("status", |check| check.field("id", id)),
            Self::Summon(table) => check.field("summon", table),
            Self::Ally(table) => check.field("ally", table),
            Self::Learn(spell) => check.field("learn", spell),
            Self::Gas(puff) => check.field("gas", puff),
            Self::Cover(terrain) => {
                check.field("cover", terrain);
                super::require_open(check, "cover", terrain);
            }
            Self::Prop(prop) => check.field("prop", prop),
            Self::End(status) => check.field("end", status),
            Self::If(branch) => check.field("if", &**branch),
            Self::Damage(_)
            | Self::Shot(_)
            | Self::Heal(_)
            | Self::Mana(_)
            | Self::Nourish(_)
            | Self::Cure
            | Self::Train(_)
            | Self::Teach(_)
            | Self::Strike
            | Self::Calm
            | Self::Recoil(_)
            | Self::Push(_)
            | Self::Pull
            | Self::Swap
            | Self::Teleport
            | Self::Blink
            | Self::Fall
            | Self::Dig
            | Self::Map
            | Self::Dowse
            | Self::Blackout
            | Self::Snuff(_)
            | Self::Kindle(_)
            | Self::Seal(_)
            | Self::Noise(_)
            | Self::Tame
            | Self::Vanish
            | Self::Flames(_)
            | Self::Split
            | Self::Gear { .. }
            | Self::Rush
            | Self::Ready
            | Self::Steal => {}
        }
    }
}

/// Something done to a carried item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GearChange {
    Identify,
    DetectCurse,
    Bless,
    Uncurse,
    Curse,
    Enchant,
    Disenchant,
    Recharge,
}

impl GearChange {
    pub fn verb(self) -> &'static str {
        match self {
            Self::Identify => "identify",
            Self::DetectCurse => "reveal any curse or blessing on",
            Self::Bless => "bless",
            Self::Uncurse => "lift any curse from",
            Self::Curse => "curse",
            Self::Enchant => "add +1 to",
            Self::Disenchant => "take 1 from",
            Self::Recharge => "recharge",
        }
    }
}

/// Which of a creature's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Chosen,
    Random,
    Worn,
    All,
    Slot(Slot),
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Damage {
    pub dice: Dice,
    #[serde(default, rename = "type")]
    pub kind: DamageType,
}

/// A blow or a shot, natural or a weapon's.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The verb, as it follows "you": `bite`, `lash at`.
    pub verb: String,
    pub dice: Dice,
    /// It never misses.
    #[serde(default)]
    pub sure: bool,
    #[serde(default, rename = "type")]
    pub kind: DamageType,
}
