//! Play that chooses its own commands: exploring, resting, and the bots. It sees only the `View`.

mod activity;
mod bot;
mod fight;
mod paths;

pub use activity::{Activity, Errand, Stop};
pub use bot::{Bot, RandomBot};
pub use fight::fight;
pub use paths::is_coming;
