//! The rules, tested as small drawn scenes.

mod characters;
mod checksum;
mod creatures;
mod deaths;
mod elements;
mod escape;
mod factions;
mod fighting;
mod gear;
mod habits;
mod identification;
mod items;
mod levels;
mod light;
mod modifiers;
mod powers;
mod props;
mod ranged;
mod runaways;
mod runs;
pub(crate) mod scene;
mod senses;
mod sky;
mod terrain;
mod trade;
