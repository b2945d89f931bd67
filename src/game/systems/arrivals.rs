//! Creatures turn up out of sight as time passes, and once the lights are out, they make for the beacon.

use specs::{Entity, Join, World, WorldExt};

use super::Sight;
use crate::base::Pos;
use crate::content::CreatureId;
use crate::game::ai::{self, Attitude, Intent, Mind};
use crate::game::components::{FloorItem, Position};
use crate::game::world::Access;
use crate::game::{level, spawn};
use crate::loot::{self, Context, Drop, Inventory};

/// Nothing arrives nearer to the player than this.
const LEAST_STEPS: i32 = 12;
/// Nor on a level that is already this crowded.
const CROWD: usize = 32;

world_system! {
    /// Now and then a creature or a pack arrives. It drops nothing, so waiting for it never pays.
    Arrivals = arrive
}

world_system! {
    /// Whatever is hostile, and after nobody, goes to the beacon.
    Beacon = draw_idlers
}

fn arrive(world: &World) {
    let (content, is_escaping) = (world.content(), world.run().is_blacked_out);
    let (rules, region) =
        (content.rules(), &content.regions[&content.levels[&world.level().id].region]);
    let (table, turns) = match is_escaping {
        true => (Some(&rules.escape.hunters), rules.escape.arrival_turns),
        false => (region.arrivals.as_ref(), rules.arrival_turns),
    };
    let Some(table) = table.filter(|_| world.streams().arrivals.between(1, turns.get()) == 1)
    else {
        return;
    };
    let here = world.pos(world.player());
    let is_hidden =
        |pos: &Pos| pos.steps_to(here) >= LEAST_STEPS && !world.fetch::<Sight>().has_line(*pos);
    let sites: Vec<Pos> = world.level().haunts.iter().copied().filter(is_hidden).collect();
    let site = world.streams().arrivals.pick(&sites).copied();
    let Some(site) = site.filter(|_| spawn::population(world) < CROWD) else { return };
    let drops = loot::roll(
        &content,
        table,
        &Context::floor(&content, spawn::depth(world)),
        &mut world.streams().arrivals,
    );
    for drop in drops.into_iter().take(CROWD) {
        if let Drop::Creature(id) = drop {
            bring_pack(world, &id, site, is_hidden);
        }
    }
}

fn bring_pack(world: &World, id: &CreatureId, site: Pos, is_hidden: impl Fn(&Pos) -> bool) {
    let def = &world.content().creatures[id];
    let bring = |id: &CreatureId, count: i32| -> Vec<Entity> {
        let place = |_| {
            if !spawn::has_room_for_creature(world, id) {
                return None;
            }
            let at = level::nearest_free(world, site).filter(&is_hidden)?;
            Some(spawn::creature(world, id, at, Intent::Wandering(None)))
        };
        (0..count).map_while(place).collect()
    };
    let count = def.group.roll(&mut world.streams().arrivals);
    let leader = bring(id, count).first().map(|&leader| world.uid(leader));
    for escort in def.escort.iter().filter(|_| leader.is_some()) {
        let count = escort.count.roll(&mut world.streams().arrivals);
        bring(&escort.creature, count).into_iter().for_each(|follower| {
            _ = world.change(follower, |mind: &mut Mind| mind.leader = leader)
        });
    }
}

fn draw_idlers(world: &World) {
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
            && ai::reaction(world, creature, world.player()) == Attitude::Attack
        {
            ai::intend(world, creature, ai::search(world, beacon));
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
