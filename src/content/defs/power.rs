//! Effects with a shape: what an item, a spell or an ability releases.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EffectDef, GearChange, Pick, Radius};
use crate::base::{Rgb, Within};
use crate::content::{Check, Checked, check_fields};

pub type Range = Within<1, 30>;

/// Which cells a power touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Shape {
    #[default]
    User,
    /// Everything in sight of the user, but not the user.
    Around(Radius),
    /// The first creature on a line.
    Bolt(Range),
    /// Every cell of a line.
    Beam(Range),
    /// A beam that lights the map, and bounces off whatever reflects.
    Ray(Range),
    /// Every cell of a line, through walls.
    Tunnel(Range),
    /// The cell aimed at, or the last free one before it.
    Spot(Range),
    /// As `Spot`, but over the heads of whoever is between.
    Lob(Range),
    /// A disc around the cell aimed at, or around whatever is in the way.
    Burst { range: Range, radius: Radius },
}

impl Shape {
    /// Whether it is aimed at the ground, rather than at anyone.
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Spot(_) | Self::Lob(_))
    }

    /// How far off its target can be. For `Around`, that is its radius.
    pub fn reach(self) -> i32 {
        if let Self::Around(radius) = self { radius.get() } else { self.range().unwrap_or(0) }
    }

    /// Returns `None` for a shape that is not aimed.
    pub fn range(self) -> Option<i32> {
        match self {
            Self::User | Self::Around(_) => None,
            Self::Bolt(range)
            | Self::Beam(range)
            | Self::Ray(range)
            | Self::Tunnel(range)
            | Self::Spot(range)
            | Self::Lob(range)
            | Self::Burst { range, .. } => Some(range.get()),
        }
    }
}

/// Effects with a shape: what using an item or an ability does.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[serde(default)]
    pub shape: Shape,
    /// The colour of its trail on the map.
    pub colour: Option<Rgb>,
    pub effects: Vec<EffectDef>,
}

/// What its user must choose before a power can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    Cell(Shape),
    Item(GearChange),
}

impl Power {
    pub fn need(&self) -> Need {
        if self.shape.range().is_some() {
            Need::Cell(self.shape)
        } else if let Some(change) = self.chosen_change() {
            Need::Item(change)
        } else {
            Need::Nothing
        }
    }

    pub fn summons(&self) -> bool {
        self.find_effect(|effect| matches!(effect, EffectDef::Summon(_))).is_some()
    }

    /// The first effect that is wanted, counting those inside an `if`.
    pub fn find_effect(&self, is_wanted: fn(&EffectDef) -> bool) -> Option<&EffectDef> {
        self.effects.iter().find_map(|effect| effect.find(is_wanted))
    }

    fn chosen_change(&self) -> Option<GearChange> {
        let asks = |effect: &EffectDef| matches!(effect, EffectDef::Gear { of: Pick::Chosen, .. });
        let Some(EffectDef::Gear { change, .. }) = self.find_effect(asks) else { return None };
        Some(*change)
    }
}

impl Checked for Power {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; effects);
        let is_sound = self.shape == Shape::User || self.chosen_change().is_none();
        check.require(
            is_sound,
            "shape",
            "a power that asks for an item must have the shape `user`",
        );
    }
}
