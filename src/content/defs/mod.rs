//! The types of raws entries. `docs/raws.md` describes their fields.

mod chain;
mod character;
mod creature;
mod effect;
mod grants;
mod item;
mod legend;
mod level;
mod look;
mod quality;
mod roomspec;
mod rules;
mod status;
mod table;
mod template;
mod terrain;

pub use chain::*;
pub use character::*;
pub use creature::*;
pub use effect::*;
pub use grants::*;
pub use item::*;
pub use legend::*;
pub use level::*;
pub use look::*;
pub use quality::*;
pub use roomspec::*;
pub use rules::*;
pub use status::*;
pub use table::*;
pub use template::*;
pub use terrain::*;

/// How likely one choice is, beside the others in its list.
pub type Weight = crate::base::Within<0, 1_000_000>;

fn yes() -> bool {
    true
}
