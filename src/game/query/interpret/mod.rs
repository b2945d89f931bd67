//! From what the player asks to what will happen, or to a refusal. A refusal changes nothing.

mod items;
mod light;
mod powers;

use specs::{Entity, World};

use crate::base::{Direction, Pos};
use crate::content::{Footing, ItemId, PropTrigger, Trait};
use crate::game::query::powers::Release;
use crate::game::query::{Eyes, Surroundings, endings, lights, packs, places, quarrels, relations};
use crate::game::state::{Action, Command, Gait, Profile, Refusal, Statuses, WorldRead};
use crate::loot::Namer;

pub fn interpret(world: &World, command: Command) -> Result<Action, Refusal> {
    interpret_in(&Surroundings::real(world), command)
}

pub fn interpret_in(near: &Surroundings, command: Command) -> Result<Action, Refusal> {
    let action = action_of(near, command)?;
    if is_blocked_blink(near.world, &action) {
        return Err(Refusal::Blocked);
    }
    Ok(action)
}

/// A blink that is known to go nowhere is refused, and so costs nothing.
fn is_blocked_blink(world: &World, action: &Action) -> bool {
    let known = Surroundings::known(world);
    Release::of(&known, action).is_some_and(|release| {
        release.is_blink() && release.shape.is_placed() && release.trace(&known).path.is_empty()
    })
}

fn action_of(near: &Surroundings, command: Command) -> Result<Action, Refusal> {
    let world = near.world;
    let profile = near.profile(world.player());
    let here = world.pos(world.player());
    if profile.has(Trait::Helpless) && !matches!(command, Command::Train(_) | Command::Talent(..)) {
        return Ok(Action::Wait);
    }
    match command {
        Command::Wait => Ok(Action::Wait),
        Command::Move(direction) => move_toward(near, &profile, direction),
        Command::Attack(way) if near.creature_at(here + way).is_none() => Err(Refusal::Nobody),
        Command::Attack(way) => Ok(Action::Attack(here + way)),
        Command::Kick(way) if !can_kick(world, here + way) => Err(Refusal::NothingToKick),
        Command::Kick(way) => Ok(Action::Kick(here + way)),
        Command::Operate => places::prop_at(world, here, |_, def| def.usage().is_some())
            .map(Action::Operate)
            .ok_or(Refusal::NothingToOperate),
        Command::Promise(way) => promise(near, here + way),
        Command::Fire(target) => powers::fire(world, target),
        Command::Cast(index, target) => powers::cast(world, index, target),
        Command::Art(index, target) => powers::art(world, index, target),
        Command::Train(skill) => powers::train(world, skill, None),
        Command::Talent(skill, row) => powers::train(world, skill, Some(row)),
        Command::Close(direction) => close(world, here + direction),
        Command::TakeExit if profile.has(Trait::Rooted) => Err(Refusal::Held),
        Command::TakeExit => take_exit(world, here),
        Command::PickUp(index) => items::pick_up(world, index),
        Command::Drop(letter, count) => items::drop(world, letter, count),
        Command::Buy(ware, count) => items::buy(world, ware, count),
        Command::Equip(letter) => items::equip(world, letter),
        Command::Unequip(letter) => items::unequip(world, letter),
        Command::Use(letter, target) => items::use_item(world, near.lens(), letter, target, None),
        Command::UseOn(letter, on) => items::use_item(world, near.lens(), letter, None, Some(on)),
        Command::Throw(letter, target) => items::throw(world, letter, target),
        Command::Socket(host, insert) => items::socket(world, host, insert),
        Command::Pry(host, index) => items::pry(world, host, index),
        Command::Transfer(from, to) => items::transfer(world, from, to),
        Command::Shutter => light::shutter(world),
        Command::SetLamp => light::set_lamp(world),
        Command::Snuff(cell) => light::snuff(world, cell),
        Command::Kindle(cell) => light::kindle(world, cell),
        Command::Drink(cell) => light::drink(world, cell),
    }
}

fn move_toward(
    near: &Surroundings,
    profile: &Profile,
    direction: Direction,
) -> Result<Action, Refusal> {
    let world = near.world;
    let next = world.pos(world.player()) + direction;
    let beyond = next + direction;
    let is_foe = |&other: &Entity| relations::are_at_odds(world, other, world.player());
    let has_seen_foe =
        |pos| near.creature_at(pos).is_some_and(|it| is_foe(&it)) && Eyes::of(world).sees(pos);
    Ok(if let Some(other) = near.creature_at(next) {
        if is_foe(&other) { Action::Attack(next) } else { pass(world, profile, other)? }
    } else if let Some(key) = key_for(world, next) {
        let name = world.content().items[&key].name.clone();
        Action::Unlock(next, packs::carried(world, &key).ok_or(Refusal::Locked(name))?)
    } else if world.level().footing(next) == Footing::Door {
        Action::Open(next)
    } else if !near.is_free(next) {
        return Err(Refusal::Blocked);
    } else if profile.has(Trait::Reach) && has_seen_foe(beyond) {
        Action::Attack(beyond)
    } else if profile.has(Trait::Rooted) {
        struggle(world, direction)?
    } else {
        Action::Step(direction)
    })
}

/// Only a hold that someone or something else has put on the player can be broken.
fn struggle(world: &World, way: Direction) -> Result<Action, Refusal> {
    let content = world.content();
    let is_held =
        |Statuses(all): &Statuses| all.iter().any(|it| content.statuses[&it.id].is_hold());
    if world.is(world.player(), is_held) {
        Ok(Action::Struggle(way))
    } else {
        Err(Refusal::Blocked)
    }
}

/// Nobody is put on ground that would harm them.
fn pass(world: &World, profile: &Profile, other: Entity) -> Result<Action, Refusal> {
    let (theirs, ground) =
        (Profile::of(world, other), world.level().ground(world.pos(world.player())));
    if profile.has(Trait::Rooted) {
        Err(Refusal::Held)
    } else if theirs.has(Trait::Rooted) || !Gait::of(&theirs).crosses(ground) {
        Err(Refusal::Blocked)
    } else {
        Ok(Action::Pass(other))
    }
}

fn key_for(world: &World, door: Pos) -> Option<ItemId> {
    Some(world.content().lock_on(world.level().def(door)?)?.key.clone())
}

fn close(world: &World, door: Pos) -> Result<Action, Refusal> {
    if world.level().def(door).is_none_or(|terrain| terrain.closes_to.is_none()) {
        return Err(Refusal::NoDoor);
    }
    let is_clear = world.is_free(door)
        && places::pile(world, door).is_empty()
        && lights::lamp(world).lies_at != Some(door);
    if is_clear { Ok(Action::Close(door)) } else { Err(Refusal::DoorwayFull) }
}

fn take_exit(world: &World, here: Pos) -> Result<Action, Refusal> {
    let exit = world.level().exit_at(here).cloned().ok_or(Refusal::NoExit)?;
    if let Some(id) = places::lacked_for(world, &exit) {
        let content = world.content();
        let names = Namer { content: &content, knowledge: None };
        let def = &content.items[id];
        return Err(Refusal::ExitNeeds(names.with_article(def, &def.name)));
    }
    if places::barred_by(world, &exit).is_some()
        && let Some(bar) = &world.content().levels[&world.level().id].bar
    {
        return Err(Refusal::Barred(bar.says.clone()));
    }
    match exit.to {
        Some(level) => Ok(Action::Travel(level, None)),
        None => end_run(world, here),
    }
}

/// Some ways of ending a run have to be begun, and then waited for.
fn end_run(world: &World, here: Pos) -> Result<Action, Refusal> {
    let content = world.content();
    let takes_time = endings::ending_at(world, &content, here).is_some_and(|it| it.takes.get() > 0);
    match endings::vigil(world) {
        Some((at, 0)) if at == here => Ok(Action::Escape),
        Some((at, turns)) if at == here => Err(Refusal::NotReady(turns)),
        _ if !takes_time => Ok(Action::Escape),
        _ if world.run().vigil.is_some() => Err(Refusal::BegunElsewhere),
        _ => Ok(Action::BeginVigil),
    }
}

fn promise(near: &Surroundings, cell: Pos) -> Result<Action, Refusal> {
    let content = near.world.content();
    let envoy = near.creature_at(cell).ok_or(Refusal::NoPlea)?;
    let (quarrel, party) = quarrels::plea_of(near.world, &content, envoy).ok_or(Refusal::NoPlea)?;
    Ok(Action::Promise(quarrel.id.clone(), party))
}

fn can_kick(world: &World, cell: Pos) -> bool {
    world.creature_at(cell).is_some()
        || places::prop_at(world, cell, |prop, def| {
            !prop.is_hidden && def.mechanism(&PropTrigger::Harm).is_some()
        })
        .is_some()
        || world
            .level()
            .def(cell)
            .is_some_and(|terrain| terrain.kicks_to.is_some() && !terrain.secret)
}
