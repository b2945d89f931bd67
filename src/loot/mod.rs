//! Items as plain values: where they come from, and how they are held. No ECS here.

mod inventory;
mod item;
mod table;

pub use inventory::{Held, Inventory, Letter};
pub use item::Item;
pub use table::{Drop, roll};
