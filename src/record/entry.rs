//! One line of a recording: a command and its checksum, or `#` and a note in JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Score;
use super::version::RulesVersion;
use crate::base::{Direction, Pos, Seed};
use crate::game::{Command, Game, Options};
use crate::loot::Letter;

pub enum Entry {
    Step(Command, Checksum),
    Note(Box<Note>),
}

/// A part of the game's checksum. A difference lasts, so one that slips past a step is caught at the next.
#[derive(Clone, Copy, PartialEq)]
pub struct Checksum(u16);

impl Checksum {
    pub fn of(game: &Game) -> Self {
        Self(game.checksum().bits() as u16)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Start(Start),
    /// The run's identity, which its files are named by wherever it is taken.
    Run(String),
    /// The steps that follow were taken under this.
    #[serde(rename = "edition")]
    Rules(RulesVersion),
    /// How far the run has come, for whoever cannot play it again to see.
    Standing(Score),
    Abandoned,
    /// The program failed while carrying this out. It is never part of the run.
    Crash(Command),
    // No rule reads the rest. They bring back the very screen that was left.
    Call(Letter, String),
    Hint(String, String),
    Camera(Pos),
    /// Whether the low-health warning is waiting for its answer.
    Alarm(bool),
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    seed: Seed,
    class: String,
    ancestry: String,
    name: String,
    /// Where a practice run began. Format 1 gave its depth, and later ones give its level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    depth: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    short: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    omens: Vec<String>,
}

impl Start {
    /// The game must be as it began.
    pub(super) fn of(game: &Game) -> Self {
        let view = game.view();
        let setup = view.setup();
        Self {
            seed: setup.seed.clone(),
            class: setup.class.to_string(),
            ancestry: setup.ancestry.to_string(),
            name: setup.name.to_string(),
            depth: None,
            short: setup.is_short,
            omens: setup.omens.iter().map(ToString::to_string).collect(),
            level: if setup.is_practice { Some(view.level_id().to_string()) } else { None },
        }
    }

    pub(super) fn options(&self) -> Options {
        Options {
            class: Some(self.class.clone()),
            ancestry: Some(self.ancestry.clone()),
            name: Some(self.name.clone()),
            depth: self.depth,
            level: self.level.clone(),
            short: self.short,
            omens: self.omens.clone(),
            ..Options::new(self.seed.clone())
        }
    }
}

/// Nearly every command is one of these, so each is written as its digit on the keypad, from 1.
const KEYPAD: [Command; 9] = {
    use Command::{Move, Wait};
    use Direction::*;
    [
        Move(SouthWest),
        Move(South),
        Move(SouthEast),
        Move(West),
        Wait,
        Move(East),
        Move(NorthWest),
        Move(North),
        Move(NorthEast),
    ]
};

impl Entry {
    pub fn parse(line: &str) -> Option<Self> {
        if let Some(note) = line.strip_prefix('#') {
            return serde_json::from_str(note).ok().map(Self::Note);
        }
        let (command, checksum) =
            line.rsplit_once(' ').filter(|(_, checksum)| checksum.len() == 4)?;
        let command = match command.as_bytes() {
            &[digit @ b'1'..=b'9'] => KEYPAD[usize::from(digit - b'1')],
            _ => serde_json::from_str(command).ok()?,
        };
        Some(Self::Step(command, Checksum(u16::from_str_radix(checksum, 16).ok()?)))
    }

    pub fn note(&self) -> Option<&Note> {
        if let Self::Note(note) = self { Some(note) } else { None }
    }
}

impl Note {
    /// Does to the game whatever was done to it when this was noted.
    pub(super) fn repeat(&self, game: &mut Game) {
        match self {
            Self::Call(letter, name) => _ = game.call(*letter, name),
            Self::Hint(name, words) => game.hint(name, words.clone()),
            _ => {}
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(command, Checksum(sum)) => {
                match KEYPAD.iter().position(|own| own == command) {
                    Some(index) => write!(f, "{} {sum:04x}", index + 1),
                    None => write!(f, "{} {sum:04x}", super::json(command)),
                }
            }
            Self::Note(note) => write!(f, "#{}", super::json(note)),
        }
    }
}
