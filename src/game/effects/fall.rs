//! Falling down a chasm.

use specs::{Entity, World};

use super::{Cause, Queue, harm};
use crate::content::{Damage, DamageType, LevelId};
use crate::game::level::{self, Arrival, Landing};
use crate::game::story::{Event, tell};
use crate::game::world::Access;

pub fn fall(world: &World, creature: Entity, cause: &Cause) {
    tell(world, Event::Acted { actor: creature, verb: "fall into the dark" });
    if creature != world.player() {
        harm::vanish(world, creature);
        return harm::credit(world, creature, cause);
    }
    let brink = level::nearest_free(world, world.pos(creature));
    match (below(world).and_then(|id| Arrival::prepare(world, &id).ok()), brink) {
        (Some(arrival), _) => {
            // Whatever else was about to happen was to happen up there.
            world.fetch_mut::<Queue>().waiting.clear();
            level::travel(world, arrival, Landing::ByFalling);
        }
        (None, Some(brink)) => {
            tell(world, Event::Acted { actor: creature, verb: "climb painfully back" });
            level::relocate(world, creature, brink);
        }
        (None, None) => {}
    }
    let dice = world.content().rules().fall_damage;
    harm::damage(world, creature, Damage { dice, kind: DamageType::Physical }, cause);
}

/// Only the main way has anything under it, so that no fall leads out of a labyrinth or a shaft.
fn below(world: &World) -> Option<LevelId> {
    let content = world.content();
    let here = &content.levels[&world.level().id];
    content
        .level_at(here.depth.get() + 1)
        .ok()
        .filter(|_| !here.branch)
        .map(|level| level.id.clone())
}
