//! What anyone can do with a turn. The player's commands and creatures' choices meet here.

mod interpret;
mod items;
mod movement;
mod power;

use specs::{Entity, World};

pub use interpret::interpret;

use super::components::Lamp;
use super::level::{self, Arrival, Landing, Level};
use super::run::Outcome;
use super::story::{Event, tell};
use super::world::Access;
use crate::base::{Direction, Pos};
use crate::loot::Letter;

/// An act that has been checked, and so always takes its turn.
pub enum Action {
    Wait,
    Step(Direction),
    /// A step, or a blow, in a direction chosen by chance.
    Stumble,
    Attack(Pos),
    Open(Pos),
    Unlock(Pos, Letter),
    Close(Pos),
    Travel(Arrival),
    Escape,
    PickUp(Entity),
    Drop(Letter),
    Equip(Letter),
    Unequip(Letter),
    Use(Letter, Pos),
    /// One of a creature's own abilities, by its place in the raws.
    Ability(usize, Pos),
    Shutter,
}

pub fn perform(world: &World, actor: Entity, action: Action) {
    match action {
        Action::Wait => {}
        Action::Step(direction) => movement::step(world, actor, direction),
        Action::Stumble => movement::stumble(world, actor),
        Action::Attack(cell) => movement::attack(world, actor, cell),
        Action::Open(door) => _ = world.fetch_mut::<Level>().transform(door, |t| &t.opens_to),
        Action::Close(door) => _ = world.fetch_mut::<Level>().transform(door, |t| &t.closes_to),
        Action::Unlock(door, key) => items::unlock(world, actor, door, key),
        Action::Travel(arrival) => level::travel(world, arrival, Landing::ByStairs),
        Action::Escape => world.run().outcome = Outcome::Won,
        Action::PickUp(item) => items::pick_up(world, actor, item),
        Action::Drop(letter) => items::drop(world, actor, letter),
        Action::Equip(letter) => items::equip(world, actor, letter, true),
        Action::Unequip(letter) => items::equip(world, actor, letter, false),
        Action::Use(letter, target) => power::use_item(world, actor, letter, target),
        Action::Ability(index, target) => power::use_ability(world, actor, index, target),
        Action::Shutter => {
            let is_open = world.get::<Lamp>(actor).is_some_and(|lamp| !lamp.is_open);
            world.put(actor, Lamp { is_open });
            tell(world, Event::Shuttered { is_open });
        }
    }
}
