//! Fire, gas, weather and traps.

use super::{Fact, View, facts};
use crate::base::{Pos, Rgb};
use crate::content::{EffectDef, GasDef, PropDef, WeatherDef};
use crate::game::state::SkyState;

impl<'a> View<'a> {
    /// Those in view.
    pub(crate) fn fires(&self) -> impl Iterator<Item = Pos> {
        self.level.air.fires.keys().copied().filter(|&pos| self.eyes.sees(pos))
    }

    pub(crate) fn fire_look(&self) -> (Rgb, &'a str) {
        let fire = &self.content.rules().fire;
        (fire.light.colour, &fire.description)
    }

    /// What a fire does to whoever is in it.
    pub(crate) fn fire_effects(&self) -> &'a [EffectDef] {
        &self.content.rules().fire.effects
    }

    /// Those in view, and whether each is thick.
    pub(crate) fn clouds(&self) -> impl Iterator<Item = (Pos, &'a GasDef, bool)> {
        let seen = self.level.air.clouds().iter().filter(|(pos, _)| self.eyes.sees(**pos));
        seen.map(|(&pos, cloud)| (pos, &self.content.gases[&cloud.gas], cloud.is_thick()))
    }

    /// The name of the hour, and the weather, where there is a sky.
    pub(crate) fn sky(&self) -> Option<(&'a str, &'a WeatherDef)> {
        let (sky, outlook) = self.region().sky.as_ref().zip(self.world.fetch::<SkyState>().0)?;
        Some((&sky.hours[outlook.hour].name, &self.content.weathers[outlook.weather]))
    }

    pub(crate) fn known_trap(&self, pos: Pos) -> Option<&'a PropDef> {
        self.prop(pos).filter(|def| def.is_trap())
    }

    pub(crate) fn gas_facts(&self, gas: &GasDef) -> Vec<Fact> {
        let effects = [("breathed", &gas.breathed), ("if lit", &gas.burns)]
            .into_iter()
            .filter(|(_, effects)| !effects.is_empty());
        effects
            .map(|(label, effects)| Fact::new(label, facts::effects(self.content, effects)))
            .collect()
    }

    pub(crate) fn prop_facts(&self, prop: &PropDef) -> Vec<Fact> {
        prop.works.iter().map(|works| facts::mechanism(self.content, works)).collect()
    }
}
