//! What changes a creature's mind from outside: a blow, a noise, or the beacon.

use specs::{Entity, Join, World, WorldExt};

use super::{WorldWrite, report_act};
use crate::base::Pos;
use crate::content::{Sense, Trait};
use crate::game::query::{Attitude, intents, places, relations, senses};
use crate::game::state::{FloorItem, Intent, Mind, Position, Profile, Side, WorldRead};
use crate::loot::Inventory;

/// Those of its faction who are this near, and in line, take up a wronged creature's cause.
const WITNESS_STEPS: i32 = 7;
/// How far off a creature sees a friend hurt in the light.
const ALARM_STEPS: i32 = 5;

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

/// Whoever is hurt in the light is seen to be, and its friends who are awake turn on the attacker.
/// So a group can be picked off one by one only in the dark.
pub fn raise_alarm(world: &World, victim: Entity, attacker: Entity) {
    let at = world.pos(victim);
    if !world.is_lit(victim) || relations::are_friends(world, victim, attacker) {
        return;
    }
    let mut crier = None;
    for (pos, witness) in places::creatures_near(world, at, ALARM_STEPS) {
        let is_idle = |mind: &Mind| mind.intent != Intent::Asleep && !mind.intent.is_engaged();
        let profile = Profile::of(world, witness);
        if world.is(witness, is_idle)
            && !profile.has(Trait::Helpless)
            && !profile.has(Trait::Blind)
            && relations::are_friends(world, victim, witness)
            && relations::reaction(world, witness, attacker) == Attitude::Attack
            && world.level().has_line(pos, at)
        {
            rouse(world, witness, intents::hunt(world, attacker));
            crier = crier.or(Some(witness));
        }
    }
    if let Some(crier) = crier {
        report_act(world, crier, "raise the alarm");
    }
}

/// It uses no ability in its next action, so that nobody is shot by what has had no time to be seen.
pub fn rouse(world: &World, creature: Entity, hunt: Intent) {
    world.change(creature, |mind: &mut Mind| {
        (mind.intent, mind.cooldown) = (hunt, mind.cooldown.max(1))
    });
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
