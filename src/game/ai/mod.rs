//! How creatures choose what to do.

mod abilities;
mod habits;
mod mind;
mod relations;
mod routes;
mod situation;
mod tactics;

use specs::{Entity, World};

pub use mind::{Intent, Mind, Side, Trail, WindUp};
pub use relations::{Attitude, Standing, are_at_odds, are_friends, provoke, reaction};
pub use routes::{Gait, Routes};

use super::actions::Action;
use super::components::{Energy, Health};
use super::profile::Profile;
use super::systems::world_system;
use super::turn;
use super::world::Access;
use crate::base::Pos;
use crate::content::Trait;
use situation::Situation;

/// In order of urgency. The first that offers an action wins.
const TACTICS: [fn(&Situation) -> Option<Action>; 14] = [
    tactics::lie_still,
    abilities::follow_through,
    tactics::stumble,
    tactics::escape_harm,
    tactics::flee,
    tactics::shun_light,
    tactics::seek_light,
    abilities::use_ability,
    tactics::keep_range,
    tactics::attack,
    tactics::flank,
    tactics::chase,
    habits::follow,
    habits::keep_habit,
];

world_system! {
    /// Each creature spends its energy. One acts at a time, so each sees what the last one did.
    Creatures = act_all
}

fn act_all(world: &World) {
    let content = world.content();
    for creature in world.all_with::<Mind>() {
        while world.get(creature).is_some_and(Energy::is_ready) && turn::is_playing(world) {
            let situation =
                world.get(creature).and_then(|mind| Situation::of(world, &content, creature, mind));
            let action =
                situation.as_ref().and_then(|s| TACTICS.iter().find_map(|tactic| tactic(s)));
            let is_helpless = situation.is_some_and(|s| s.profile.has(Trait::Helpless));
            world.change(creature, |mind: &mut Mind| {
                (mind.cooldown, mind.intent) = ((mind.cooldown - 1).max(0), mind.intent.staler());
                mind.wind_up.take_if(|_| is_helpless);
            });
            turn::act(world, creature, action.unwrap_or(Action::Wait));
        }
    }
}

fn trail(world: &World, at: Pos) -> Trail {
    Trail { at, patience: world.content().rules().noticing.patience.get() }
}

pub fn hunt(world: &World, quarry: Entity) -> Intent {
    Intent::Hunting(world.uid(quarry), trail(world, world.pos(quarry)))
}

/// The timid forget sooner than hunters do.
pub fn flee(world: &World, threat: Entity) -> Intent {
    let trail = trail(world, world.pos(threat));
    Intent::Fleeing(world.uid(threat), Trail { patience: trail.patience / 4, ..trail })
}

pub fn search(world: &World, at: Pos) -> Intent {
    Intent::Searching(trail(world, at))
}

pub fn intend(world: &World, creature: Entity, intent: Intent) {
    world.change(creature, |mind: &mut Mind| mind.intent = intent);
}

/// The unaware are always hit, and harder. Allies keep their eyes open.
pub fn is_unaware(world: &World, creature: Entity, profile: &Profile) -> bool {
    profile.has(Trait::Helpless)
        || world
            .read(creature, |mind: &Mind| !mind.intent.is_engaged() && mind.side != Side::Ally)
            .unwrap_or(false)
}

/// Whether it would run from whoever it has noticed.
pub fn is_fleeing(world: &World, creature: Entity, profile: &Profile) -> bool {
    let nerve = profile.kind.map_or(0, |kind| world.content().creatures[kind].flees_at.get());
    let is_broken = |health: Health| {
        health.now < profile.most_health
            && health.now * 100 / profile.most_health
                < nerve + Profile::of(world, world.player()).menace()
    };
    profile.has(Trait::Afraid)
        || world.read(creature, |mind: &Mind| matches!(mind.intent, Intent::Fleeing(..)))
            == Some(true)
        || (nerve > 0 && !profile.has(Trait::Berserk) && world.get(creature).is_some_and(is_broken))
}
