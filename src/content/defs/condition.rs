//! What a trigger, an art or an effect can be made to depend on.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EffectDef, StatusId, Trait};
use crate::content::{Check, Checked, check_fields};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    /// Of whoever has the trigger, or uses the power.
    Owner(State),
    /// Of the other party to a trigger, or of the cell that a power lands on and whoever is there.
    Other(State),
    Not(Box<Condition>),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum State {
    Lit,
    Status(StatusId),
    Trait(Trait),
    /// At half its health, or less.
    Wounded,
    /// One step from the other party.
    Adjacent,
    /// There is no free cell behind it, as the other party sees it.
    Cornered,
    /// On or next to some of this.
    Beside(Feature),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Water,
    /// Whatever would burn.
    Fuel,
    Wall,
}

impl Checked for Condition {
    fn check(&self, check: &mut Check) {
        let (party, state) = match self {
            Self::Owner(state) => ("owner", state),
            Self::Other(state) => ("other", state),
            Self::Not(inner) => return check.field("not", &**inner),
        };
        if let State::Status(id) = state {
            check.at(party, |check| check.field("status", id));
        }
    }
}

/// Effects that depend on how things stand at the moment when they are let loose.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    /// All of these must hold.
    pub when: Vec<Condition>,
    #[serde(default)]
    pub then: Vec<EffectDef>,
    /// These land on the owner, along with `then`.
    #[serde(default)]
    pub own: Vec<EffectDef>,
    #[serde(default)]
    pub otherwise: Vec<EffectDef>,
}

impl Branch {
    pub fn all_effects(&self) -> impl Iterator<Item = &EffectDef> {
        self.then.iter().chain(&self.own).chain(&self.otherwise)
    }
}

impl Checked for Branch {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; when, then, own, otherwise);
    }
}
