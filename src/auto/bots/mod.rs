//! Players that are programs. They know what the `View` shows, and name nothing in the raws.

mod careful;
mod random;
mod reckless;
mod route;
#[cfg(test)]
mod tests;
mod voyage;

pub use careful::{CarefulBot, Tactic};
pub use random::RandomBot;
pub use reckless::RecklessBot;

use crate::game::{Command, View};

pub trait Bot {
    /// The command may be refused, and then the bot is asked again.
    fn choose(&mut self, view: &View) -> Command;
}
