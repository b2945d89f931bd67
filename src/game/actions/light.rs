//! Working the lamp, and drinking light.

use specs::{Entity, World};

use crate::base::Pos;
use crate::game::ops::{WorldWrite, diplomacy, report, report_act, switches};
use crate::game::query::lights;
use crate::game::state::{Action, Event, Lamp, LampMove, WorldRead};

/// Hunters that the beacon calls arrive this soon.
const CALL_TURNS: i32 = 3;

/// A lamp points the way that its owner last stepped or aimed.
pub fn turn_lamp(world: &World, actor: Entity, action: &Action) {
    let facing = match *action {
        Action::Step(way) => Some(way),
        Action::Attack(cell)
        | Action::Fire(_, cell)
        | Action::Cast(_, cell)
        | Action::Art(_, cell) => world.pos(actor).direction_to(cell),
        _ => None,
    };
    world.change(actor, |lamp: &mut Lamp| lamp.facing = facing.or(lamp.facing));
}

pub fn shutter(world: &World) {
    let lamp = lights::lamp(world);
    let is_open = !lamp.is_open;
    world.put(world.player(), Lamp { is_open, ..lamp });
    report(world, Event::Shuttered { is_open });
    if is_open {
        diplomacy::hail(world);
    }
}

/// A lamp is always set down open, since a shut one would do nothing there.
pub fn set_lamp(world: &World) {
    if lights::lamp(world).lies_at.is_some() {
        return switches::recover_lamp(world, LampMove::TakenUp);
    }
    let player = world.player();
    world.put(
        player,
        Lamp { is_open: true, lies_at: Some(world.pos(player)), ..lights::lamp(world) },
    );
    report(world, Event::MovedLamp(LampMove::SetDown));
}

/// Whatever draws on the beacon is heard by those who hunt it.
pub fn call_hunters(world: &World) {
    let mut run = world.run_mut();
    run.countdown.pack_in = run.countdown.pack_in.or(Some(CALL_TURNS));
}

pub fn drink(world: &World, cell: Pos) {
    let player = world.player();
    if world.run().is_blacked_out {
        let content = world.content();
        let beacon = &content.items[&content.rules().escape.beacon].name;
        report_act(world, player, &format!("drink from the {beacon}, and it calls out"));
        call_hunters(world);
    } else {
        switches::switch(world, Some(player), cell, "drink the light of", |light| &light.drains_to);
    }
    switches::gain_mana(world, player, i32::MAX);
    // The light shows in its drinker for a turn, so drinking under a watcher's eye is a risk.
    let colour = world.content().rules().lamp.colour;
    world.level_mut().air.afterglow.push((world.pos(player), colour));
}
