//! Bringing a save up to date, from the lines that its run's recording has gained since.

use std::sync::Arc;

use super::edition::Edition;
use super::entry::Entry;
use super::recording::{self, Recording};
use super::{Note, Save, SaveError, Score, Transcript};
use crate::base::Pos;
use crate::content::Content;
use crate::game::Outcome;

pub struct Resumed {
    pub save: Save,
    /// How many of the journal's last commands are unreadable, or no longer come out the same.
    pub left_out: usize,
    /// Why the rules are not those that the run was last played under, if they are not.
    pub change: Option<String>,
    /// The journal says that the run is over, although what could be played of it is not.
    pub closure: Option<Closure>,
}

pub enum Closure {
    Abandoned,
    Ended(Box<Score>),
}

impl Resumed {
    pub fn from_save(
        content: &Arc<Content>,
        save: &[u8],
        journal: &[u8],
    ) -> Result<Self, SaveError> {
        Self::catch_up(&|| Save::decode(content, save), journal)
    }

    /// For when no save can be read: the whole run is played again.
    pub fn from_start(content: &Arc<Content>, journal: &[u8]) -> Result<Self, SaveError> {
        let transcript = Transcript::read(journal).map_err(SaveError::Damaged)?;
        let first = || {
            let game = transcript.first_game(content).map_err(SaveError::Mismatched)?;
            Ok(Save {
                edition: Edition::of(game.content()),
                game,
                camera: Pos::default(),
                recording: Recording::blank(),
            })
        };
        Self::catch_up(&first, journal)
    }

    fn catch_up(
        load: &dyn Fn() -> Result<Save, SaveError>,
        journal: &[u8],
    ) -> Result<Self, SaveError> {
        let (mut save, journal) = (load()?, recording::whole_lines(journal));
        let tail: Vec<&str> = journal.lines().skip(save.recording.text().lines().count()).collect();
        let agreed = save.follow(&tail);
        if agreed < tail.len() {
            // The step that differed has been taken, and must not be.
            save = load()?;
            save.follow(&tail[..agreed]);
        }
        let closing = |line: &str| match Entry::parse(line)? {
            Entry::Note(note) => match *note {
                Note::Abandoned => Some(Closure::Abandoned),
                Note::Standing(score) if score.outcome != Outcome::Playing => {
                    Some(Closure::Ended(Box::new(score)))
                }
                _ => None,
            },
            Entry::Step(..) => None,
        };
        let closure = tail
            .last()
            .and_then(|line| closing(line))
            .filter(|_| save.game.view().outcome() == Outcome::Playing);
        let now = Edition::of(save.game.content());
        let change = save.edition.conflict_with(&now);
        if change.is_some() {
            save.recording.note(Note::Edition(now));
        }
        let left_out = tail[agreed..].iter().filter(|line| !line.starts_with('#')).count();
        Ok(Self { save, left_out, change, closure })
    }
}

impl Save {
    /// Returns how many of the lines came out as they were recorded.
    fn follow(&mut self, lines: &[&str]) -> usize {
        let mut follows = |line: &&&str| match Entry::parse(line) {
            Some(entry) if entry.repeat(&mut self.game) => {
                match entry.note() {
                    Some(Note::Camera(corner)) => self.camera = *corner,
                    Some(Note::Edition(edition)) => self.edition = edition.clone(),
                    _ => {}
                }
                self.recording.add(&entry);
                true
            }
            // A note that cannot be read costs no turn.
            None => line.starts_with('#'),
            Some(_) => false,
        };
        lines.iter().take_while(&mut follows).count()
    }
}
