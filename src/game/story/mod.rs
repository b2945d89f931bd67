//! Events as the player would tell them: sentences for the log, marks on the map, and milestones.
//!
//! Each is a plain function of one event and the content. None reads the world, since an event
//! already holds what the player could see and knew when it happened.

mod cues;
mod item_wording;
mod milestones;
mod totals;
mod wording;

pub use cues::cues;
pub use milestones::milestone;
pub use totals::lines;
pub use wording::words;

use crate::content::Content;
use crate::game::state::{Event, Happening, Tone};

/// Whether the player could not have missed it.
pub fn is_remarkable(content: &Content, happening: &Happening) -> bool {
    matches!(happening.event, Event::Altered { is_seen: true })
        || words(content, happening).is_some_and(|(tone, _)| tone != Tone::Quiet)
}
