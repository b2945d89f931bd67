//! The rules, tested as small drawn scenes.

mod creatures;
mod fighting;
mod items;
mod levels;
mod light;
mod runs;
pub(crate) mod scene;
mod terrain;
