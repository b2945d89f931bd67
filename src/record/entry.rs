//! One line of a recording: a command and its checksum, or `#` and a note in JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Score;
use super::edition::Edition;
use crate::base::{Direction, Pos, Seed};
use crate::game::{Command, Game, Options};
use crate::loot::Letter;

pub enum Entry {
    Step(Command, Checksum),
    Note(Box<Note>),
}

/// A part of the game's digest. A difference lasts, so one that slips past a step is caught at the next.
#[derive(Clone, Copy, PartialEq)]
pub struct Checksum(u16);

impl Checksum {
    pub fn of(game: &Game) -> Self {
        Self(game.digest().bits() as u16)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Start(Start),
    /// The steps that follow were taken under this.
    Edition(Edition),
    /// How far the run has come, for whoever cannot play it again to see.
    Standing(Score),
    Abandoned,
    /// The program failed while carrying this out. It is never part of the run.
    Crash(Command),
    // No rule reads the rest. They bring back the very screen that was left.
    Call(Letter, String),
    Hint(String, String),
    Camera(Pos),
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    seed: Seed,
    class: String,
    ancestry: String,
    name: String,
    depth: Option<u8>,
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
            depth: setup.is_practice.then(|| view.depth() as u8),
        }
    }

    pub(super) fn options(&self) -> Options {
        let [class, ancestry, name] =
            [&self.class, &self.ancestry, &self.name].map(|word| Some(word.clone()));
        Options { class, ancestry, name, depth: self.depth, ..Options::new(self.seed.clone()) }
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

    /// Does it again. False if that came out differently.
    pub fn repeat(&self, game: &mut Game) -> bool {
        match self {
            Self::Step(command, checksum) => {
                return game.apply(*command).is_ok() && Checksum::of(game) == *checksum;
            }
            Self::Note(note) => match &**note {
                Note::Call(letter, name) => _ = game.call(*letter, name),
                Note::Hint(name, words) => game.hint(name, words.clone()),
                _ => {}
            },
        }
        true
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
