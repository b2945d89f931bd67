//! A run's recording as it is written. It is also the save's journal: lines are only ever added.

use super::edition::Edition;
use super::entry::{Checksum, Entry, Start};
use super::{Note, Score};
use crate::game::{Command, Game, Refusal};

/// The first line, before the format's number.
pub(super) const HEADING: &str = "shipfall recording ";
pub(super) const FORMAT: u32 = 1;
/// Of a recording or a save. That is over a million commands, where a long run has twenty thousand.
pub const LARGEST_FILE: u64 = 16 << 20;

#[derive(Default)]
pub struct Recording {
    text: String,
    /// Set while the game carries it out, and so left set by a panic.
    attempt: Option<Command>,
}

impl Recording {
    /// The game must be as it began.
    pub fn begin(game: &Game) -> Self {
        let mut recording = Self::blank();
        recording.note(Note::Start(Start::of(game)));
        recording.note(Note::Edition(Edition::of(game.content())));
        recording.note_standing(game);
        recording
    }

    pub(super) fn blank() -> Self {
        Self::continuing(format!("{HEADING}{FORMAT}\n"))
    }

    pub(super) fn continuing(text: String) -> Self {
        Self { text, attempt: None }
    }

    /// A command is written down only once it has been carried out, so that a panic is never resumed into.
    pub fn apply(&mut self, game: &mut Game, command: Command) -> Result<(), Refusal> {
        self.attempt = Some(command);
        let result = game.apply(command);
        self.attempt = None;
        result.map(|()| self.add(&Entry::Step(command, Checksum::of(game))))
    }

    pub fn note(&mut self, note: Note) {
        self.add(&Entry::Note(Box::new(note)));
    }

    pub fn note_standing(&mut self, game: &Game) {
        self.note(Note::Standing(Score::of(&game.view())));
    }

    /// After a panic, notes the command that caused it, if one did.
    pub fn note_crash(&mut self) {
        self.attempt.take().into_iter().for_each(|command| self.note(Note::Crash(command)));
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.text += &entry.to_string();
        self.text.push('\n');
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Without a last line that a kill or a full disk cut short.
pub(super) fn whole_lines(file: &[u8]) -> String {
    let mut text = encoding_rs::UTF_8.decode(file).0.into_owned();
    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
    text
}
