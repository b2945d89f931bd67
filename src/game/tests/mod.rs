//! The rules, tested as small drawn scenes.

mod creatures;
mod fighting;
mod gear;
mod identification;
mod items;
mod levels;
mod light;
mod modifiers;
mod runs;
pub(crate) mod scene;
mod terrain;
mod trade;
