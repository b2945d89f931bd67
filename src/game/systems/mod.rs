//! What happens as time passes. `turn.rs` says in what order.
//!
//! What does the same to each of many entities, regardless of the others, is a specs `System`, whose
//! `SystemData` lists all that it touches. What must go one at a time, because each step may set off
//! effects, roll dice or change what the next step sees, is a plain function.

pub mod arrivals;
pub mod burial;
pub mod discovery;
pub mod inventory;
mod narration;
pub mod noticing;
pub mod salvage;
mod timers;
pub mod upkeep;

pub use narration::Narration;
pub use timers::{Clock, Fading, Healing, PropTimers, StatusTimers};
