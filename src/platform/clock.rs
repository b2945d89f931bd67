//! The date, and a seed that depends on when the game is started. Nothing else in a run does.

use jiff::Timestamp;

use crate::base::Seed;

pub fn fresh_seed() -> Seed {
    Seed::made_from(&(Timestamp::now().as_nanosecond(), std::process::id()))
}

/// The same all over the world, since the day is taken in UTC.
pub fn today() -> String {
    Timestamp::now().strftime("%Y-%m-%d").to_string()
}
