//! Fire, gas and weather, and whatever else makes a cell a danger.

use super::{Fact, View, facts};
use crate::base::{Pos, Rgb};
use crate::content::{EffectDef, GasDef, PropDef, PropTrigger, Trait, WeatherDef};
use crate::game::state::{Gait, Profile, SkyState, WorldRead};

/// A reason not to step somewhere.
#[derive(PartialEq, Eq)]
pub struct Hazard<'a> {
    pub name: &'a str,
    pub harm: String,
}

impl<'a> View<'a> {
    /// Those in view.
    pub(crate) fn fires(&self) -> impl Iterator<Item = Pos> {
        self.level.air.fires.keys().copied().filter(|&pos| self.eyes.sees(pos))
    }

    pub(crate) fn fire_look(&self) -> (Rgb, &'a str) {
        let fire = &self.content.rules().fire;
        (fire.light.colour, &fire.description)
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

    /// What the character knows that stepping onto a cell would do.
    pub(crate) fn hazard(&self, pos: Pos) -> Option<Hazard<'a>> {
        let (profile, terrain) = (Profile::of(self.world, self.world.player()), self.terrain(pos)?);
        let hazard = |name: &'a str, effects: &[EffectDef]| Hazard {
            name,
            harm: facts::effects(self.content, effects),
        };
        let trap = self.known_trap(pos).filter(|_| !profile.has(Trait::Hovers));
        let gas = self
            .level
            .air
            .cloud(pos)
            .map(|cloud| &self.content.gases[&cloud.gas])
            .filter(|gas| gas.is_noxious());
        if !terrain.on_enter.is_empty() && !Gait::of(&profile).crosses(self.level.ground(pos)) {
            Some(hazard(&terrain.name, &terrain.on_enter))
        } else if let Some(trap) = trap {
            Some(hazard(&trap.name, &trap.mechanism(&PropTrigger::Step)?.effects))
        } else if self.level.air.fires.contains_key(&pos) && self.eyes.sees(pos) {
            Some(hazard("fire", &self.content.rules().fire.effects))
        } else {
            gas.filter(|_| self.eyes.sees(pos)).map(|gas| hazard(&gas.name, &gas.breathed))
        }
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
