//! Reading a recording, and playing it again.

use std::rc::Rc;
use std::sync::Arc;

use super::entry::{Checksum, Entry};
use super::recording::{self, FORMAT, HEADING};
use super::version::RulesVersion;
use super::{Note, Save, Score};
use crate::base::text;
use crate::content::{Content, ModChoice};
use crate::game::{Command, Game};

/// What a recording says, which can be read under any rules.
pub struct Transcript {
    format: u32,
    entries: Vec<Entry>,
    /// The number of the line at which it could be read no further.
    damage: Option<usize>,
}

impl Transcript {
    /// Reads a recording, or the one that a save holds.
    pub fn read(file: &[u8]) -> Result<Self, String> {
        let text = if Save::is_one(file) {
            Save::recording_in(file).map_err(|error| error.to_string())?
        } else {
            recording::whole_lines(file)
        };
        let mut lines = text.lines();
        let format = lines.next().and_then(|line| line.strip_prefix(HEADING)?.parse::<u32>().ok());
        let format = format.ok_or("it is not a Shipfall recording")?;
        if format > FORMAT {
            // Notes keep their form, so that the run can still be told of.
            let standing = lines
                .rev()
                .filter_map(Entry::parse)
                .find(|entry| matches!(entry.note(), Some(Note::Standing(_))));
            let story = standing
                .map(|entry| {
                    Self { format, entries: vec![entry], damage: None }.summary().join(" ")
                })
                .unwrap_or_default();
            return Err(format!(
                "it is in recording format {format}, from a newer Shipfall. {story}"
            ));
        }
        let mut entries = Vec::new();
        let mut damage = None;
        for (number, line) in (2..).zip(lines) {
            match Entry::parse(line) {
                Some(entry) => entries.push(entry),
                // A later version may add kinds of note.
                None if line.starts_with('#') || line.trim().is_empty() => {}
                None => {
                    damage = Some(number);
                    break;
                }
            }
        }
        Ok(Self { format, entries, damage })
    }

    fn notes(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.entries.iter().filter_map(Entry::note)
    }

    fn rules(&self) -> impl Iterator<Item = &RulesVersion> {
        self.notes()
            .filter_map(|note| if let Note::Rules(rules) = note { Some(rules) } else { None })
    }

    pub fn steps(&self) -> usize {
        self.entries.iter().filter(|entry| entry.note().is_none()).count()
    }

    /// The score as of its end, or of its last save if it was cut off.
    pub fn standing(&self) -> Option<&Score> {
        self.notes()
            .rev()
            .find_map(|note| if let Note::Standing(score) = note { Some(score) } else { None })
    }

    /// The command that the program failed on, if that is how it ends.
    pub fn crash(&self) -> Option<Command> {
        if let Note::Crash(command) = self.entries.last()?.note()? { Some(*command) } else { None }
    }

    /// Who played, how far, and how it ended.
    pub fn summary(&self) -> Vec<String> {
        let Some(score) = self.standing() else { return Vec::new() };
        let fate = match self.notes().next_back() {
            Some(Note::Abandoned) => "Abandoned.",
            Some(Note::Crash(_)) => "It ends in a crash.",
            _ => &score.fate,
        };
        let reach = format!("Deepest {}, {}.", score.depth, text::counted(score.turns, "turn"));
        vec![
            format!("{}, on seed {}{}.", score.who(), score.seed, score.modded()),
            format!("{reach} {fate}"),
        ]
    }

    /// The game as it began, under whatever rules there are now.
    pub(super) fn first_game(&self, content: &Arc<Content>) -> Result<Game, String> {
        let (Some(Note::Start(start)), Some(rules)) = (self.notes().next(), self.rules().next())
        else {
            return Err("its first lines are damaged".into());
        };
        Game::new(content.for_run(&rules.mods, ModChoice::Own)?, &start.options())
            .map_err(|error| error.to_string())
    }
}

/// A recording that is being played again.
pub struct Replay {
    transcript: Rc<Transcript>,
    game: Game,
    next_entry: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum Divergence {
    #[error("turn {0} does not come out as it was recorded")]
    Differs(u32),
    /// The text says what has changed since it was recorded.
    #[error("turn {0} does not come out as it was recorded: {1}")]
    Outdated(u32, String),
    #[error("it is damaged at line {0}")]
    Damaged(usize),
}

impl Replay {
    /// Whatever has changed since it was recorded, it plays for as long as its checksums agree.
    pub fn start(transcript: Rc<Transcript>, content: &Arc<Content>) -> Result<Self, String> {
        if transcript.format < FORMAT {
            return Err("it was begun under the rules of Shipfall 0.1.0".into());
        }
        Ok(Self { game: transcript.first_game(content)?, transcript, next_entry: 0 })
    }

    /// What has changed since any of it was recorded.
    pub fn change_of_rules(&self) -> Option<String> {
        let now = RulesVersion::of(self.game.content());
        self.transcript.rules().find_map(|then| then.change_to(&now))
    }

    fn divergence_at(&self, turn: u32) -> Divergence {
        match self.change_of_rules() {
            Some(change) => Divergence::Outdated(turn, change),
            None => Divergence::Differs(turn),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Carries out the next command, and returns it. `None` at the end.
    pub fn advance(&mut self) -> Result<Option<Command>, Divergence> {
        while let Some(entry) = self.transcript.entries.get(self.next_entry) {
            self.next_entry += 1;
            match entry {
                Entry::Step(command, recorded) => {
                    let turn = self.game.view().turn();
                    if self.game.apply(*command).is_err() || Checksum::of(&self.game) != *recorded {
                        return Err(self.divergence_at(turn));
                    }
                    return Ok(Some(*command));
                }
                // Hints were meant for the player, so someone who watches is not shown them.
                Entry::Note(note) if matches!(**note, Note::Hint(..)) => {}
                Entry::Note(note) => note.repeat(&mut self.game),
            }
        }
        match self.transcript.damage {
            Some(line) => Err(Divergence::Damaged(line)),
            None => Ok(None),
        }
    }

    /// Plays it to the end.
    pub fn verify(&mut self) -> Result<(), Divergence> {
        while self.advance()?.is_some() {}
        Ok(())
    }

    /// At the end, tries again the command that the program failed on, so that the failure can be seen.
    pub fn reproduce_crash(&mut self) {
        if let Some(command) = self.transcript.crash() {
            _ = self.game.apply(command);
        }
    }
}
