//! The types of raws entries. `docs/raws.md` describes their fields.

mod ability;
mod affix;
mod art;
mod chain;
mod character;
mod clock;
mod condition;
mod creature;
mod effect;
mod element;
mod ending;
mod faction;
mod gear;
mod grants;
mod item;
mod item_type;
mod labyrinth;
mod legend;
mod level;
mod look;
mod loot_rules;
mod omen;
mod power;
mod prop;
mod quality;
mod quarrel;
mod region;
mod roomspec;
mod rules;
mod selector;
mod skill;
mod socket;
mod stat;
mod status;
mod table;
mod template;
mod terrain;
mod trigger;
mod usage;
mod wreck;

pub use ability::*;
pub use affix::*;
pub use art::*;
pub use chain::*;
pub use character::*;
pub use clock::*;
pub use condition::*;
pub use creature::*;
pub use effect::*;
pub use element::*;
pub use ending::*;
pub use faction::*;
pub use gear::*;
pub use grants::*;
pub use item::*;
pub use item_type::*;
pub use labyrinth::*;
pub use legend::*;
pub use level::*;
pub use look::*;
pub use loot_rules::*;
pub use omen::*;
pub use power::*;
pub use prop::*;
pub use quality::*;
pub use quarrel::*;
pub use region::*;
pub use roomspec::*;
pub use rules::*;
pub use selector::*;
pub use skill::*;
pub use socket::*;
pub use stat::*;
pub use status::*;
pub use table::*;
pub use template::*;
pub use terrain::*;
pub use trigger::*;
pub use usage::*;
pub use wreck::*;

/// How likely one choice is, beside the others in its list.
pub type Weight = crate::base::Within<0, 1_000_000>;

fn yes() -> bool {
    true
}
