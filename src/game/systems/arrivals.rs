//! Creatures turn up out of sight as time passes.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::CreatureId;
use crate::game::ops::{WorldWrite, spawn};
use crate::game::query::places;
use crate::game::state::{Intent, Mind, Sight, WorldRead};
use crate::loot::{self, Context, Drop};

/// Nothing arrives nearer to the player than this.
const LEAST_STEPS: i32 = 12;
/// Nor on a level that is already this crowded.
const CROWD: usize = 32;

/// Now and then a creature or a pack arrives. It drops nothing, so waiting for it never pays.
pub fn arrive(world: &World) {
    let content = world.content();
    let rules = content.rules();
    let (table, turns) = if world.run().is_blacked_out {
        (Some(&rules.escape.hunters), rules.escape.arrival_turns)
    } else {
        let region = &content.regions[&content.levels[&world.level().id].region];
        (region.arrivals.as_ref(), rules.arrival_turns)
    };
    let Some(table) = table else { return };
    if world.streams().arrivals.between(1, turns.get()) != 1 {
        return;
    }
    let here = world.pos(world.player());
    let is_hidden =
        |pos: &Pos| pos.steps_to(here) >= LEAST_STEPS && !world.fetch::<Sight>().has_line(*pos);
    let sites: Vec<Pos> = world.level().haunts.iter().copied().filter(is_hidden).collect();
    let Some(&site) = world.streams().arrivals.pick(&sites) else { return };
    if spawn::population(world) >= CROWD {
        return;
    }
    let drops = loot::roll(
        &content,
        table,
        &Context::floor(&content, world.level().depth()),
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
            let at = places::nearest_free(world, site).filter(&is_hidden)?;
            Some(spawn::creature(world, id, at, Intent::Wandering(None)))
        };
        (0..count).map_while(place).collect()
    };
    let count = def.group.roll(&mut world.streams().arrivals);
    let Some(&leader) = bring(id, count).first() else { return };
    let leader = Some(world.uid(leader));
    for escort in def.escort.iter() {
        let count = escort.count.roll(&mut world.streams().arrivals);
        for follower in bring(&escort.creature, count) {
            world.change(follower, |mind: &mut Mind| mind.leader = leader);
        }
    }
}
