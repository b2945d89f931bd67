//! Screens and widgets, drawn on a bracket-lib console or spoken as lines. They see only the `View`.

mod canvas;
mod display;
mod hints;
mod hud;
mod keys;
mod layout;
mod map;
mod screen;
pub mod screens;
pub mod settings;
mod theme;
mod widgets;

pub use canvas::{Canvas, Cell, Earlier};
#[cfg(target_arch = "wasm32")]
pub use display::colour_of_ink;
pub use display::{Capabilities, Colours, Display, Emphasis, Glyphs, Ink, Paint, ascii_glyph};
pub use hints::next_hint;
pub use hud::Hud;
pub use keys::{Key, Mouse, Verb};
pub use layout::{SMALLEST, draw_too_small};
pub use map::portrait;
pub use screen::{Context, Reaction, Screen};
pub use settings::Settings;
pub use theme::is_panel;
