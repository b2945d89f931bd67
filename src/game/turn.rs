//! What a turn is. Every system is named here, in order. A power may also resolve and relight part way through.

use specs::{RunNow, World};

use super::actions::{self, Action};
use super::ai::Creatures;
use super::belongings::InventorySync;
use super::components::Energy;
use super::effects::{self, Resolution};
use super::elements::{Burning, Drifting, Skywatch};
use super::level::Level;
use super::run::Outcome;
use super::story::Log;
use super::systems::*;
use super::world::Access;

/// The player's action, and then as many turns as pass before the player can act again.
pub fn play(world: &World, action: Action) {
    world.fetch_mut::<Log>().begin_command();
    effects::renew_budget(world);
    if action.is_free() {
        actions::perform(world, world.player(), action);
        return look_around(world);
    }
    world.run().actions += 1;
    world.fetch_mut::<Level>().air.afterglow.clear();
    act(world, world.player(), action);
    look_around(world);
    while is_playing(world) && !world.get(world.player()).is_some_and(Energy::is_ready) {
        pass_turn(world);
    }
}

fn pass_turn(world: &World) {
    effects::renew_budget(world);
    Clock.run_now(world);
    Skywatch.run_now(world);
    Arrivals.run_now(world);
    Beacon.run_now(world);
    Noticing.run_now(world);
    Creatures.run_now(world);
    Clockwork.run_now(world);
    Burning.run_now(world);
    Drifting.run_now(world);
    StatusTicks.run_now(world);
    TurnTriggers.run_now(world);
    Hunger.run_now(world);
    Healing.run_now(world);
    settle(world);
    look_around(world);
}

/// One action by anyone, and all that follows from it.
pub fn act(world: &World, actor: specs::Entity, action: Action) {
    world.change(actor, |Energy(energy)| *energy -= Energy::PER_ACTION);
    let (before, is_leaving) = (world.pos(actor), matches!(action, Action::Travel(_)));
    actions::perform(world, actor, action);
    if !is_leaving && world.pos(actor) == before {
        effects::on_staying(world, actor);
    }
    settle(world);
}

fn settle(world: &World) {
    Resolution.run_now(world);
    Burial.run_now(world);
    LineOfSight.run_now(world);
}

/// Brings light and the player's knowledge up to date.
pub fn look_around(world: &World) {
    InventorySync.run_now(world);
    Searching.run_now(world);
    derive(world);
    Discovery.run_now(world);
    Advancement.run_now(world);
}

/// Rebuilds what is never saved. This changes nothing that is.
pub fn derive(world: &World) {
    Lighting.run_now(world);
    LineOfSight.run_now(world);
}

pub fn is_playing(world: &World) -> bool {
    world.run().outcome == Outcome::Playing
}
