//! Emitting effects. They wait in the queue until `effects` resolves them.

use specs::{Entity, World};

use super::WorldWrite;
use crate::base::Pos;
use crate::content::{Damage, EffectDef, Trait};
use crate::game::query::{Surroundings, aim, conditions, lights, places, profile, triggers};
use crate::game::state::{
    Budget, Cause, Effect, EffectKind, Profile, Queue, Surprise, Target, WorldRead,
};

pub fn emit(world: &World, defs: &[EffectDef], target: Target, cause: &Cause) {
    if defs.is_empty() {
        return;
    }
    let cells: Vec<Pos> = match target {
        Target::Creature(creature) if !world.is_living(creature) => return,
        Target::Creature(creature) => vec![world.pos(creature)],
        Target::Cell(cell) => vec![cell],
        Target::Area { centre, radius } => {
            if !spend(world, Budget::cost_of_disc(radius)) {
                return;
            }
            let is_spared = |pos| {
                cause
                    .actor
                    .is_some_and(|actor| triggers::spares(&Surroundings::real(world), actor, pos))
            };
            let obstacle = |pos| places::obstacle(world, pos);
            aim::disc(centre, radius, &obstacle)
                .filter(|&pos| pos != centre && !is_spared(pos))
                .collect()
        }
    };
    let near = Surroundings::real(world);
    for cell in cells {
        for (cell, def) in conditions::decide(&near, defs, cause.actor, cell) {
            if !spend(world, Budget::cost_of(def)) {
                return;
            }
            push(world, EffectKind::Plain(def.clone()), cell, cause.clone());
        }
    }
}

pub fn emit_conducted(world: &World, damage: Damage, cell: Pos, cause: &Cause) {
    if spend(world, 1) {
        push(world, EffectKind::Conducted(damage), cell, cause.clone());
    }
}

/// One of the attacker's attacks at random, or with multiattack each of them.
pub fn emit_blows(world: &World, attacker: Entity, cell: Pos, surprise: Surprise) {
    let mut attacks = profile::attacks(world, attacker);
    if !Profile::of(world, attacker).has(Trait::Multiattack) {
        attacks = world.streams().combat.take(&mut attacks).into_iter().collect();
    }
    for attack in attacks {
        if spend(world, 1) {
            push(world, EffectKind::Blow(attack, surprise), cell, Cause::by(world, attacker));
        }
    }
}

/// As `emit_blows`, but ahead of all that is waiting. So a blow that is one of a list of effects
/// lands in its place in that list.
pub fn emit_blows_first(world: &World, attacker: Entity, cell: Pos) {
    let before = world.fetch::<Queue>().waiting.len();
    emit_blows(world, attacker, cell, Surprise::None);
    world.fetch_mut::<Queue>().waiting.rotate_left(before);
}

/// False if the turn's budget is used up, in which case the work must not be done.
pub fn spend(world: &World, cost: i32) -> bool {
    world.fetch_mut::<Queue>().budget.spend(cost)
}

fn push(world: &World, kind: EffectKind, cell: Pos, cause: Cause) {
    let creature = world.creature_at(cell);
    let is_attack = matches!(kind, EffectKind::Blow(..) | EffectKind::Plain(EffectDef::Shot(_)));
    let cover = match (cause.actor, creature) {
        (Some(attacker), Some(victim)) if is_attack => {
            lights::cover(&Surroundings::real(world), attacker, victim)
        }
        _ => 0,
    };
    let effect = Effect { kind, cell, creature, cover, cause };
    world.fetch_mut::<Queue>().waiting.push_back(effect);
}
