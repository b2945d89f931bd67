//! Questions about the world: what can be seen, who is whose foe, where a bolt would go, and what a
//! command would do. Nothing here changes the world, or draws from the world's random streams.

pub mod aim;
pub mod arts;
pub mod combat;
pub mod conditions;
pub mod endings;
mod eyes;
pub mod forecast;
pub mod harm;
pub mod intents;
mod interpret;
pub mod landing;
pub mod lights;
pub mod melee;
pub mod mention;
pub mod packs;
pub mod places;
pub mod powers;
pub mod profile;
pub mod quarrels;
pub mod relations;
pub mod senses;
pub mod ships;
pub mod skills;
pub mod spread;
mod surroundings;
pub mod threats;
pub mod triggers;

pub use aim::Obstacle;
pub use eyes::{Eyes, EyesData};
pub use interpret::{interpret, interpret_in};
pub use mention::who;
pub use relations::{Attitude, Standing};
pub use senses::{Perception, Presence};
pub use surroundings::Surroundings;
