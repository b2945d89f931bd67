//! The formats of what is kept between sittings. Nothing here opens a file.

mod entry;
mod journal;
mod logbook;
mod migrations;
mod morgue;
mod recording;
mod replay;
mod save;
mod score;
mod seeker;
#[cfg(test)]
mod tests;
mod version;

pub use entry::Note;
pub use journal::{JournalFit, Resumed};
pub use logbook::Logbook;
pub use morgue::{last_turns, morgue, to_share};
pub use recording::{Closure, LARGEST_FILE, Recording};
pub use replay::{Divergence, Replay, Transcript};
pub use save::{Save, SaveError, Sitting};
pub use score::Score;
pub use seeker::{Goal, Seeker};

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serializes")
}
