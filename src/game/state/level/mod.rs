//! The level that the player is on, what the player remembers of it, and the others, frozen.

mod air;
mod atlas;
mod map;
mod memory;
mod record;

pub use air::{Air, Cloud, Fire};
pub use atlas::Atlas;
pub use map::{Ground, Level};
pub use memory::{Memory, Recall};
pub use record::LevelRecord;
