//! Every screen but the map.

mod creation;
mod cursor;
mod dialog;
mod discoveries;
mod ending;
mod entry;
mod help;
mod item_actions;
mod item_page;
mod items;
mod look;
mod pages;
mod powers;
mod shop;
mod target;
mod title;
mod which_way;

pub use creation::{Creation, CreationChoice};
pub use dialog::Dialog;
pub(super) use discoveries::discoveries;
pub use ending::ending;
pub(super) use help::help;
pub(super) use items::{choose_for, pack, pick_up};
pub(super) use look::Look;
pub(super) use pages::{character, confirm_abandon, confirm_step, history};
pub use pages::{prologue, save_failed};
pub use powers::skills;
pub(super) use powers::{fire, spells};
pub(super) use shop::shop_if_calm;
pub use title::{Title, TitleChoice, describe_run};
pub(super) use which_way::WhichWay;
