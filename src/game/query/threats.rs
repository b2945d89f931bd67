//! Cells that do no harm to step on, but where the player knows that harm is on its way.

use specs::World;

use super::{Eyes, Surroundings, aim, harm};
use crate::base::{Pos, Rect};
use crate::content::{CreatureDef, EffectDef, Mechanism, PropTrigger, Shape, Trait};
use crate::game::state::{Mind, Profile, WorldRead};

/// How far the gas from a vent, or a fire in the grass, is taken to get before one can step away.
const SPREAD: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatKind {
    /// It may wake.
    Sleeper,
    /// A rooted foe, or a prop that works by the clock.
    Fixture,
    Fire,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub kind: ThreatKind,
    pub name: String,
    pub cells: Vec<Pos>,
}

/// The cells in view that an announced ability, or a lit charge, is about to hit.
pub fn marked(world: &World) -> Vec<Pos> {
    let (real, known) = (Surroundings::real(world), Surroundings::known(world));
    let content = known.content();
    let mut cells = Vec::new();
    for creature in world.all_with::<Mind>() {
        if let Some(Some(wind_up)) = world.read(creature, |mind: &Mind| mind.wind_up)
            && let Some(kind) = Profile::of(world, creature).kind
            && let Some(ability) = content.creatures[kind].abilities.get(wind_up.ability)
        {
            let (shape, from) = (ability.power.shape, world.pos(creature));
            let trace = aim::trace(shape, from, wind_up.target, &|pos| real.obstacle(pos));
            // A bolt hits whoever has stepped into its path by then.
            cells.extend(if let Shape::Bolt(_) = shape { trace.path } else { trace.hits });
        }
    }
    for (&at, prop) in &world.memory().props {
        if let Some(works) = content.props[&prop.id].mechanism(&PropTrigger::Expiry) {
            cells.extend(harmed_by(&known, works, at));
        }
    }
    let eyes = Eyes::of(world);
    cells.retain(|&pos| eyes.sees(pos));
    cells
}

/// Those that are remembered as well as those in view.
pub fn standing(world: &World) -> Vec<Threat> {
    let near = Surroundings::known(world);
    let (content, memory) = (near.content(), world.memory());
    let mut threats = Vec::new();
    for (&at, kind) in &memory.foes {
        threats.push(of_foe(&near, &content.creatures[kind], at));
    }
    for (&at, prop) in &memory.props {
        let def = &content.props[&prop.id];
        for works in def.works.iter().filter(|works| matches!(works.on, PropTrigger::Every(_))) {
            let cells = harmed_by(&near, works, at);
            threats.push(Threat { kind: ThreatKind::Fixture, name: def.name.clone(), cells });
        }
    }
    threats.push(of_fire(&near));
    threats.retain(|threat| !threat.cells.is_empty());
    threats
}

/// Whether a rooted foe that is remembered would notice anyone who stood lit on this cell.
pub fn is_overlooked(world: &World, pos: Pos) -> bool {
    let near = Surroundings::known(world);
    let content = near.content();
    world.memory().foes.iter().any(|(&at, kind)| {
        content.creatures[kind].grants.traits.contains(&Trait::Rooted)
            && at.steps_to(pos) <= content.rules().noticing.lit.get()
            && has_line(&near, at, pos)
    })
}

fn has_line(near: &Surroundings, from: Pos, to: Pos) -> bool {
    from.lines_to(to).any(|(_, mut between)| between.all(|pos| near.is_open(pos)))
}

fn of_foe(near: &Surroundings, def: &CreatureDef, at: Pos) -> Threat {
    let has = |wanted| def.grants.traits.contains(&wanted);
    let name = def.name.clone();
    if !has(Trait::Rooted) {
        return Threat {
            kind: ThreatKind::Sleeper,
            name,
            cells: Rect::around(at, 1).cells().collect(),
        };
    }
    let arm = if has(Trait::Reach) { 2 } else { 1 };
    let ranges = def.abilities.iter().map(|ability| ability.power.shape.reach());
    let reach = ranges.fold(arm, i32::max);
    let cells = Rect::around(at, reach).cells().filter(|&pos| has_line(near, at, pos)).collect();
    Threat { kind: ThreatKind::Fixture, name, cells }
}

/// The fuel near any fire that is in view.
fn of_fire(near: &Surroundings) -> Threat {
    let has_fuel = |&pos: &Pos| near.terrain(pos).is_some_and(|terrain| terrain.fuel.is_some());
    let mut cells = Vec::new();
    if harm::harms(near, &near.content().rules().fire.effects, near.world.player()) {
        for &fire in near.world.level().air.fires.keys().filter(|&&pos| near.is_burning(pos)) {
            cells.extend(Rect::around(fire, SPREAD).cells().filter(has_fuel));
        }
    }
    Threat { kind: ThreatKind::Fire, name: harm::FIRE.into(), cells }
}

/// None, if it would do the player no harm.
fn harmed_by(near: &Surroundings, works: &Mechanism, at: Pos) -> Vec<Pos> {
    if !harm::harms(near, &works.effects, near.world.player()) {
        return Vec::new();
    }
    let has_gas = works.effects.iter().any(|effect| matches!(effect, EffectDef::Gas(_)));
    let radius = works.radius.get() + if has_gas { SPREAD } else { 0 };
    aim::disc(at, radius, &|pos| near.obstacle(pos)).collect()
}
