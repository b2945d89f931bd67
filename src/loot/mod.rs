//! Items as plain values: where they come from, and how they are held. No ECS here.

mod context;
mod inventory;
mod item;
mod quality;
mod room;
mod table;

pub use context::Context;
pub use inventory::{Held, Inventory, Letter};
pub use item::Item;
pub use room::fill_room;
pub use table::{Drop, roll};
