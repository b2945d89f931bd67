//! Effects that need no command.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, EffectDef, Radius};
use crate::base::Percent;
use crate::content::{Check, Checked, check_fields};

/// Effects that happen by themselves when something befalls their owner.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: TriggerEvent,
    /// It fires only if all of these hold.
    #[serde(default)]
    pub when: Vec<Condition>,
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
        check_fields!(check, self; when, effects);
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
    Step,
    /// The owner pushes or pulls someone, whether or not they move.
    Shove,
    /// The owner fires a bow or a gun.
    Fire,
    /// The owner's ray reaches someone after a bounce.
    Bounce,
    /// The owner casts a spell, or uses an art.
    Cast,
    /// The owner's spell does someone damage.
    SpellHit,
    /// The owner drinks a light.
    Drink,
    /// The owner works the lamp, or snuffs or kindles a light.
    Tend,
    /// Each turn, for each foe that the owner's lamp shines on.
    Shine,
}

impl TriggerEvent {
    pub fn has_other(self) -> bool {
        use TriggerEvent::*;
        match self {
            Hit | Struck | Peril | Ambush | Kill | Dodge | Death => true,
            Shove | Bounce | SpellHit | Shine => true,
            Wait | Turn | Lit | Unlit | Wet | Step | Fire | Cast | Drink | Tend => false,
        }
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
