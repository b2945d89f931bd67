//! Fire, gas and the sky.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EffectDef, Glow, Glyph, PropId, Radius, TerrainId, Weight};
use crate::base::{Dice, Id, Percent, Rgb, Within};
use crate::content::{Check, Checked, check_fields};

pub type GasId = Id<GasDef>;
pub type WeatherId = Id<WeatherDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FireRules {
    pub description: String,
    pub light: Glow,
    /// Happens to whoever enters a fire, or stays in one.
    pub effects: Vec<EffectDef>,
    /// What a cell of fuel gives off as it burns out.
    pub smoke: Puff,
}

impl Checked for FireRules {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; effects, smoke);
    }
}

/// How a terrain burns.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fuel {
    /// The chance of catching each turn, from each fire beside it. A direct flame always lights it.
    pub chance: Percent,
    pub turns: Dice,
    pub leaves: TerrainId,
}

impl Checked for Fuel {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; leaves);
        super::require_open(check, "leaves", &self.leaves);
    }
}

/// Some gas. It thins as it spreads, and stops spreading at about 10 to a cell.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Puff {
    pub id: GasId,
    pub amount: Within<1, 10_000>,
}

impl Checked for Puff {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; id);
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GasDef {
    pub id: GasId,
    pub name: String,
    pub description: String,
    pub colour: Rgb,
    /// Turns for each cell to lose 1.
    pub lingers: Within<1, 100>,
    /// Where it is thick, it blocks sight and light.
    #[serde(default)]
    pub opaque: bool,
    /// Happens each turn to whoever is in it.
    #[serde(default)]
    pub breathed: Vec<EffectDef>,
    /// It does no harm to breathe, so nobody avoids it.
    #[serde(default)]
    pub wholesome: bool,
    /// With these, any flame sets off the whole cloud, and they happen to every cell of it.
    #[serde(default)]
    pub burns: Vec<EffectDef>,
}

impl GasDef {
    pub fn is_noxious(&self) -> bool {
        !self.breathed.is_empty() && !self.wholesome
    }
}

impl Checked for GasDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; breathed, burns);
    }
}

/// Light on all that is not sheltered. A region with a sky is known from the first turn.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    /// One day. A run starts in the first half of the list, and the last is the dead of night.
    pub hours: Vec<Hour>,
    pub hour_turns: Within<1, 100_000>,
    pub weathers: Vec<WeatherId>,
    pub weather_turns: Within<1, 100_000>,
    /// Once the lights are out it is always night, in this weather.
    pub storm: WeatherId,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hour {
    pub name: String,
    pub colour: Rgb,
    /// This is said when it comes.
    pub begins: Option<String>,
}

impl Checked for Sky {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; weathers, storm);
        check.require(!self.hours.is_empty(), "hours", "a day needs at least one hour");
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeatherDef {
    pub id: WeatherId,
    pub name: String,
    /// This is said when it comes.
    pub begins: String,
    #[serde(default = "Weight::of::<1>")]
    pub weight: Weight,
    /// How much of the sky's light gets through.
    #[serde(default = "Percent::of::<100>")]
    pub light: Percent,
    /// Nobody sees further than this.
    pub sight: Option<Radius>,
    /// Scales the chance that fire spreads in the open, in percent. At 0, it puts out the burning.
    #[serde(default = "Within::<0, 1_000>::of::<100>")]
    pub fire: Within<0, 1_000>,
    /// The chance, each turn, of a flash that lights everything.
    #[serde(default)]
    pub lightning: Percent,
    /// Drawn here and there over open ground.
    pub glyph: Option<Glyph>,
    pub drops: Option<WeatherDrop>,
}

/// Something that a weather brings down near the player.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeatherDrop {
    pub prop: PropId,
    /// The chance, each turn.
    pub chance: Percent,
    /// It lands at most this many steps away.
    pub within: Radius,
}

impl Checked for WeatherDef {
    fn check(&self, check: &mut Check) {
        if let Some(drops) = &self.drops {
            check.at("drops", |check| check.field("prop", &drops.prop));
        }
    }
}
