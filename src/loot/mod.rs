//! Items as plain values: where they come from, how they are held, and what is known of them.
//! No ECS here.

mod affix;
mod artifact;
mod context;
mod instance;
mod inventory;
mod item;
mod knowledge;
mod letter;
mod naming;
pub mod odds;
mod price;
mod quality;
mod room;
mod socket;
pub mod sources;
mod stack;
mod table;
#[cfg(test)]
mod tests;

pub use affix::Affix;
pub use artifact::deal_artifacts;
pub use context::{Context, Source};
pub use instance::count as stack_count;
pub use inventory::{Change, Changed, Held, Inventory};
pub use item::{Item, Known, Lens};
pub use knowledge::{Acquaintance, ItemKnowledge};
pub use letter::{Letter, LetterError};
pub use naming::Namer;
pub use room::fill_room;
pub use socket::Socket;
pub use stack::Stack;
pub use table::{Drop, roll, stock};
