//! Play that chooses its own commands: exploring, travelling, resting, and the bots. It sees only the `View`.

mod activity;
mod bots;
mod fight;
mod paths;
mod pickup;
mod running;
mod stop;
mod wariness;
mod watch;

pub use activity::{Activity, Errand};
pub use bots::{Bot, CarefulBot, RandomBot, RecklessBot, Tactic};
pub use fight::fight;
pub use paths::{is_coming, step_toward};
pub use pickup::Pickup;
pub use stop::Stop;
pub use watch::underfoot;
