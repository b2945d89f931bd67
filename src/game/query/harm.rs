//! Which effects, and which cells, would do a creature harm.

use specs::Entity;

use super::{Surroundings, places};
use crate::base::Pos;
use crate::content::{Damage, DamageType, EffectDef, PropTrigger, StatusDef, TerrainDef, Trait};
use crate::game::state::{Gait, Profile};

/// The forecast matches hazards by name, so every mention of fire uses this.
pub const FIRE: &str = "fire";

/// What an effect means for whoever it lands on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Impact {
    Harm,
    /// It would harm anyone else.
    Immune,
    /// It helps, or only moves the creature, or is not about creatures at all.
    Other,
}

/// Something on a cell that acts on whoever is there.
#[derive(Clone, Debug)]
pub struct Hazard {
    pub name: String,
    pub effects: Vec<EffectDef>,
}

pub fn is_immune_to_status(near: &Surroundings, creature: Entity, status: &StatusDef) -> bool {
    near.profile(creature).is_immune_to_status(status)
        || (status.ends_in_water && near.is_wading(creature))
}

pub fn impact(near: &Surroundings, effect: &EffectDef, victim: Entity) -> Impact {
    use EffectDef::*;
    let content = near.content();
    let unless_immune = |is_immune| if is_immune { Impact::Immune } else { Impact::Harm };
    let is_immune_to = |kind| near.profile(victim).is_immune(kind);
    match effect {
        Damage(damage) => unless_immune(is_immune_to(damage.kind)),
        Shot(attack) => unless_immune(is_immune_to(attack.kind)),
        Flames(_) => unless_immune(is_immune_to(DamageType::Fire)),
        Status { id, .. } if content.statuses[id].harmful => {
            unless_immune(is_immune_to_status(near, victim, &content.statuses[id]))
        }
        Gas(puff) if content.gases[&puff.id].is_noxious() => Impact::Harm,
        Cover(terrain) if hurts(&content.terrains[terrain], &near.profile(victim)) => Impact::Harm,
        Strike | Fall | Vanish | Split | Steal => Impact::Harm,
        Status { .. } | Gas(_) | Cover(_) | Heal(_) | Mana(_) | Learn(_) | Nourish(_) | Cure => {
            Impact::Other
        }
        Train(_) | Teach(_) | Calm | Tame | Gear { .. } | Summon(_) | Ally(_) => Impact::Other,
        Recoil(_) | Push(_) | Pull | Swap | Teleport | Blink => Impact::Other,
        Dig | Map | Dowse | Blackout | Noise(_) | Prop(_) => Impact::Other,
        Snuff(_) | Kindle(_) | Seal(_) | Rush | End(_) | Ready => Impact::Other,
        // Where it has not been decided, either side of it may happen.
        If(branch) if harms(near, &branch.then, victim) => Impact::Harm,
        If(branch) if harms(near, &branch.otherwise, victim) => Impact::Harm,
        If(_) => Impact::Other,
    }
}

pub fn harms(near: &Surroundings, effects: &[EffectDef], victim: Entity) -> bool {
    effects.iter().any(|effect| impact(near, effect, victim) == Impact::Harm)
}

/// Whether the ground does anything to a creature that is on it.
pub fn hurts(terrain: &TerrainDef, profile: &Profile) -> bool {
    !terrain.on_enter.is_empty() && !Gait::of(profile).crosses_terrain(terrain)
}

/// All that a creature would suffer by stepping onto a cell: the ground, traps, fire and gas.
pub fn hazards(near: &Surroundings, creature: Entity, pos: Pos) -> Vec<Hazard> {
    let profile = near.profile(creature);
    let mut all = Vec::new();
    let mut add = |name: &str, effects: &[EffectDef]| {
        if effects.iter().any(|effect| impact(near, effect, creature) != Impact::Immune) {
            let effects = effects.iter().map(|effect| as_it_happens(near, effect)).collect();
            all.push(Hazard { name: name.to_owned(), effects });
        }
    };
    if let Some(terrain) = near.terrain(pos)
        && hurts(terrain, &profile)
    {
        add(&terrain.name, &terrain.on_enter);
    }
    for prop in near.props(pos) {
        if let Some(works) = prop.mechanism(&PropTrigger::Step)
            && !profile.has(Trait::Hovers)
        {
            add(&prop.name, &works.effects);
        }
    }
    if near.is_burning(pos) {
        add(FIRE, &near.content().rules().fire.effects);
    }
    if let Some(gas) = near.gas(pos)
        && gas.is_noxious()
    {
        add(&gas.name, &gas.breathed);
    }
    all
}

/// Where there is no level below, a fall is only its hurt.
pub fn as_it_happens(near: &Surroundings, effect: &EffectDef) -> EffectDef {
    if matches!(effect, EffectDef::Fall) && places::level_below(near.world).is_none() {
        let dice = near.content().rules().fall_damage;
        EffectDef::Damage(Damage { dice, kind: DamageType::Physical })
    } else {
        effect.clone()
    }
}
