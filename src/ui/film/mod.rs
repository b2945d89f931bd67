//! What is in a film's frames, and how they are watched.
//!
//! Commands can be played again only under the rules that they were given under. So after each
//! command, the [`Filmer`] writes down all that the player could see or call up: the
//! scenery, the dashboard, the log and some pages. A [`Still`] is one such frame read back, and the
//! [`Viewer`] shows it with the code that shows a live game, at any size and in any colours.

mod controls;
mod filmer;
mod format;
mod still;
mod viewer;

pub use controls::Wish;
pub use filmer::Filmer;
pub use still::Still;
pub use viewer::Viewer;
