//! What changes a creature's mind from outside: a blow, a noise, or the beacon.

use specs::{Entity, Join, World, WorldExt};

use super::{WorldWrite, report_act};
use crate::base::Pos;
use crate::content::Sense;
use crate::game::query::{Attitude, intents, places, relations, senses};
use crate::game::state::{FloorItem, Intent, Mind, Position, Side, WorldRead};
use crate::loot::Inventory;

/// Those of its faction who are this near, and in line, take up a wronged creature's cause.
const WITNESS_STEPS: i32 = 7;

pub fn intend(world: &World, creature: Entity, intent: Intent) {
    world.change(creature, |mind: &mut Mind| mind.intent = intent);
}

/// Being attacked gives the attacker's cell away. A friend's stray shot only wakes its victim.
pub fn provoke(world: &World, victim: Entity, attacker: Option<Entity>) {
    let Some(mind) = world.get::<Mind>(victim) else { return };
    world.put(victim, Mind { is_exposed: true, ..mind });
    let is_foe = |&attacker: &Entity| {
        attacker != victim
            && world.is_living(attacker)
            && !relations::are_friends(world, victim, attacker)
    };
    let Some(attacker) = attacker.filter(is_foe) else {
        if mind.intent == Intent::Asleep {
            intend(world, victim, intents::search(world, world.pos(victim)));
        }
        return;
    };
    match relations::reaction(world, victim, attacker) {
        Attitude::Flee => intend(world, victim, intents::flee(world, attacker)),
        Attitude::Ignore if relations::are_friends(world, attacker, world.player()) => {
            wrong(world, victim, attacker)
        }
        Attitude::Ignore | Attitude::Attack => {
            intend(world, victim, intents::hunt(world, attacker))
        }
    }
}

fn wrong(world: &World, victim: Entity, attacker: Entity) {
    let at = world.pos(victim);
    let has_seen = |&(pos, other): &(_, Entity)| {
        relations::are_friends(world, victim, other) && world.level().has_line(pos, at)
    };
    let near = places::creatures_near(world, at, WITNESS_STEPS).into_iter();
    let witnesses: Vec<Entity> = near.filter(has_seen).map(|(_, witness)| witness).collect();
    report_act(world, victim, "take offence");
    let intent = intents::hunt(world, attacker);
    for creature in witnesses.into_iter().chain([victim]) {
        world
            .change(creature, |mind: &mut Mind| (mind.side, mind.intent) = (Side::Wronged, intent));
    }
}

/// Whatever is within earshot, and has nothing better to do, comes to look.
pub fn noise(world: &World, cell: Pos, loudness: i32) {
    let on_cell = world.creature_at(cell).map(|creature| (cell, creature));
    for (pos, creature) in places::creatures_near(world, cell, loudness).into_iter().chain(on_cell)
    {
        let is_free = |mind: &Mind| mind.side != Side::Ally && !mind.intent.is_engaged();
        if world.is(creature, is_free)
            && senses::carries(&world.level(), Sense::Hearing, cell, pos, loudness)
        {
            intend(world, creature, intents::search(world, cell));
        }
    }
}

/// Once the lights are out, whatever is hostile, and after nobody, goes to the beacon.
pub fn draw_idlers(world: &World) {
    if world.run().is_blacked_out {
        draw(world, |mind, _| !mind.intent.is_engaged());
    }
}

/// The player has just let go of the beacon, and hunters who are not within reach go after it instead.
pub fn draw_hunters(world: &World) {
    let here = world.pos(world.player());
    draw(world, |_, pos| pos.steps_to(here) > 1);
}

fn draw(world: &World, answers: impl Fn(&Mind, Pos) -> bool) {
    let Some(beacon) = find_beacon(world) else { return };
    let reach = world.content().rules().escape.reach.get();
    for creature in world.all_with::<Mind>() {
        let pos = world.pos(creature);
        let is_free = |mind: Mind| mind.intent != Intent::Asleep && answers(&mind, pos);
        if pos.is_within(reach, beacon)
            && world.get(creature).is_some_and(is_free)
            && relations::reaction(world, creature, world.player()) == Attitude::Attack
        {
            intend(world, creature, intents::search(world, beacon));
        }
    }
}

fn find_beacon(world: &World) -> Option<Pos> {
    let (content, positions) = (world.content(), world.read_storage::<Position>());
    let id = &content.rules().escape.beacon;
    let lying = (&positions, &world.read_storage::<FloorItem>())
        .join()
        .filter(|(_, floor_item)| floor_item.stack.top().id == *id)
        .map(|(at, _)| at.0)
        .min();
    let carried = (&positions, &world.read_storage::<Inventory>())
        .join()
        .filter(|(_, pack)| pack.find(id).is_some())
        .map(|(at, _)| at.0)
        .min();
    lying.or(carried)
}
