//! The raws: their types, and how they are loaded, modded and checked. Nothing here rolls dice.

mod catalog;
mod check;
mod defs;
mod drawing;
mod fault;
mod json;
mod load;
mod reach;
mod rex;
mod source;
#[cfg(test)]
mod tests;

pub use catalog::{Catalog, Content, Entry, Handle};
pub(crate) use check::check_fields;
pub use check::{Check, Checked};
pub use defs::*;
pub use fault::{Fault, Faults};
pub use reach::Reach;
pub use rex::{Picture, RexCell};
pub use source::{Source, read_limited, title_picture};

/// The browser loads only the built-in raws, which the native tests check. It leaves out the code
/// that finds and places faults, to be a smaller download.
const IS_PRECHECKED: bool = cfg!(target_arch = "wasm32");
