//! The run's clock, and the packs that it brings.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::{CreatureId, Rules, TableId};
use crate::game::ops::{WorldWrite, minds, report, spawn};
use crate::game::query::{Attitude, places, relations};
use crate::game::state::{Event, Intent, Mind, Setup, Sight, Trail, WorldRead};
use crate::loot::{Context, Drop};
use crate::mapgen::Company;

/// Nothing arrives nearer to the player than this.
const LEAST_STEPS: i32 = 12;
/// Nor on a level that is already this crowded.
const CROWD: usize = 32;

/// A pack knows where the player was when it arrived, and keeps to that trail for this many actions.
const PATIENCE: i32 = 60;

/// What arrives drops nothing, so waiting for it never pays.
pub fn run_clock(world: &World) {
    let content = world.content();
    let rules = content.rules();
    if !world.run().is_blacked_out {
        run_down(world, rules);
    } else if world.streams().arrivals.between(1, rules.escape.arrival_turns.get()) == 1 {
        arrive(world, Intent::Wandering(None));
    }
    let Some(turns) = world.run().countdown.pack_in else { return };
    let player = world.player();
    let hunt = Intent::Hunting(
        world.uid(player),
        Trail { at: world.pos(player), patience: PATIENCE, is_cold: false },
    );
    let has_come = turns <= 1 && arrive(world, hunt);
    world.run_mut().countdown.pack_in = if has_come { None } else { Some((turns - 1).max(1)) };
}

fn run_down(world: &World, rules: &Rules) {
    let clock = &rules.clock;
    let mut countdown = world.run().countdown;
    let stages_before = clock.stages_at(countdown.turns_left(clock)).len();
    countdown.spent = clock.turns.get().min(countdown.spent + 1);
    let stages = clock.stages_at(countdown.turns_left(clock));
    for stage in &stages[stages_before..] {
        report(world, Event::Warned(stage.begins.clone()));
    }
    let level = world.level();
    if level.region().arrivals.is_some() && countdown.pack_in.is_none() {
        countdown.toward_pack += 1 << stages.len();
    }
    if countdown.toward_pack >= rules.arrival_turns.get() {
        countdown.toward_pack = 0;
        countdown.pack_in = Some(clock.warning_turns.get() + 1);
        report(world, Event::Warned(clock.warning.clone()));
    }
    world.run_mut().countdown = countdown;
}

/// False if there is nowhere out of sight for a pack to come from just now.
fn arrive(world: &World, intent: Intent) -> bool {
    let content = world.content();
    let rules = content.rules();
    let mut tables: Vec<&TableId> = Vec::new();
    if world.run().is_blacked_out {
        tables.push(&rules.escape.hunters);
    } else {
        let stages = rules.clock.stages_at(world.run().countdown.turns_left(&rules.clock));
        tables.extend(&content.regions[&content.levels[&world.level().id].region].arrivals);
        tables.extend(stages.iter().filter_map(|stage| stage.adds.as_ref()));
    }
    let here = world.pos(world.player());
    let is_hidden =
        |pos: &Pos| pos.steps_to(here) >= LEAST_STEPS && !world.fetch::<Sight>().has_line(*pos);
    let sites: Vec<Pos> = world.level().haunts.iter().copied().filter(is_hidden).collect();
    let Some(&site) = world.streams().arrivals.pick(&sites) else { return false };
    let context = Context::floor(&content, world.level().depth());
    let company =
        Company::of(&content, &world.fetch::<Setup>().seed, &content.levels[&world.level().id]);
    for table in tables {
        let drops = company.roll(table, &context, &mut world.streams().arrivals);
        for drop in drops {
            if let Drop::Creature(id) = drop
                && spawn::population(world) < CROWD
            {
                bring_pack(world, &id, site, intent, is_hidden);
            }
        }
    }
    true
}

fn bring_pack(
    world: &World,
    id: &CreatureId,
    site: Pos,
    intent: Intent,
    is_hidden: impl Fn(&Pos) -> bool,
) {
    let def = &world.content().creatures[id];
    let bring = |id: &CreatureId, count: i32| -> Vec<Entity> {
        let place = |_| {
            if !spawn::has_room_for_creature(world, id) {
                return None;
            }
            let at = places::nearest_free(world, site).filter(&is_hidden)?;
            let creature = spawn::creature(world, id, at, intent);
            if relations::reaction(world, creature, world.player()) != Attitude::Attack {
                minds::intend(world, creature, Intent::Wandering(None));
            }
            Some(creature)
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
