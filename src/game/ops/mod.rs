//! The primitive changes that every rule is made of: report an event, emit an effect, move, spawn,
//! change a pack, change level. Each keeps the indexes and profiles in step with what it changes.
//! Some emit effects, but none resolves one.

pub mod advancement;
pub mod belongings;
pub mod diplomacy;
pub mod learning;
pub mod lighting;
pub mod minds;
pub mod moving;
pub mod props;
pub mod queue;
mod report;
pub mod spawn;
pub mod statuses;
pub mod switches;
pub mod travel;
pub mod triggers;
pub mod vigil;
mod write;

pub use report::{report, report_act, report_alteration, report_flash, report_item};
pub use write::WorldWrite;
