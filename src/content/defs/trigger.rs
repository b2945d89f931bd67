//! Effects that need no command.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EffectDef, Radius};
use crate::base::Percent;
use crate::content::{Check, Checked, check_fields};

/// Effects that happen by themselves when something befalls their owner.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: TriggerEvent,
    #[serde(default = "Percent::of::<100>")]
    pub chance: Percent,
    #[serde(default)]
    pub at: TriggerTarget,
    /// Told to the player when it fires, after the owner's name: `burst`.
    pub verb: Option<String>,
    pub effects: Vec<EffectDef>,
}

impl Checked for Trigger {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; effects);
        let has_target = match self.at {
            TriggerTarget::Other => self.on.has_other() && self.on != TriggerEvent::Kill,
            TriggerTarget::Splash(_) => self.on.has_other(),
            TriggerTarget::Owner | TriggerTarget::Around(_) => true,
        };
        check.require(
            has_target,
            "at",
            "nobody else is there on this occasion; use `owner` or `around`",
        );
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TriggerEvent {
    /// The owner lands a blow.
    Hit,
    /// The owner survives a blow.
    Struck,
    /// As `Struck`, and it is left with under a third of its health.
    Peril,
    Ambush,
    Kill,
    /// A blow misses the owner.
    Dodge,
    Death,
    Wait,
    Turn,
    Lit,
    Unlit,
    /// Each turn that the owner is in water.
    Wet,
}

impl TriggerEvent {
    pub fn has_other(self) -> bool {
        !matches!(self, Self::Wait | Self::Turn | Self::Lit | Self::Unlit | Self::Wet)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TriggerTarget {
    /// Whoever was hit, or struck the blow.
    #[default]
    Other,
    Owner,
    Around(Radius),
    /// Round the other party, sparing both.
    Splash(Radius),
}
