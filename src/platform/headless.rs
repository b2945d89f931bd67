//! The real interface with no terminal, no clock and no files.

use serde::Serialize;

use crate::app::App;
use crate::base::Digest;
use crate::game::Outcome;
use crate::ui::{Key, ascii_glyph};

pub use super::scratch::Scratch;

/// What `script --json` prints. On the title screen there is no game, so turn and depth are 0.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub screen: Vec<String>,
    pub turn: u32,
    pub depth: i32,
    pub digest: Digest,
    pub outcome: &'static str,
}

impl Report {
    pub fn of(app: &mut App) -> Self {
        let screen = if app.is_spoken() {
            app.speak()
        } else if app.display().is_ascii {
            app.draw().rows().iter().map(|row| row.chars().map(ascii_glyph).collect()).collect()
        } else {
            app.draw().rows()
        };
        let view = app.game().map(|game| game.view());
        let (turn, depth) = app.standing().unwrap_or_default();
        Self {
            screen,
            turn,
            depth,
            digest: app.game().map_or(Digest::of(&()), |game| game.digest()),
            outcome: match view.map(|view| view.outcome()) {
                Some(Outcome::Died) => "died",
                Some(Outcome::Won) => "won",
                _ if app.farewell().is_some() => "quit",
                _ => "playing",
            },
        }
    }
}

/// Presses keys until they run out or the run ends.
pub fn script(app: &mut App, keys: &[Key]) -> Report {
    for &key in keys {
        let had_run = app.game().is_some();
        if app.game().is_some_and(|game| game.view().outcome() != Outcome::Playing) {
            break;
        }
        // Only what is said after the last key is reported.
        app.speak();
        app.press(key);
        if had_run && app.game().is_none() {
            app.close();
        }
    }
    Report::of(app)
}
