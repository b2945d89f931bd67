//! Carrying out an [`Action`]. The player and every creature go through the same code here.

mod abilities;
mod gear;
mod item_use;
mod items;
mod kick;
mod light;
mod movement;
mod power;
mod throwing;

use specs::{Entity, World};

use crate::content::Trait;
use crate::game::ops::{WorldWrite, advancement, diplomacy, switches, travel, triggers, vigil};
use crate::game::query::interpret;
use crate::game::state::{Action, Command, Profile, Refusal, WorldRead};

/// How often someone who is confused stumbles.
pub const STUMBLE_PERCENT: i32 = 50;

/// The action that the player's command comes to, or a refusal, which changes nothing.
pub fn choose(world: &World, command: Command) -> Result<Action, Refusal> {
    let profile = Profile::of(world, world.player());
    let may_stumble = matches!(command, Command::Move(_))
        && profile.has(Trait::Confused)
        && !profile.has(Trait::Helpless);
    match interpret(world, command)? {
        // This is rolled last, since a refusal must leave the streams alone.
        _ if may_stumble && world.streams().effects.percent(STUMBLE_PERCENT) => Ok(Action::Stumble),
        Action::Travel(level, _) => match travel::plan_if_new(world, &level) {
            Ok(plan) => Ok(Action::Travel(level, plan)),
            Err(error) => Err(Refusal::Unbuildable(error.to_string())),
        },
        action => Ok(action),
    }
}

pub fn perform(world: &World, actor: Entity, action: Action) {
    light::turn_lamp(world, actor, &action);
    let event = action.trigger_event();
    carry_out(world, actor, action);
    if let Some(event) = event {
        triggers::run_triggers(world, actor, event, None);
    }
}

fn carry_out(world: &World, actor: Entity, action: Action) {
    match action {
        Action::Wait => {}
        Action::Step(direction) => movement::step(world, actor, direction),
        Action::Stumble => movement::stumble(world, actor),
        Action::Attack(cell) => movement::attack(world, actor, cell),
        Action::Pass(other) => movement::pass(world, actor, other),
        Action::Kick(cell) => kick::kick(world, actor, cell),
        Action::Operate(prop) => power::operate(world, actor, prop),
        Action::Fire(ammo, target) => power::fire(world, actor, ammo, target),
        Action::Cast(spell, target) => power::cast(world, actor, &spell, target),
        Action::Art(art, target) => power::use_art(world, actor, &art, target),
        Action::Talent(talent) => advancement::take_talent(world, &talent),
        Action::Train(skill) => advancement::train(world, &skill),
        Action::WindUp(index, target) => abilities::wind_up(world, actor, index, target),
        Action::Open(door) => _ = world.level_mut().transform(door, |t| &t.opens_to),
        Action::Close(door) => _ = world.level_mut().transform(door, |t| &t.closes_to),
        Action::Unlock(door, key) => items::unlock(world, actor, door, key),
        Action::Travel(level, plan) => {
            travel::travel(world, level, plan, travel::Landing::ByStairs)
        }
        Action::BeginVigil => vigil::begin(world),
        Action::Escape => vigil::win(world),
        Action::Promise(quarrel, party) => {
            diplomacy::promise(world, &world.content().quarrels[&quarrel], party)
        }
        Action::PickUp(item) => items::pick_up(world, actor, item),
        Action::Drop(letter, count) => items::drop(world, actor, letter, count),
        Action::Buy { shop, ware, count, each } => {
            items::buy(world, actor, shop, (ware, count), each)
        }
        Action::Equip(letter) => gear::put_on(world, actor, letter),
        Action::Unequip(letter) => gear::take_off(world, actor, letter),
        Action::Socket { host, insert } => gear::socket(world, actor, host, insert),
        Action::Pry(host, index) => gear::pry(world, actor, host, index),
        Action::Transfer { from, to } => gear::transfer(world, actor, from, to),
        Action::Throw(letter, target) => throwing::throw(world, actor, letter, target),
        Action::Recognise(letter) => item_use::recognise(world, actor, letter),
        Action::Use { letter, target, on } => item_use::use_item(world, actor, letter, target, on),
        Action::Ability(index, target) => abilities::use_ability(world, actor, index, target),
        Action::Shutter => light::shutter(world),
        Action::SetLamp => light::set_lamp(world),
        Action::Snuff(cell) => switches::snuff(world, Some(actor), cell),
        Action::Kindle(cell) => switches::kindle(world, Some(actor), cell),
        Action::Drink(cell) => light::drink(world, cell),
        Action::Struggle(direction) => movement::struggle(world, actor, direction),
    }
}
