//! From what the player asks to what will happen, or to a refusal. This changes nothing.

use specs::World;

use super::Action;
use crate::base::{Direction, Pos};
use crate::content::{EffectDef, Footing, ItemId, Trait, UseVerb};
use crate::game::components::{Loose, Nutrition};
use crate::game::level::{self, Arrival};
use crate::game::profile::Profile;
use crate::game::systems::Eyes;
use crate::game::world::Access;
use crate::game::{Command, Refusal};
use crate::loot::{Held, Inventory, Item, Letter};

pub fn interpret(world: &World, command: Command) -> Result<Action, Refusal> {
    let profile = Profile::of(world, world.player());
    let here = world.pos(world.player());
    if profile.has(Trait::Helpless) {
        return Ok(Action::Wait);
    }
    match command {
        Command::Wait => Ok(Action::Wait),
        Command::Move(direction) => move_toward(world, &profile, direction),
        Command::Close(direction) => close(world, here + direction),
        Command::TakeExit if profile.has(Trait::Rooted) => Err(Refusal::Held),
        Command::TakeExit => take_exit(world, here),
        Command::PickUp(index) => pick_up(world, here, index),
        Command::Drop(letter) => held(world, letter).map(|_| Action::Drop(letter)),
        Command::Equip(letter) => {
            let Held { item, worn, .. } = held(world, letter)?;
            let can_wear = worn.is_none() && world.content().items[&item.id].equip.is_some();
            can_wear.then_some(Action::Equip(letter)).ok_or(Refusal::WrongItem)
        }
        Command::Unequip(letter) => {
            held(world, letter)?.worn.map(|_| Action::Unequip(letter)).ok_or(Refusal::WrongItem)
        }
        Command::Use(letter, target) => use_item(world, letter, target),
        Command::Shutter => Ok(Action::Shutter),
    }
}

fn move_toward(world: &World, profile: &Profile, direction: Direction) -> Result<Action, Refusal> {
    let next = world.pos(world.player()) + direction;
    let beyond = next + direction;
    let has_seen_foe = |pos| world.creature_at(pos).is_some() && Eyes::of(world).sees(pos);
    let action = if world.creature_at(next).is_some() {
        Action::Attack(next)
    } else if let Some(key) = key_for(world, next) {
        let name = Item::plain(key.clone()).bare_name(&world.content());
        Action::Unlock(next, carried(world, &key).ok_or(Refusal::Locked(name))?)
    } else if world.level().footing(next) == Footing::Door {
        Action::Open(next)
    } else if !world.is_free(next) {
        return Err(Refusal::Blocked);
    } else if profile.has(Trait::Reach) && has_seen_foe(beyond) {
        Action::Attack(beyond)
    } else if profile.has(Trait::Rooted) {
        return Err(Refusal::Held);
    } else {
        Action::Step(direction)
    };
    // Rolled last, since a refusal must leave the streams alone.
    let stumbles = profile.has(Trait::Confused) && world.streams().effects.percent(50);
    Ok(if stumbles { Action::Stumble } else { action })
}

fn key_for(world: &World, door: Pos) -> Option<ItemId> {
    Some(world.content().lock_on(world.level().def(door)?)?.key.clone())
}

fn carried(world: &World, id: &ItemId) -> Option<Letter> {
    world.read(world.player(), |pack: &Inventory| pack.find(id))?
}

fn close(world: &World, door: Pos) -> Result<Action, Refusal> {
    if world.level().def(door).is_none_or(|terrain| terrain.closes_to.is_none()) {
        return Err(Refusal::NoDoor);
    }
    let is_clear = world.is_free(door) && level::pile(world, door).is_empty();
    is_clear.then_some(Action::Close(door)).ok_or(Refusal::DoorwayFull)
}

fn take_exit(world: &World, here: Pos) -> Result<Action, Refusal> {
    let exit = world.level().exit_at(here).cloned().ok_or(Refusal::NoExit)?;
    if let Some(id) = exit.needs.filter(|id| carried(world, id).is_none()) {
        return Err(Refusal::ExitNeeds(Item::plain(id).name(&world.content())));
    }
    match exit.to.map(|level| Arrival::prepare(world, &level)) {
        None => Ok(Action::Escape),
        Some(Ok(arrival)) => Ok(Action::Travel(arrival)),
        Some(Err(error)) => Err(Refusal::Unbuildable(error.to_string())),
    }
}

fn pick_up(world: &World, here: Pos, index: usize) -> Result<Action, Refusal> {
    let entity = *level::pile(world, here).get(index).ok_or(Refusal::NothingHere)?;
    let Loose { mut item, .. } = world.get(entity).ok_or(Refusal::NothingHere)?;
    let mut trial: Inventory = world.get(world.player()).unwrap_or_default();
    trial.add(&mut item, &world.content()).map(|_| Action::PickUp(entity)).ok_or(Refusal::PackFull)
}

fn use_item(world: &World, letter: Letter, target: Option<Pos>) -> Result<Action, Refusal> {
    let (content, here) = (world.content(), world.pos(world.player()));
    let Held { item, .. } = held(world, letter)?;
    let usage = content.items[&item.id].usage.as_ref().ok_or(Refusal::WrongItem)?;
    if usage.charges.is_some() && item.charges == 0 {
        return Err(Refusal::NoCharges);
    }
    if usage.verb == UseVerb::Eat && would_be_wasted(world, &usage.power.effects) {
        return Err(Refusal::TooFull);
    }
    let is_on_level = |pos: &Pos| *pos != here && world.level().def(*pos).is_some();
    let target = match usage.power.shape.range() {
        Some(_) => target.filter(is_on_level).ok_or(Refusal::BadTarget)?,
        None => here,
    };
    Ok(Action::Use(letter, target))
}

/// Whether a meal is nothing but food, and more of it than there is room for.
fn would_be_wasted(world: &World, effects: &[EffectDef]) -> bool {
    let Some(Nutrition(now)) = world.get(world.player()) else { return false };
    let most = world.content().rules().hunger.most.get();
    matches!(effects, [EffectDef::Nourish(amount)] if now > 0 && now + amount.get() > most)
}

fn held(world: &World, letter: Letter) -> Result<Held, Refusal> {
    let held = world.read(world.player(), |pack: &Inventory| pack.get(letter).cloned());
    held.flatten().ok_or(Refusal::NoSuchItem)
}
