//! Steps and melee, where a weapon's shape decides what a move means.

use specs::{Entity, World};

use crate::base::{Direction, Pos};
use crate::content::{Footing, Trait};
use crate::game::profile::{self, Profile};
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{effects, level};

pub fn step(world: &World, actor: Entity, direction: Direction) {
    let to = world.pos(actor) + direction;
    level::relocate(world, actor, to);
    if is_foe_at(world, actor, to + direction) && Profile::of(world, actor).has(Trait::Lunge) {
        strike(world, actor, to + direction, true);
    }
    if actor == world.player() {
        tell(world, Event::Underfoot);
    }
}

pub fn stumble(world: &World, actor: Entity) {
    let Some(&direction) = world.streams().minds.pick(&Direction::ALL) else { return };
    let (to, profile) = (world.pos(actor) + direction, Profile::of(world, actor));
    let is_wary = world.level().footing(to) == Footing::Harmful && !profile.has(Trait::Confused);
    if world.is_free(to) && !is_wary && !profile.has(Trait::Rooted) {
        step(world, actor, direction);
    } else if world.creature_at(to).is_some() && profile.has(Trait::Confused) {
        attack(world, actor, to);
    }
}

pub fn attack(world: &World, actor: Entity, cell: Pos) {
    strike(world, actor, cell, false);
    if Profile::of(world, actor).has(Trait::Sweep) {
        for other in world.pos(actor).neighbours() {
            if other != cell && is_foe_at(world, actor, other) {
                strike(world, actor, other, false);
            }
        }
    }
}

/// One of the actor's attacks at random, or with multiattack each of them.
fn strike(world: &World, actor: Entity, cell: Pos, is_ambush: bool) {
    let mut attacks = profile::attacks(world, actor);
    if !Profile::of(world, actor).has(Trait::Multiattack) {
        attacks = world.streams().combat.take(&mut attacks).into_iter().collect();
    }
    attacks
        .into_iter()
        .for_each(|attack| effects::emit_blow(world, actor, attack, cell, is_ambush));
}

fn is_foe_at(world: &World, actor: Entity, cell: Pos) -> bool {
    let player = world.player();
    world.creature_at(cell).is_some_and(|other| (other == player) != (actor == player))
}
