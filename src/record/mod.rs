//! The formats of what is kept between sittings. Nothing here opens a file.

mod entry;
mod film;
mod journal;
mod logbook;
mod migrations;
mod morgue;
mod recording;
mod replay;
mod save;
mod score;
#[cfg(test)]
mod tests;
mod version;

pub use entry::Note;
pub use film::{Film, FilmWriter, ListWriter, Lists, with_film};
pub use journal::{JournalFit, Resumed};
pub use logbook::Logbook;
pub use morgue::{last_turns, morgue, to_share};
pub use recording::{LARGEST_FILE, Recording, RunEnd};
pub use replay::{Divergence, Replay, Transcript};
pub use save::{QuickSlots, Save, SaveError, ScreenState};
pub use score::Score;

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serializes")
}
