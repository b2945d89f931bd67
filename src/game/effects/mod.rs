//! The one queue through which blows, items, spells, abilities, traps and statuses all act.
//!
//! A ray lights a fungus, the fire sets off a gas, and the blast throws a rat down a chasm. If each
//! of those called the next, a rule would find the world changed under it half way through, and
//! the order of things would depend on who had started them. So no rule does an effect itself. It
//! *emits* one, with `ops::queue`, and goes on. When the action is over the queue is drained here,
//! first in and first out, and each effect goes to its one handler, which may emit more.
//!
//! There are three exceptions. Using an item drains the queue at once, to see what the player learns,
//! and so does an art between its two parts. Hunger calls `nourish` directly.
//!
//! The dead stay where they fell until the queue is empty, so that an effect can still name them.
//! An effect whose actor has died by then is dropped, unless it is meant to outlive it.

mod blow;
mod body;
mod fall;
pub mod fire;
pub mod gas;
mod gear;
mod harm;
mod motion;
mod place;
mod resolve;
mod status;
mod water;

pub use body::nourish;
pub use fall::land;

use specs::World;

use crate::base::Dice;
use crate::game::ops::WorldWrite;
use crate::game::state::{Cause, Queue, WorldRead};

/// Resolves every effect that is waiting, and all that those set off.
pub fn drain(world: &World) {
    let next = || world.fetch_mut::<Queue>().waiting.pop_front();
    while let Some(mut effect) = next() {
        if is_falling(world) && effect.creature == Some(world.player()) {
            effect.creature = None;
        }
        if effect.cause.still_holds(world) && world.is_playing() {
            resolve::resolve(world, effect);
        }
    }
    let mut queue = world.fetch_mut::<Queue>();
    queue.shocked.clear();
    queue.budget.begin_action();
}

pub fn is_falling(world: &World) -> bool {
    world.fetch::<Queue>().fall.is_some()
}

fn roll(world: &World, dice: Dice, cause: &Cause) -> i32 {
    cause.roll(dice, &mut world.streams().effects)
}
