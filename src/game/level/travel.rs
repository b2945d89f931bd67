//! Leaving one level for another.

use specs::{Entity, World};

use super::{Atlas, Level, LevelRecord, creatures_near, index, nearest_free, relocate};
use crate::base::{Direction, Distances, Pos};
use crate::content::{LevelId, Trait};
use crate::game::components::{Intent, Mind, Position, Record, Side, Uid};
use crate::game::options::Setup;
use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{ai, turn};
use crate::mapgen::{self, Plan, Unbuildable};

/// A level made ready before the player leaves, so that leaving cannot fail halfway.
pub struct Arrival {
    id: LevelId,
    /// `None` if the level is in the atlas.
    plan: Option<Box<Plan>>,
}

impl Arrival {
    pub fn prepare(world: &World, id: &LevelId) -> Result<Self, Unbuildable> {
        let content = world.content();
        let is_known = world.fetch::<Atlas>().contains(id) || world.level().id == *id;
        let build =
            || mapgen::generate(&content, &world.fetch::<Setup>().seed, &content.levels[id]);
        Ok(Self { id: id.clone(), plan: (!is_known).then(build).transpose()?.map(Box::new) })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landing {
    ByStairs,
    ByFalling,
}

pub fn travel(world: &World, Arrival { id, plan }: Arrival, how: Landing) {
    let player = world.player();
    let following = if how == Landing::ByStairs { followers(world) } else { Vec::new() };
    let followers: Vec<Record> = following.into_iter().map(|e| world.extract(e)).collect();
    let left = world.level().id.clone();
    let frozen = LevelRecord::of(world);
    world.fetch_mut::<Atlas>().store(frozen);
    for entity in world.all_with::<Uid>().into_iter().filter(|&entity| entity != player) {
        world.extract(entity);
    }

    let is_new = plan.is_some();
    enter(world, &id, plan);
    let landing = {
        let level = world.level();
        let way_back = level.exits.iter().find(|exit| exit.to.as_ref() == Some(&left));
        let stairs = way_back.map_or(level.start, |exit| exit.at);
        if how == Landing::ByFalling { anywhere_open_to(world, stairs) } else { stairs }
    };
    if let Some(blocker) = world.creature_at(landing) {
        match nearest_free(world, landing) {
            Some(aside) => relocate(world, blocker, aside),
            None => _ = world.extract(blocker),
        }
    }
    world.put(player, Position(landing));
    index(world, player);
    turn::derive(world);
    tell(world, Event::Arrived { is_new });

    for mut record in followers {
        let Some(at) = nearest_free(world, landing) else { break };
        record.position = Some(Position(at));
        let follower = world.add(record);
        let hunt = ai::hunt(world, player);
        world.change(follower, |mind: &mut Mind| {
            (mind.post, mind.wind_up) = (at, None);
            mind.intent = if mind.side == Side::Ally { Intent::Wandering(None) } else { hunt };
        });
        tell(world, Event::Followed(follower));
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
        *world.fetch_mut() = Level::planned(&content, id, &plan);
        super::reset_derived(world);
        super::populate(world, *plan);
    } else if let Some((level, entities)) = frozen.map(|record| record.thaw(&content)) {
        *world.fetch_mut() = level;
        super::reset_derived(world);
        entities.into_iter().for_each(|record| _ = world.add(record));
    }
}

/// Adjacent hunters, and allies near by, that are able to come.
fn followers(world: &World) -> Vec<Entity> {
    const ALLY_STEPS: i32 = 6;
    let (here, player) = (world.pos(world.player()), world.uid(world.player()));
    let follows = |&(at, creature): &(Pos, Entity)| {
        let profile = Profile::of(world, creature);
        let is_after_you = |mind: Mind| {
            at.steps_to(here) == 1
                && mind.intent.quarry() == Some(player)
                && !ai::is_fleeing(world, creature, &profile)
        };
        world
            .get::<Mind>(creature)
            .is_some_and(|mind| mind.side == Side::Ally || is_after_you(mind))
            && ![Trait::Rooted, Trait::Helpless].iter().any(|&hold| profile.has(hold))
    };
    creatures_near(world, here, ALLY_STEPS)
        .into_iter()
        .filter(follows)
        .map(|(_, creature)| creature)
        .collect()
}
