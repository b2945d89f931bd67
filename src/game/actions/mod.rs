//! What anyone can do with a turn. The player's commands and creatures' choices meet here.

mod gear;
mod interpret;
mod interpret_items;
mod interpret_powers;
mod items;
mod kick;
mod movement;
mod power;
mod throwing;

use specs::{Entity, World};

pub use interpret::interpret;

use super::components::Lamp;
use super::level::{self, Arrival, Landing, Level};
use super::run::Outcome;
use super::story::{Event, tell};
use super::world::Access;
use super::{effects, systems};
use crate::base::{Direction, Pos};
use crate::content::{SkillId, SpellId, TriggerEvent};
use crate::loot::Letter;

/// An act that has been checked, and so is always carried out.
pub enum Action {
    Wait,
    Step(Direction),
    /// A step, or a blow, in a direction chosen by chance.
    Stumble,
    Attack(Pos),
    /// Changes places with a creature that does not mind.
    Pass(Entity),
    Kick(Pos),
    Operate(Entity),
    /// With the letter of the ammunition.
    Fire(Letter, Pos),
    Cast(SpellId, Pos),
    Train(SkillId),
    Open(Pos),
    Unlock(Pos, Letter),
    Close(Pos),
    Travel(Arrival),
    Escape,
    PickUp(Entity),
    Drop(Letter, u32),
    Buy {
        shop: Entity,
        ware: Letter,
        count: u32,
        each: u64,
    },
    Socket {
        host: Letter,
        insert: Letter,
    },
    Pry(Letter, usize),
    Throw(Letter, Pos),
    /// Learns what an unknown item is, since it needs a choice that could not be asked for.
    Recognise(Letter),
    Equip(Letter),
    Unequip(Letter),
    Use {
        letter: Letter,
        target: Pos,
        on: Option<Letter>,
    },
    /// One of a creature's own abilities, by its place in the raws.
    Ability(usize, Pos),
    WindUp(usize, Pos),
    Shutter,
}

impl Action {
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Train(_))
    }
}

pub fn perform(world: &World, actor: Entity, action: Action) {
    match action {
        Action::Wait => effects::fire(world, actor, TriggerEvent::Wait, None),
        Action::Step(direction) => movement::step(world, actor, direction),
        Action::Stumble => movement::stumble(world, actor),
        Action::Attack(cell) => movement::attack(world, actor, cell),
        Action::Pass(other) => movement::pass(world, actor, other),
        Action::Kick(cell) => kick::kick(world, actor, cell),
        Action::Operate(prop) => power::operate(world, actor, prop),
        Action::Fire(ammo, target) => power::fire(world, actor, ammo, target),
        Action::Cast(spell, target) => power::cast(world, actor, &spell, target),
        Action::Train(skill) => systems::train(world, &skill),
        Action::WindUp(index, target) => power::wind_up(world, actor, index, target),
        Action::Open(door) => _ = world.fetch_mut::<Level>().transform(door, |t| &t.opens_to),
        Action::Close(door) => _ = world.fetch_mut::<Level>().transform(door, |t| &t.closes_to),
        Action::Unlock(door, key) => items::unlock(world, actor, door, key),
        Action::Travel(arrival) => level::travel(world, arrival, Landing::ByStairs),
        Action::Escape => world.run().outcome = Outcome::Won,
        Action::PickUp(item) => items::pick_up(world, actor, item),
        Action::Drop(letter, count) => items::drop(world, actor, letter, count),
        Action::Buy { shop, ware, count, each } => {
            items::buy(world, actor, shop, (ware, count), each)
        }
        Action::Equip(letter) => gear::put_on(world, actor, letter),
        Action::Unequip(letter) => gear::take_off(world, actor, letter),
        Action::Socket { host, insert } => gear::socket(world, actor, host, insert),
        Action::Pry(host, index) => gear::pry(world, actor, host, index),
        Action::Throw(letter, target) => throwing::throw(world, actor, letter, target),
        Action::Recognise(letter) => power::recognise(world, actor, letter),
        Action::Use { letter, target, on } => power::use_item(world, actor, letter, target, on),
        Action::Ability(index, target) => power::use_ability(world, actor, index, target),
        Action::Shutter => {
            let is_open = world.get::<Lamp>(actor).is_some_and(|lamp| !lamp.is_open);
            world.put(actor, Lamp { is_open });
            tell(world, Event::Shuttered { is_open });
        }
    }
}
