//! Falling down a chasm.

use specs::{Entity, World};

use super::harm;
use crate::content::{Damage, DamageType, LevelId};
use crate::game::ops::{moving, report_act, travel};
use crate::game::query::places;
use crate::game::state::{Cause, Queue, WorldRead};

pub fn fall(world: &World, creature: Entity, cause: &Cause) {
    report_act(world, creature, "fall into the dark");
    if creature != world.player() {
        harm::vanish(world, creature);
        return harm::credit(world, creature, cause);
    }
    let brink = places::nearest_free(world, world.pos(creature));
    let landing = below(world).and_then(|id| Some((travel::plan_if_new(world, &id).ok()?, id)));
    match (landing, brink) {
        (Some((plan, id)), _) => {
            // Whatever else was about to happen was to happen up there.
            world.fetch_mut::<Queue>().waiting.clear();
            travel::travel(world, id, plan, travel::Landing::ByFalling);
        }
        (None, Some(brink)) => {
            report_act(world, creature, "climb painfully back");
            moving::relocate(world, creature, brink);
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
