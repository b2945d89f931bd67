//! Screens and widgets, drawn on a bracket-lib console. They see only the `View`.

mod canvas;
mod hud;
mod key;
mod keymap;
mod layout;
mod map;
mod screen;
pub mod screens;
mod theme;
mod widgets;

pub use canvas::{Canvas, Cell};
pub use hud::Hud;
pub use key::Key;
pub use layout::{SMALLEST, draw_too_small};
pub use map::portrait;
pub use screen::{Context, Reaction, Screen};
