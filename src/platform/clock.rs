//! Seeds that depend on when the game is started. Nothing else in a run does.

use jiff::Timestamp;

use crate::base::Seed;

pub fn fresh_seed() -> Seed {
    Seed::made_from(&(Timestamp::now().as_nanosecond(), std::process::id()))
}

/// The same all over the world, since the day is taken in UTC.
pub fn daily_seed() -> Seed {
    let word = Timestamp::now().strftime("daily-%Y-%m-%d").to_string();
    word.parse().expect("a date is a short line")
}
