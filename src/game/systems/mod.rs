//! The specs systems. `turn.rs` says when each of them runs.

/// Makes a function of the whole world into a system, for rules too wide to list their data.
macro_rules! world_system {
    ($(#[$doc:meta])* $name:ident = $function:path) => {
        $(#[$doc])*
        pub struct $name;

        impl specs::RunNow<'_> for $name {
            fn run_now(&mut self, world: &specs::World) {
                $function(world);
            }

            fn setup(&mut self, _: &mut specs::World) {}
        }
    };
}
pub(super) use world_system;

mod advancement;
mod arrivals;
mod burial;
mod discovery;
mod lighting;
mod noticing;
mod sight;
mod upkeep;

pub use advancement::{Advancement, can_train, earn, experience_for_next, gain_level, train};
pub use arrivals::{Arrivals, Beacon, draw_hunters};
pub use burial::Burial;
pub use discovery::{Discovery, Searching};
pub use lighting::{Light, Lighting, Lights, light_of_plan};
pub use noticing::Noticing;
pub use sight::{Eyes, LineOfSight, Sight};
pub use upkeep::{Clock, Clockwork, Healing, Hunger, StatusTicks, TurnTriggers};
