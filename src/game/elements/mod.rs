//! Fire, gas, water and the sky, and what each does to the others.

pub mod fire;
pub mod gas;
mod sky;
pub mod water;

use specs::World;

pub use fire::Burning;
pub use gas::Drifting;
pub use sky::{SkyState, Skywatch};

use super::effects::{self, Cause};
use crate::base::Pos;
use crate::content::{Damage, DamageType, PropTrigger};

/// What damage does to the cell that it lands on, whether or not anyone is there.
pub fn react(world: &World, cell: Pos, damage: Damage, cause: &Cause) {
    match damage.kind {
        DamageType::Fire => fire::ignite(world, cell, &cause.blame.culprit),
        DamageType::Cold => fire::douse(world, cell),
        DamageType::Shock => water::conduct(world, cell, damage, cause),
        DamageType::Poison => return,
        DamageType::Physical | DamageType::Magic => {}
    }
    effects::spring_all(world, cell, &PropTrigger::Harm, &cause.blame.culprit);
}
