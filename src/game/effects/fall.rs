//! Falling down a chasm.

use specs::{Entity, World};

use super::harm;
use crate::content::{Damage, DamageType};
use crate::game::ops::{moving, report_act, travel};
use crate::game::query::places;
use crate::game::state::{Cause, Fall, Queue, WorldRead};

/// The player only begins to fall here, since a level changes only between actions.
pub fn fall(world: &World, creature: Entity, cause: &Cause) {
    report_act(world, creature, "fall into the dark");
    if creature != world.player() {
        harm::vanish(world, creature);
        harm::credit(world, creature, cause);
    } else if let Some(level) = places::level_below(world)
        && let Ok(plan) = travel::plan_if_new(world, &level)
    {
        world.fetch_mut::<Queue>().fall = Some(Fall { level, plan, cause: cause.clone() });
    } else {
        if let Some(brink) = places::nearest_free(world, world.pos(creature)) {
            report_act(world, creature, "climb painfully back");
            moving::relocate(world, creature, brink);
        }
        hurt(world, cause);
    }
}

/// Ends the player's fall, if one has begun. The level above must have been settled by now.
pub fn land(world: &World) {
    let fall = world.fetch_mut::<Queue>().fall.take();
    if let Some(Fall { level, plan, cause }) = fall
        && world.is_playing()
    {
        travel::travel(world, level, plan, travel::Landing::ByFalling);
        // Whoever gave the push is on the level above.
        hurt(world, &Cause::aloud(cause.blame));
    }
}

fn hurt(world: &World, cause: &Cause) {
    let dice = world.content().rules().fall_damage;
    harm::damage(world, world.player(), Damage { dice, kind: DamageType::Physical }, cause);
}
