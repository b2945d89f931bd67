//! Steps and melee.

use specs::{Entity, World};

use crate::base::{Direction, Pos};
use crate::content::{Trait, TriggerEvent};
use crate::game::ops::{WorldWrite, moving, queue, report, report_act, statuses, triggers};
use crate::game::query::{melee, mention, places, relations, ships, who};
use crate::game::state::{
    Culprit, Event, FloorItem, Gait, Intent, ItemEvent, Mind, Profile, Prop, Species, WorldRead,
};

pub fn step(world: &World, actor: Entity, direction: Direction) {
    let (from, profile) = (world.pos(actor), Profile::of(world, actor));
    moving::relocate(world, actor, from + direction);
    let is_foe_at = |cell| relations::is_foe_at(world, actor, cell);
    for (cell, surprise) in melee::blows_of_step(&profile, from, direction, &is_foe_at) {
        queue::emit_blows(world, actor, cell, surprise);
    }
    triggers::run_triggers(world, actor, TriggerEvent::Step, None);
    arrive(world, actor);
}

pub fn pass(world: &World, actor: Entity, other: Entity) {
    let (here, there) = (world.pos(actor), world.pos(other));
    moving::relocate(world, actor, there);
    moving::send(world, other, here, &Culprit::of(world, actor));
    chat(world, other);
    arrive(world, actor);
}

/// Whoever is pushed past says the next of its remarks, until it has made them all.
fn chat(world: &World, speaker: Entity) {
    let content = world.content();
    let (Some(mind), Some(Species(id))) = (world.get::<Mind>(speaker), world.get(speaker)) else {
        return;
    };
    let chatter = &content.creatures[&id].chatter;
    if let Some(words) = chatter.get(usize::from(mind.remarks)).cloned()
        && mind.intent != Intent::Asleep
    {
        world.put(speaker, Mind { remarks: mind.remarks.saturating_add(1), ..mind });
        report(world, Event::Said { speaker: who(world, speaker), words });
    }
}

fn arrive(world: &World, actor: Entity) {
    if actor == world.player() {
        super::items::open_chests_and_take_coins(world, actor);
        if let Some(event) = underfoot(world, world.pos(actor)) {
            report(world, event);
        }
    }
}

/// The most notable thing on the player's cell.
fn underfoot(world: &World, here: Pos) -> Option<Event> {
    let pile: Vec<FloorItem> =
        places::pile(world, here).into_iter().filter_map(|item| world.get(item)).collect();
    if !pile.is_empty() {
        let items = pile.iter().map(|item| mention::floor_item(world, item)).collect();
        let has_prize = pile.iter().any(|item| item.prize.is_some());
        return Some(Event::Item(ItemEvent::CameToItems { items, has_prize }));
    }
    match places::prop_at(world, here, |_, def| def.sells.is_some() || def.usage().is_some()) {
        Some(prop) => Some(Event::CameToProp(world.get::<Prop>(prop)?.id)),
        None => {
            let content = world.content();
            let exit = world.level().exit_at(here)?.clone();
            let words = match &exit.to {
                Some(level) => ships::warning_of(world, &content, level)?.to_owned(),
                None if world.run().has_taken_beacon && world.run().vigil.is_none() => {
                    world.level().def(here)?.description.clone()
                }
                None => return None,
            };
            Some(Event::CameToExit(words))
        }
    }
}

pub fn struggle(world: &World, actor: Entity, direction: Direction) {
    if world.streams().effects.percent(Profile::of(world, actor).escape_chance()) {
        report_act(world, actor, "tear free");
        statuses::end(world, actor, |_, def| def.is_hold());
        if !Profile::of(world, actor).has(Trait::Rooted) {
            step(world, actor, direction);
        }
    } else {
        report_act(world, actor, "struggle");
    }
}

pub fn stumble(world: &World, actor: Entity) {
    let Some(&direction) = world.streams().minds.pick(&Direction::ALL) else { return };
    let (to, profile) = (world.pos(actor) + direction, Profile::of(world, actor));
    let is_wary =
        !Gait::of(&profile).crosses(world.level().ground(to)) && !profile.has(Trait::Confused);
    if world.is_free(to) && !is_wary && !profile.has(Trait::Rooted) {
        step(world, actor, direction);
    } else if world.creature_at(to).is_some() && profile.has(Trait::Confused) {
        attack(world, actor, to);
    }
}

pub fn attack(world: &World, actor: Entity, cell: Pos) {
    let (from, profile) = (world.pos(actor), Profile::of(world, actor));
    let is_foe_at = |cell| relations::is_foe_at(world, actor, cell);
    let is_open = |cell| world.level().is_open(cell);
    for (cell, surprise) in melee::blows_of_attack(&profile, from, cell, &is_foe_at, &is_open) {
        queue::emit_blows(world, actor, cell, surprise);
    }
}
