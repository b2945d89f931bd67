//! Fire catches, spreads, and leaves ash and smoke.

use specs::World;

use super::gas;
use crate::base::{Pos, Within};
use crate::content::PropTrigger;
use crate::game::ops::{WorldWrite, props, report_alteration};
use crate::game::state::{Culprit, Fire, SkyState, WorldRead};

/// A flame touches a cell, and lights any gas and any fuel there.
pub fn ignite(world: &World, cell: Pos, culprit: &Culprit) {
    gas::set_off(world, cell, culprit);
    let fuel = world.level().def(cell).and_then(|terrain| Some(terrain.fuel.as_ref()?.turns));
    if let Some(turns) = fuel
        && !world.level().air.fires.contains_key(&cell)
    {
        let turns = turns.roll(&mut world.streams().air);
        light(world, cell, turns, culprit);
    }
}

/// A fire that needs no fuel. It cannot stand on water, or over a drop.
pub fn kindle(world: &World, cell: Pos, turns: i32, culprit: &Culprit) {
    ignite(world, cell, culprit);
    if world
        .level()
        .def(cell)
        .is_some_and(|terrain| !terrain.solid && !terrain.water && !terrain.is_drop())
    {
        light(world, cell, turns, culprit);
    }
}

pub fn douse(world: &World, cell: Pos) {
    if world.level_mut().air.fires.remove(&cell).is_some() {
        report_alteration(world, cell);
    }
}

fn light(world: &World, cell: Pos, turns: i32, culprit: &Culprit) {
    if world.level().is_interior(cell) {
        let new = Fire { turns: Within::clamped(turns), culprit: culprit.clone() };
        world
            .level_mut()
            .air
            .fires
            .entry(cell)
            .and_modify(|old| old.turns = old.turns.max(new.turns))
            .or_insert(new);
        report_alteration(world, cell);
    }
}

/// Each fire touches what is beside it, and burns down.
pub fn burn(world: &World) {
    let fires = world.level().air.fires.clone();
    for (cell, Fire { turns, culprit }) in fires {
        props::set_off_all(world, cell, &PropTrigger::Harm, &culprit);
        for near in cell.neighbours().into_iter().chain([cell]) {
            gas::set_off(world, near, &culprit);
            let chance = catching_chance(world, near);
            if chance > 0 && world.streams().air.percent(chance) {
                ignite(world, near, &culprit);
            }
        }
        if turns.get() > 1 {
            world
                .level_mut()
                .air
                .fires
                .insert(cell, Fire { turns: Within::clamped(turns.get() - 1), culprit });
        } else {
            burn_out(world, cell, &culprit);
        }
    }
}

fn catching_chance(world: &World, cell: Pos) -> i32 {
    let level = world.level();
    let chance = level
        .def(cell)
        .and_then(|terrain| terrain.fuel.as_ref())
        .map_or(0, |fuel| fuel.chance.get());
    chance * world.fetch::<SkyState>().fire_percent(level.ground(cell)) / 100
}

fn burn_out(world: &World, cell: Pos, culprit: &Culprit) {
    let content = world.content();
    world.level_mut().air.fires.remove(&cell);
    let terrain = world.level().terrain()[cell];
    if let Some(fuel) = &content.terrains[terrain].fuel {
        world.level_mut().set(cell, content.terrains.handle(&fuel.leaves));
        gas::release(world, cell, &content.rules().fire.smoke, culprit);
    }
}
