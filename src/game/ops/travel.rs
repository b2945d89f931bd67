//! Leaving one level for another.

use specs::{Entity, World};

use super::write::refresh_profile;
use super::{WorldWrite, diplomacy, lighting, moving, report, spawn, switches};
use crate::base::{Direction, Distances, Pos};
use crate::content::{LevelId, Trait};
use crate::game::query::{combat, intents, places, quarrels, who};
use crate::game::state::{
    Atlas, Event, Gait, Health, Intent, LampMove, Level, LevelRecord, Lights, Memory, Mind,
    Occupants, Position, Profile, Queue, Record, Routes, Setup, Side, Sight, Species, Uid,
    WorldRead,
};
use crate::mapgen::{self, Plan, Unbuildable};

/// An ally follows from this far off, if the walk is no more than twice as long.
const ALLY_STEPS: i32 = 6;
/// A hunter follows from this far off, unless it has lost the trail. So going up and down stairs does not shake it off.
const HUNTER_STEPS: i32 = 4;

/// Builds a level that has not been visited. This comes before leaving, so that leaving cannot fail halfway.
pub fn plan_if_new(world: &World, id: &LevelId) -> Result<Option<Box<Plan>>, Unbuildable> {
    if world.fetch::<Atlas>().contains(id) || world.level().id == *id {
        return Ok(None);
    }
    let content = world.content();
    let plan = mapgen::generate(&content, &world.fetch::<Setup>().seed, &content.levels[id])?;
    Ok(Some(Box::new(plan)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landing {
    ByStairs,
    ByFalling,
}

pub fn travel(world: &World, id: LevelId, plan: Option<Box<Plan>>, how: Landing) {
    let (player, content) = (world.player(), world.content());
    let following = if how == Landing::ByStairs { followers(world) } else { Vec::new() };
    let followers: Vec<Record> = following.into_iter().map(|e| world.extract(e)).collect();
    let left = world.level().id.clone();
    switches::recover_lamp(world, LampMove::Reeled);
    let mut frozen = LevelRecord::of(world);
    frozen.left_on = world.run().turn;
    world.fetch_mut::<Atlas>().store(frozen);
    for entity in world.all_with::<Uid>().into_iter().filter(|&entity| entity != player) {
        world.extract(entity);
    }

    let is_new = plan.is_some();
    enter(world, &id, plan);
    let landing = {
        let level = world.level();
        let way_back = level.exits.iter().find(|exit| exit.to.as_ref() == Some(&left));
        // A hold is first entered by a hatch that shuts, a long way from the way out.
        let is_boarding = is_new && content.levels[&id].hold.is_some();
        let stairs = match way_back {
            Some(exit) if !is_boarding => exit.at,
            _ => level.start,
        };
        if how == Landing::ByFalling { anywhere_open_to(world, stairs) } else { stairs }
    };
    if let Some(blocker) = world.creature_at(landing) {
        match places::nearest_free(world, landing) {
            Some(aside) => moving::relocate(world, blocker, aside),
            None => _ = world.extract(blocker),
        }
    }
    world.put(player, Position(landing));
    // A ship's hazard is part of the profile of whoever is aboard.
    refresh_profile(world, player);
    world.fetch_mut::<Occupants>().index(world, player);
    lighting::refresh(world);
    let wreck = world.level().wreck.clone();
    report(world, Event::Arrived { level: id, wreck, is_new });

    for mut record in followers {
        let Some(at) = places::nearest_free(world, landing) else { break };
        record.position = Some(Position(at));
        let follower = world.add(record);
        let hunt = intents::hunt(world, player);
        world.change(follower, |mind: &mut Mind| {
            (mind.post, mind.wind_up) = (at, None);
            mind.intent = if mind.side == Side::Ally { Intent::Wandering(None) } else { hunt };
        });
        report(world, Event::Followed(who(world, follower)));
    }
}

/// Any free cell that can be walked to from `stairs`, so that a fall never ends behind a lock.
fn anywhere_open_to(world: &World, stairs: Pos) -> Pos {
    let level = world.level();
    let walk = Distances::flood(level.size(), [stairs], &Direction::ALL, |pos| {
        level.footing(pos).is_passable()
    });
    let free: Vec<Pos> =
        walk.reached().map(|(pos, _)| pos).filter(|&pos| world.is_free(pos)).collect();
    world.streams().effects.pick(&free).copied().unwrap_or(stairs)
}

fn enter(world: &World, id: &LevelId, plan: Option<Box<Plan>>) {
    let content = world.content();
    let frozen = world.fetch_mut::<Atlas>().take(id);
    if let Some(plan) = plan {
        let level = Level::planned(&content, id, &plan);
        let memory = Memory::at_first(&level);
        install(world, level, memory);
        spawn::populate(world, *plan);
    } else if let Some(record) = frozen {
        let turns_away = world.run().turn.saturating_sub(record.left_on);
        let (level, memory, entities) = record.thaw(&content);
        install(world, level, memory);
        for record in entities {
            let entity = world.add(record);
            recover(world, entity, turns_away);
            befriend_if_won_over(world, entity);
        }
        // A save from 0.1.0 may hold the unburied dead.
        world.fetch_mut::<Queue>().has_dead = true;
    }
}

/// A frozen level takes no turns, so its creatures are given the rest that they would have had.
fn recover(world: &World, creature: Entity, turns: u32) {
    let profile = Profile::of(world, creature);
    if world.is_living(creature) && profile.can_heal() {
        let whole = world.content().rules().resting_turns.get();
        let gained = combat::scaled(profile.most_health, 100 * (turns.min(100_000) as i32) / whole);
        world.change(creature, |health: &mut Health| {
            health.now = profile.most_health.min(health.now + gained)
        });
    }
}

/// A quarrel may have been settled since its level was left.
fn befriend_if_won_over(world: &World, creature: Entity) {
    let content = world.content();
    if world.is(creature, |mind: &Mind| mind.side == Side::Own)
        && world.is(creature, |Species(id)| quarrels::is_won_over(world, &content.creatures[id]))
    {
        diplomacy::befriend(world, creature);
    }
}

fn install(world: &World, level: Level, memory: Memory) {
    *world.fetch_mut() = Occupants::new(level.size());
    *world.fetch_mut() = Lights::new(level.size());
    *world.fetch_mut() = Sight::default();
    *world.fetch_mut() = Routes::default();
    let mut run = world.run_mut();
    if level.depth() > run.deepest {
        run.deepest = level.depth();
        let eased_by = world.content().rules().clock.eased_by.get();
        run.countdown.spent = (run.countdown.spent - eased_by).max(0);
    }
    *world.memory_mut() = memory;
    *world.level_mut() = level;
}

/// Hunters and allies with a short walk to the stairs.
fn followers(world: &World) -> Vec<Entity> {
    let here = world.pos(world.player());
    let near = places::creatures_near(world, here, ALLY_STEPS).into_iter();
    near.map(|(_, creature)| creature).filter(|&creature| follows(world, creature, here)).collect()
}

fn follows(world: &World, creature: Entity, stairs: Pos) -> bool {
    let Some(mind) = world.get::<Mind>(creature) else { return false };
    let (at, profile) = (world.pos(creature), Profile::of(world, creature));
    // The steps that it would still have to go, after its first.
    let walk = || {
        let way =
            world.fetch_mut::<Routes>().bearings(&world.level(), at, stairs, Gait::of(&profile));
        way.around().map(|(_, steps)| i32::from(steps)).min().unwrap_or(i32::MAX)
    };
    // A guardian keeps to its level, or getting past it by wit would gain nothing.
    let is_guardian =
        profile.kind.is_some_and(|kind| world.content().creatures[kind].is_guardian());
    if is_guardian || profile.has(Trait::Rooted) || profile.has(Trait::Helpless) {
        false
    } else if mind.side == Side::Ally {
        walk() < 2 * ALLY_STEPS
    } else {
        let is_on_your_heels =
            at.steps_to(stairs) == 1 || (!mind.intent.has_lost_quarry() && walk() < HUNTER_STEPS);
        is_on_your_heels
            && mind.intent.quarry() == Some(world.uid(world.player()))
            && !intents::is_fleeing(world, creature, &profile)
    }
}
