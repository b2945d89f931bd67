//! What happened, as the player would tell it. Rules report [`Event`]s; the sentences are all made here.

mod cues;
mod event;
mod item_wording;
mod log;
mod milestones;
mod noun;
mod wording;

pub use event::{Event, SpentKey};
pub use log::{Cue, Log, Mark, Message, Milestone, Tone};
pub use wording::tell;
