//! What an item does when it is used or thrown.

use std::mem::discriminant;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Beatitude, Need, Power};
use crate::base::Dice;
use crate::content::{Check, Checked};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Usage {
    pub verb: UseVerb,
    /// Without charges, one use spends one unit.
    pub charges: Option<Dice>,
    power: Power,
    blessed: Option<Power>,
    cursed: Option<Power>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Thrown {
    /// It is left where it comes down, rather than spent.
    #[serde(default)]
    pub lands: bool,
    power: Power,
    blessed: Option<Power>,
    cursed: Option<Power>,
}

/// A power as it is for each beatitude.
#[derive(Clone, Copy)]
pub struct Forms<'a> {
    pub plain: &'a Power,
    pub blessed: Option<&'a Power>,
    pub cursed: Option<&'a Power>,
}

impl<'a> Forms<'a> {
    pub fn when(self, beatitude: Beatitude) -> &'a Power {
        match beatitude {
            Beatitude::Plain => self.plain,
            Beatitude::Blessed => self.blessed.unwrap_or(self.plain),
            Beatitude::Cursed => self.cursed.unwrap_or(self.plain),
        }
    }
}

impl Usage {
    pub fn forms(&self) -> Forms<'_> {
        Forms { plain: &self.power, blessed: self.blessed.as_ref(), cursed: self.cursed.as_ref() }
    }
}

impl Thrown {
    pub fn forms(&self) -> Forms<'_> {
        Forms { plain: &self.power, blessed: self.blessed.as_ref(), cursed: self.cursed.as_ref() }
    }
}

impl Checked for Forms<'_> {
    fn check(&self, check: &mut Check) {
        check.field("power", self.plain);
        for (field, form) in [("blessed", self.blessed), ("cursed", self.cursed)] {
            let Some(form) = form else { continue };
            check.field(field, form);
            let asks_no_more = form.need() == Need::Nothing
                || discriminant(&form.need()) == discriminant(&self.plain.need());
            check.require(
                asks_no_more,
                field,
                "this may ask for a cell or an item only if `power` does",
            );
        }
    }
}

impl Checked for Usage {
    fn check(&self, check: &mut Check) {
        self.forms().check(check);
    }
}

impl Checked for Thrown {
    fn check(&self, check: &mut Check) {
        self.forms().check(check);
        let mut forms = [&self.power].into_iter().chain(&self.blessed).chain(&self.cursed);
        check.require(
            forms.all(|form| form.shape.range().is_some()),
            "power",
            "a throw needs an aimed shape",
        );
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum UseVerb {
    Eat,
    Drink,
    Read,
    Zap,
    Apply,
}

impl UseVerb {
    pub fn name(self) -> &'static str {
        match self {
            Self::Eat => "eat",
            Self::Drink => "drink",
            Self::Read => "read",
            Self::Zap => "zap",
            Self::Apply => "apply",
        }
    }
}
