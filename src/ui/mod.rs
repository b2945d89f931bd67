//! Screens and widgets, drawn on a bracket-lib console, spoken as lines or given to a touch screen.
//! They see only the `View`.

mod canvas;
mod display;
pub mod film;
mod hints;
mod hud;
mod keys;
mod layout;
mod map;
mod screen;
pub mod screens;
pub mod settings;
mod theme;
pub mod touch;
mod widgets;

pub use canvas::{Canvas, Cell, Earlier};
#[cfg(target_arch = "wasm32")]
pub use display::colour_of_ink;
pub use display::{Capabilities, Colours, Display, Emphasis, Glyphs, Ink, Paint, ascii_glyph};
pub use hints::next_hint;
pub use hud::{Hud, Messages, Picture};
#[cfg(target_arch = "wasm32")]
pub use keys::Keymap;
pub use keys::{Button, Key, Mouse, Verb};
pub use layout::{SMALLEST, draw_too_small};
pub use map::portrait;
pub use screen::{Context, Input, Medium, Reaction, Screen};
pub use settings::Settings;
pub use theme::is_panel;
pub use widgets::Shown;
