//! Putting a creature on a cell, and what a cell does to whoever enters it or stays on it.

use specs::{Entity, World};

use super::{WorldWrite, props, queue, statuses, switches};
use crate::base::Pos;
use crate::content::{Footing, PropTrigger, Trait};
use crate::game::query::{lights, places};
use crate::game::state::{
    Cause, Culprit, Gait, LampMove, Means, Occupants, Position, Profile, Target, WorldRead,
};

/// Puts a creature on a cell that it has chosen, or come to by nobody's fault.
pub fn relocate(world: &World, creature: Entity, to: Pos) {
    send(world, creature, to, &Culprit::Nobody);
}

/// Puts a creature on a cell, flattening whatever grew there. `culprit` answers for what it meets.
pub fn send(world: &World, creature: Entity, to: Pos, culprit: &Culprit) {
    world.fetch_mut::<Occupants>().vacate(world, creature);
    world.put(creature, Position(to));
    world.fetch_mut::<Occupants>().occupy(world, creature);
    world.level_mut().transform(to, |terrain| &terrain.tramples_to);
    if creature == world.player() && lights::lamp(world).lies_at == Some(to) {
        switches::recover_lamp(world, LampMove::TakenUp);
    }
    suffer_ground(world, creature, culprit);
    if !Profile::of(world, creature).has(Trait::Hovers) {
        props::set_off_all(world, to, &PropTrigger::Step, culprit);
    }
}

/// For a creature that has spent an action without moving.
pub fn stay(world: &World, creature: Entity) {
    suffer_ground(world, creature, &Culprit::Nobody);
}

fn suffer_ground(world: &World, creature: Entity, culprit: &Culprit) {
    let (content, pos) = (world.content(), world.pos(creature));
    let ground = world.level().ground(pos);
    if ground.is_water && places::is_wading(world, creature) {
        statuses::end(world, creature, |_, def| def.ends_in_water);
    }
    if ground.footing == Footing::Harmful
        && !Gait::of(&Profile::of(world, creature)).crosses(ground)
    {
        let terrain = &content.terrains[world.level().terrain()[pos]];
        let cause = Cause::aloud(culprit.by(Means::Terrain(terrain.id.clone())));
        queue::emit(world, &terrain.on_enter, Target::Creature(creature), &cause);
    }
    let fire = world.level().air.fires.get(&pos).cloned();
    if let Some(fire) = fire {
        let culprit = if *culprit == Culprit::Nobody { &fire.culprit } else { culprit };
        let cause = Cause::aloud(culprit.by(Means::Fire));
        queue::emit(world, &content.rules().fire.effects, Target::Creature(creature), &cause);
    }
}
