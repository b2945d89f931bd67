//! Making peace and enemies without a blow: signals, promises, and quarrels that are settled.

use specs::{Entity, World};

use super::{WorldWrite, queue, report};
use crate::content::{CreatureDef, FactionId, Party, PropId, QuarrelDef, Trait};
use crate::game::query::{intents, quarrels, ships};
use crate::game::state::{Cause, Event, Intent, Mind, Profile, Side, Species, Target, WorldRead};

/// If the prop that has just been used is this ship's black box, it has been heard.
pub fn listen(world: &World, prop: &PropId) {
    let Some(wreck) = world.level().wreck.clone() else { return };
    if world.content().wrecks[&wreck].black_box.prop == *prop
        && world.run_mut().boxes.insert(wreck.clone())
    {
        report(world, Event::HeardBox(wreck));
    }
}

/// The lamp has just been opened. Those who can read one of the player's signals in it, and have
/// not yet fought, stand down.
pub fn hail(world: &World) {
    let content = world.content();
    let boxes = world.run().boxes.clone();
    for faction in boxes.iter().map(|wreck| &content.wrecks[wreck].black_box.signal) {
        let mut answered = members(world, faction);
        answered.retain(|&creature| ships::can_be_hailed(world, creature));
        for &creature in &answered {
            befriend(world, creature);
        }
        if !answered.is_empty() {
            report(world, Event::Hailed(faction.clone(), answered.len() as u32));
        }
    }
}

/// One side stands down, on this level, and the other's envoys take up arms.
pub fn promise(world: &World, quarrel: &QuarrelDef, party: Party) {
    world.run_mut().bargains.entry(quarrel.id.clone()).or_default().promised = Some(party);
    report(world, Event::Promised(quarrel.id.clone(), party));
    take_sides(world, quarrel, party);
}

/// A quarrel is won by whichever side first has its way, whoever brought that about.
pub fn settle_quarrels(world: &World) {
    let content = world.content();
    for (quarrel, ground) in quarrels::open(world, &content) {
        let promised = quarrels::promised(world, quarrel);
        let first = promised.unwrap_or(Party::First);
        let has_won = |party: &Party| {
            quarrels::remaining(world, &quarrel.side(*party).gone, ground).is_empty()
        };
        let Some(winner) = [first, first.rival()].into_iter().find(has_won) else { continue };
        world.run_mut().bargains.entry(quarrel.id.clone()).or_default().winner = Some(winner);
        report(world, Event::Settled(quarrel.id.clone(), winner));
        take_sides(world, quarrel, winner);
        if promised == Some(winner) {
            let player = world.player();
            report(
                world,
                Event::Narrated(format!("You are given {}.", quarrel.side(winner).offer)),
            );
            queue::emit(
                world,
                &quarrel.side(winner).pays,
                Target::Creature(player),
                &Cause::by(world, player),
            );
        }
    }
}

fn take_sides(world: &World, quarrel: &QuarrelDef, party: Party) {
    for creature in members(world, &quarrel.side(party).faction) {
        befriend(world, creature);
    }
    let hunt = intents::hunt(world, world.player());
    for creature in members(world, &quarrel.side(party.rival()).faction) {
        let is_envoy = Profile::of(world, creature).has(Trait::Peaceful);
        world.change(creature, |mind: &mut Mind| {
            if is_envoy {
                (mind.side, mind.intent) = (Side::Wronged, hunt);
            } else if mind.side == Side::Friend {
                mind.side = Side::Own;
            }
        });
    }
}

/// Those of a faction on this level, less its guardians and the player's allies.
fn members(world: &World, faction: &FactionId) -> Vec<Entity> {
    let content = world.content();
    let belongs = |def: &CreatureDef| def.faction.as_ref() == Some(faction) && !def.is_guardian();
    let mut all = world.all_with::<Mind>();
    all.retain(|&creature| {
        world.is(creature, |Species(id)| belongs(&content.creatures[id]))
            && world.is(creature, |mind: &Mind| mind.side != Side::Ally)
    });
    all
}

pub fn befriend(world: &World, creature: Entity) {
    world.change(creature, |mind: &mut Mind| {
        (mind.side, mind.wind_up) = (Side::Friend, None);
        if mind.intent != Intent::Asleep {
            mind.intent = Intent::Wandering(None);
        }
    });
}
