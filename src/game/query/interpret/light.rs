//! Checks the commands that work the lamp and the fixed lights.

use specs::World;

use crate::base::Pos;
use crate::content::Footing;
use crate::game::query::lights;
use crate::game::state::{Action, Refusal, WorldRead};

pub fn shutter(world: &World) -> Result<Action, Refusal> {
    match lights::lamp(world).lies_at {
        Some(at) if !is_in_reach(world, at) => Err(Refusal::LampAway),
        _ => Ok(Action::Shutter),
    }
}

pub fn set_lamp(world: &World) -> Result<Action, Refusal> {
    let here = world.pos(world.player());
    match lights::lamp(world).lies_at {
        Some(at) if !is_in_reach(world, at) => Err(Refusal::LampAway),
        None if world.level().footing(here) != Footing::Open => Err(Refusal::NoFooting),
        _ => Ok(Action::SetLamp),
    }
}

pub fn snuff(world: &World, cell: Pos) -> Result<Action, Refusal> {
    let is_possible = is_in_reach(world, cell) && lights::can_snuff(world, cell);
    if is_possible { Ok(Action::Snuff(cell)) } else { Err(Refusal::NoLight) }
}

pub fn kindle(world: &World, cell: Pos) -> Result<Action, Refusal> {
    let is_possible = is_in_reach(world, cell) && lights::can_kindle(world, cell);
    if is_possible { Ok(Action::Kindle(cell)) } else { Err(Refusal::NoLight) }
}

pub fn drink(world: &World, cell: Pos) -> Result<Action, Refusal> {
    if lights::can_drink(world, cell) { Ok(Action::Drink(cell)) } else { Err(Refusal::NoLight) }
}

fn is_in_reach(world: &World, cell: Pos) -> bool {
    // The distance to a cell far off the level could overflow.
    world.level().def(cell).is_some() && world.pos(world.player()).steps_to(cell) <= 1
}
