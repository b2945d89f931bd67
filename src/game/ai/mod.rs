//! How creatures choose what to do.

mod routes;
mod tactics;

use specs::{Entity, World};

pub use routes::Routes;

use super::actions::Action;
use super::components::{Energy, Health, Intent, Mind, Species};
use super::profile::Profile;
use super::systems::world_system;
use super::turn;
use super::world::Access;
use crate::base::Pos;
use crate::content::Trait;
use tactics::Situation;

/// In order of urgency. The first that offers an action wins.
const TACTICS: [fn(&Situation) -> Option<Action>; 9] = [
    tactics::lie_still,
    tactics::stumble,
    tactics::flee,
    tactics::seek_light,
    tactics::use_ability,
    tactics::keep_range,
    tactics::attack_adjacent,
    tactics::chase,
    tactics::wander,
];

world_system! {
    /// Each creature spends its energy. One acts at a time, so each sees what the last one did.
    Creatures = act_all
}

fn act_all(world: &World) {
    for creature in world.all_with::<Mind>() {
        while turn::is_playing(world) && world.get(creature).is_some_and(Energy::is_ready) {
            let action = choose(world, creature).unwrap_or(Action::Wait);
            world.change(creature, |mind: &mut Mind| mind.cooldown = (mind.cooldown - 1).max(0));
            turn::act(world, creature, action);
        }
    }
}

fn choose(world: &World, me: Entity) -> Option<Action> {
    let (content, Species(id)) = (world.content(), world.get(me)?);
    let situation = Situation {
        world,
        me,
        def: &content.creatures[&id],
        profile: Profile::of(world, me),
        mind: world.get(me)?,
        pos: world.pos(me),
        quarry: world.pos(world.player()),
    };
    TACTICS.iter().find_map(|tactic| tactic(&situation))
}

pub fn hunt(world: &World, at: Pos) -> Intent {
    Intent::Hunting { at, patience: world.content().rules().noticing.patience.get() }
}

/// Sends a creature to search a cell.
pub fn alert(world: &World, creature: Entity, at: Pos) {
    world.change(creature, |mind: &mut Mind| mind.intent = hunt(world, at));
}

/// Being attacked gives the attacker's cell away.
pub fn provoke(world: &World, victim: Entity, attacker: Option<Entity>) {
    if let Some(attacker) = attacker.filter(|&attacker| attacker != victim) {
        alert(world, victim, world.pos(attacker));
    }
}

/// The unaware are always hit, and harder.
pub fn is_unaware(world: &World, creature: Entity, profile: &Profile) -> bool {
    profile.has(Trait::Helpless)
        || world.read(creature, |mind: &Mind| !mind.intent.is_hunting()).unwrap_or(false)
}

pub fn is_fleeing(world: &World, creature: Entity, profile: &Profile) -> bool {
    let nerve = world.read(creature, |Species(id)| world.content().creatures[id].flees_at.get());
    let is_broken = nerve.zip(world.get::<Health>(creature)).is_some_and(|(nerve, health)| {
        nerve > 0
            && health.now < profile.most_health
            && health.now * 100 / profile.most_health
                < nerve + Profile::of(world, world.player()).menace()
    });
    is_broken || profile.has(Trait::Afraid)
}
