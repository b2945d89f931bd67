//! Every screen but the map.

mod cursor;
mod dialog;
mod ending;
mod help;
mod items;
mod look;
mod pages;
mod target;
mod title;
mod which_way;

pub use dialog::Dialog;
pub use ending::ending;
pub(super) use help::help;
pub(super) use items::{drop, equip, pack, pick_up, use_by};
pub(super) use look::Look;
pub use pages::save_failed;
pub(super) use pages::{character, confirm_abandon, confirm_step, history};
pub use title::{Title, TitleChoice, describe_run};
pub(super) use which_way::WhichWay;
