//! The raws: their types, and how they are loaded, modded and checked. Loading content uses no randomness.

mod catalog;
mod check;
mod defs;
mod drawing;
mod entry;
mod fault;
mod json;
mod load;
mod loader;
mod mods;
mod reach;
mod rex;
mod routes;
mod schema;
mod source;
mod strays;
#[cfg(test)]
mod tests;

pub use catalog::{Catalog, Content, Entry, Handle};
pub(crate) use check::check_fields;
pub use check::{Check, Checked};
pub use defs::*;
pub use fault::{Fault, Faults};
pub use mods::{ModChoice, ModMark};
pub use reach::Reach;
pub use rex::{Picture, RexCell};
pub use schema::Schema;
pub use source::{Source, read_at_most, read_limited, title_picture};
