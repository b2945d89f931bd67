//! The messages that the player has been given, and the marks that the last command left.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::base::{Pos, Rgb};

const KEPT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Quiet,
    Good,
    Bad,
    Warning,
    Story,
    /// From the interface, and not from the rules.
    Hint,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Message {
    /// The number of the command that led to it. Messages that share one share a line.
    pub command: u32,
    pub text: String,
    pub tone: Tone,
    pub repeats: u32,
}

impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // A repeat may be about another creature of the same name, so "twice" would mislead.
        match (self.repeats, self.text.strip_suffix('.')) {
            (1, _) => f.write_str(&self.text),
            (repeats, Some(sentence)) => write!(f, "{sentence} ×{repeats}."),
            (repeats, None) => write!(f, "{} ×{repeats}", self.text),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Milestone {
    pub turn: u32,
    pub depth: i32,
    pub text: String,
}

/// Something to show on the map until the next command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub at: Pos,
    /// When it comes, if the command is animated.
    pub frame: u32,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Something flew through, drawn as this glyph.
    Trail(char, Rgb),
    Burst(Rgb),
    Wound,
    /// Someone who looked like this stood here until that frame.
    Fallen(char, Rgb),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log {
    pub commands: u32,
    pub messages: VecDeque<Message>,
    pub timeline: Vec<Milestone>,
    /// The names of the hints that have been given in this run.
    pub hints: BTreeSet<String>,
    #[serde(skip)]
    pub cues: Vec<Cue>,
}

impl Log {
    pub fn begin_command(&mut self) {
        self.commands += 1;
        self.cues.clear();
    }

    pub fn write(&mut self, tone: Tone, text: String) {
        let command = self.commands;
        match self.messages.back_mut() {
            Some(last) if last.text == text && last.command + 1 >= command => {
                last.repeats += 1;
                last.command = command;
            }
            _ => self.messages.push_back(Message { command, text, tone, repeats: 1 }),
        }
        if self.messages.len() > KEPT {
            self.messages.pop_front();
        }
    }
}
