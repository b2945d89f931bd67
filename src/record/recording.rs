//! A run's recording as it is written. It is also the save's journal: lines are only ever added.

use super::entry::{Checksum, Entry, Start};
use super::version::RulesVersion;
use super::{Note, Score};
use crate::base::text;
use crate::content::ModMark;
use crate::game::{Command, Game, Outcome, Refusal};

/// The first line, before the format's number.
pub(super) const HEADING: &str = "shipfall recording ";
pub(super) const FORMAT: u32 = 2;
/// The limit on a recording or a save. That is over a million commands, where a long run has twenty thousand.
pub const LARGEST_FILE: u64 = 16 << 20;

#[derive(Default)]
pub struct Recording {
    text: String,
    /// The command that the game is carrying out. A panic leaves it set.
    attempt: Option<Command>,
}

/// How a recording says that its run came to an end.
pub enum RunEnd {
    Abandoned,
    Ended(Box<Score>),
}

impl Recording {
    /// The game must be as it began.
    pub fn begin(game: &Game) -> Self {
        let mut recording = Self::blank();
        recording.note(Note::Start(Start::of(game)));
        recording.note(Note::Rules(RulesVersion::of(game.content())));
        recording.note_standing(game);
        recording
    }

    /// Returns `None` if the file is not a recording.
    pub fn read(file: &[u8]) -> Option<Self> {
        let text = whole_lines(file);
        if text.starts_with(HEADING) { Some(Self::continuing(text)) } else { None }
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
        if result.is_ok() {
            self.add(&Entry::Step(command, Checksum::of(game)));
        }
        result
    }

    pub fn note(&mut self, note: Note) {
        self.add(&Entry::Note(Box::new(note)));
    }

    pub fn note_standing(&mut self, game: &Game) {
        self.note(Note::Standing(Score::of(&game.view())));
    }

    /// After a panic, notes the command that caused it, if one did.
    pub fn note_crash(&mut self) {
        if let Some(command) = self.attempt.take() {
            self.note(Note::Crash(command));
        }
    }

    /// Takes back all that was noted since the text had this length.
    pub fn rewind(&mut self, length: usize) {
        self.text.truncate(length);
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.text += &entry.to_string();
        self.text.push('\n');
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn notes(&self) -> impl DoubleEndedIterator<Item = Note> {
        self.text.lines().filter_map(parse_note)
    }

    /// A run that 0.1.0 began has none until it is next opened.
    pub fn identity(&self) -> Option<String> {
        self.notes()
            .rev()
            .find_map(|note| if let Note::Run(name) = note { Some(name) } else { None })
    }

    /// The mods of each stretch of the run, from its start on.
    pub fn mod_history(&self) -> impl Iterator<Item = Vec<ModMark>> {
        self.notes()
            .filter_map(|note| if let Note::Rules(rules) = note { Some(rules.mods) } else { None })
    }

    pub fn run_end(&self) -> Option<RunEnd> {
        match parse_note(self.text.lines().rfind(|line| !line.trim().is_empty())?)? {
            Note::Abandoned => Some(RunEnd::Abandoned),
            Note::Standing(score) if score.outcome != Outcome::Playing => {
                Some(RunEnd::Ended(Box::new(score)))
            }
            _ => None,
        }
    }

    /// The line that gives the seed and the character.
    pub fn start(&self) -> &str {
        self.text.lines().nth(1).unwrap_or_default()
    }

    /// Whether `later` began as this did, and holds every command that this does.
    pub fn leads_to(&self, later: &Self) -> bool {
        let mut theirs = later.commands();
        self.start() == later.start() && self.commands().all(|own| theirs.next() == Some(own))
    }

    /// The commands as they are written, less the checksums, which depend on the rules.
    fn commands(&self) -> impl Iterator<Item = &str> {
        let steps = self.text.lines().skip(1).filter(|line| !line.starts_with('#'));
        steps.filter_map(|line| Some(line.rsplit_once(' ')?.0))
    }
}

fn parse_note(line: &str) -> Option<Note> {
    serde_json::from_str(line.strip_prefix('#')?).ok()
}

/// The text of a file, without its film, or a last line that a kill or a full disk cut short.
pub(super) fn whole_lines(file: &[u8]) -> String {
    let mut text = text::decode_lossy(file);
    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
    if let Some(film) = text.find(&format!("\n{}", super::film::MARK)) {
        text.truncate(text[..film].trim_end().len());
        text.push('\n');
    }
    text
}
