//! What a cell does to a creature that enters it, or stays on it.

use specs::{Entity, World};

use super::{Cause, Target, emit, end_statuses, spring_all};
use crate::content::{Footing, PropTrigger, Trait};
use crate::game::blame::{Culprit, Means};
use crate::game::elements::water;
use crate::game::profile::Profile;
use crate::game::world::Access;

/// `culprit` is whoever put it there.
pub fn on_entry(world: &World, creature: Entity, culprit: &Culprit) {
    suffer(world, creature, culprit);
    if !Profile::of(world, creature).has(Trait::Hovers) {
        spring_all(world, world.pos(creature), &PropTrigger::Step, culprit);
    }
}

pub fn on_staying(world: &World, creature: Entity) {
    suffer(world, creature, &Culprit::Nobody);
}

fn suffer(world: &World, creature: Entity, culprit: &Culprit) {
    let (pos, target) = (world.pos(creature), Target::Creature(creature));
    let (ground, fire) = {
        let level = world.level();
        (level.ground(pos), level.air.fires.get(&pos).cloned())
    };
    if ground.is_water && water::is_wading(world, creature) {
        end_statuses(world, creature, |_, def| def.ends_in_water);
    }
    if ground.footing == Footing::Harmful
        && !crate::game::ai::Gait::of(&Profile::of(world, creature)).crosses(ground)
    {
        let (content, terrain) = (world.content(), world.level().terrain()[pos]);
        let terrain = &content.terrains[terrain];
        emit(
            world,
            &terrain.on_enter,
            target,
            &Cause::aloud(culprit.by(Means::Terrain(terrain.id.clone()))),
        );
    }
    if let Some(fire) = fire {
        let culprit = if *culprit == Culprit::Nobody { &fire.culprit } else { culprit };
        emit(
            world,
            &world.content().rules().fire.effects,
            target,
            &Cause::aloud(culprit.by(Means::Fire)),
        );
    }
}
