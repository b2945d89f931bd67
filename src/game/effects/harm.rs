//! Losing health, and dying. Every death in the game passes through here.

use specs::{Entity, World};

use super::{Cause, fire, status};
use crate::content::{Damage, DamageType, Occasion, Trait};
use crate::game::components::Health;
use crate::game::profile::Profile;
use crate::game::run::Outcome;
use crate::game::story::{Event, tell};
use crate::game::systems::{Light, Lights};
use crate::game::world::Access;
use crate::game::{ai, combat, level};

pub fn damage(world: &World, victim: Entity, Damage { dice, kind }: Damage, cause: &Cause) {
    let damage = felt(world, victim, cause.roll(world, dice), kind, false);
    if !cause.is_quiet {
        tell(world, Event::Hurt { victim, damage, kind });
    }
    ai::provoke(world, victim, cause.actor);
    wound(world, victim, damage, cause);
}

/// How much of some damage gets past what the victim is.
pub fn felt(
    world: &World,
    victim: Entity,
    damage: i32,
    kind: DamageType,
    is_hallowed: bool,
) -> i32 {
    let profile = Profile::of(world, victim);
    let is_unlit = world.fetch::<Lights>().at(world.pos(victim)).brightness() < Light::LIT;
    if is_unlit && !is_hallowed && profile.has(Trait::Shadow) {
        return 0;
    }
    combat::after_resistance(damage, profile.resistance(kind))
}

pub fn wound(world: &World, victim: Entity, damage: i32, cause: &Cause) {
    world.change(victim, |health: &mut Health| health.now = (health.now - damage).max(0));
    if !world.is_living(victim) {
        die(world, victim, cause);
    } else if damage > 0 {
        status::end_statuses(world, victim, |_, def| def.ends_when_hurt);
    }
}

/// The body stays until burial, but its cell is free at once.
fn die(world: &World, victim: Entity, cause: &Cause) {
    tell(world, Event::Died(victim));
    level::vacate(world, victim);
    if victim == world.player() {
        let mut run = world.run();
        run.outcome = Outcome::Died;
        run.killer = Some(cause.blame.clone());
    } else {
        fire(world, victim, Occasion::Death, cause.actor);
        if let Some(killer) = cause.actor.filter(|&killer| world.is_living(killer)) {
            fire(world, killer, Occasion::Kill, Some(victim));
        }
    }
}
