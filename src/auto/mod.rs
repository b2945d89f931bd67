//! Play that chooses its own commands: exploring, resting, and the bots. It sees only the `View`.

mod activity;
mod bot;
mod paths;

pub use activity::{Activity, Errand, fight};
pub use bot::{Bot, RandomBot};
pub use paths::is_coming;
