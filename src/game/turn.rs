//! What a turn is.
//!
//! Creatures differ in speed, so "everyone moves once" will not do. Each *turn* gives everyone
//! energy at their speed, and an *action* costs a fixed amount of it. A creature acts for as long as
//! it has enough. The player is the same, except that the game must stop and wait: so a command is
//! the player's one action, and then as many turns as pass before the player can act again. For
//! someone fast that may be none, and for someone slow, several.
//!
//! Creatures act one at a time, and each action is *settled* before the next is chosen: its effects
//! are resolved and its dead are buried. So nobody ever chooses from a world that is half changed.
//! Everything that a turn holds is named in this file, in order.

use specs::{Entity, RunNow, World};

use super::effects::{self, fire, gas};
use super::ops::{WorldWrite, advancement, diplomacy, lighting, minds, moving, report, vigil};
use super::query::places;
use super::state::{Action, Budget, Energy, Event, Events, Log, Mind, Queue, WorldRead};
use super::systems::{
    Clock, Fading, Healing, Narration, PropTimers, StatusTimers, arrivals, burial, discovery,
    inventory, noticing, salvage, upkeep,
};
use super::{actions, ai};
use crate::content::LevelId;

/// The player's action, and then as many turns as pass before the player can act again.
pub fn play(world: &World, action: Action) {
    world.fetch_mut::<Log>().begin_command();
    *world.fetch_mut() = Events::default();
    world.fetch_mut::<Queue>().budget = Budget::default();
    if action.is_free() {
        actions::perform(world, world.player(), action);
        return look_around(world);
    }
    world.run_mut().actions += 1;
    world.level_mut().air.afterglow.clear();
    let (level, was_barred) = (world.level().id.clone(), places::is_barred(world));
    act(world, world.player(), action);
    look_around(world);
    while world.is_playing() && !is_ready(world, world.player()) {
        pass_turn(world);
    }
    announce_bar(world, &level, was_barred);
}

/// A guardian may wander off its stairs and back, so both are told.
fn announce_bar(world: &World, level: &LevelId, was_barred: bool) {
    if *level == world.level().id && places::is_barred(world) != was_barred {
        let words =
            if was_barred { "Nothing bars the way on now." } else { "The way on is barred again." };
        report(world, Event::Warned(words.into()));
        Narration.run_now(world);
    }
}

fn pass_turn(world: &World) {
    world.fetch_mut::<Queue>().budget = Budget::default();
    Clock.run_now(world);
    upkeep::announce_weather(world);
    upkeep::drop_from_sky(world);
    arrivals::run_clock(world);
    vigil::keep(world);
    minds::draw_idlers(world);
    noticing::notice(world);
    for creature in world.all_with::<Mind>() {
        while world.is_playing() && is_ready(world, creature) {
            act(world, creature, ai::choose(world, creature));
        }
    }
    PropTimers.run_now(world);
    upkeep::run_props(world);
    fire::burn(world);
    gas::drift(world);
    StatusTimers.run_now(world);
    upkeep::pay_prices(world);
    upkeep::run_statuses(world);
    upkeep::run_turn_triggers(world);
    upkeep::shine(world);
    upkeep::digest_food(world);
    Healing.run_now(world);
    Fading.run_now(world);
    diplomacy::settle_quarrels(world);
    settle(world);
    look_around(world);
    noticing::cool_trails(world);
}

fn is_ready(world: &World, actor: Entity) -> bool {
    world.get(actor).is_some_and(Energy::is_ready)
}

/// One action by anyone, and all that follows from it.
pub fn act(world: &World, actor: Entity, action: Action) {
    world.change(actor, |Energy(energy)| *energy -= Energy::PER_ACTION);
    let before = world.pos(actor);
    let is_leaving = matches!(action, Action::Travel(..));
    actions::perform(world, actor, action);
    effects::drain(world);
    if !is_leaving && world.pos(actor) == before {
        moving::stay(world, actor);
    }
    settle(world);
}

/// A level is left only when nothing on it is half done, so a fall ends last.
pub fn settle(world: &World) {
    effects::drain(world);
    burial::bury_all(world);
    while effects::is_falling(world) {
        effects::land(world);
        effects::drain(world);
        burial::bury_all(world);
    }
    lighting::LineOfSight.run_now(world);
}

/// Brings the light, the player's knowledge and the log up to date.
pub fn look_around(world: &World) {
    inventory::sync(world);
    salvage::salvage(world);
    discovery::search(world);
    lighting::refresh(world);
    discovery::discover(world);
    advancement::advance(world);
    Narration.run_now(world);
}
