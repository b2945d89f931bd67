//! Shipfall, a roguelike of wrecked starships and coloured light.
//!
//! ```
//! use shipfall::{Command, Content, Game, Options, Seed};
//!
//! let mut game = Game::new(Content::embedded(), &Options::new(Seed::from(7)))?;
//! game.apply(Command::Wait)?;
//! assert_eq!(game.view().turn(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Whatever is public here keeps working in every later release, so little is. The modules below
//! are layers: each may use only those listed before it. `docs/architecture.md` is the guide.

// The command line is what uses the bots and designers' tools, and it is not built for the browser.
#![cfg_attr(target_arch = "wasm32", expect(dead_code, unused_imports))]

mod base;

mod content;

mod loot;

mod mapgen;

mod game;

mod record;

mod auto;

mod ui;

mod app;

mod platform;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

pub use base::{Digest, Direction, Pos, Seed, SeedError};
// Only for `main.rs`, and no part of the API.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main;
pub use content::{Content, Fault, Faults};
pub use game::{Command, Game, Options, Outcome, Refusal, StartError, View};
pub use loot::{Letter, LetterError};
