//! Keys, the commands that they stand for, and the map from one to the other.

mod button;
mod key;
mod keymap;
mod verb;

pub use button::Button;
pub use key::{Key, Mouse};
pub use keymap::{Keymap, Preset};
pub use verb::Verb;
