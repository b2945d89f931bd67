//! Where saves and other files are kept, as the application sees it.

use std::str::FromStr;
use std::{fmt, io};

use crate::record::with_film;

/// What a run's files are called. It has only letters, digits, `-` and `_`, so it cannot be a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunName(String);

impl FromStr for RunName {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let is_plain = (1..=100).contains(&written.len())
            && written.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        if !is_plain {
            return Err("a run's name has only letters, digits, `-` and `_`".into());
        }
        Ok(Self(written.into()))
    }
}

impl fmt::Display for RunName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Document {
    Settings,
    Scores,
    Logbook,
    /// The names of the hints that have been given, one to a line.
    Hints,
    Morgue(RunName),
    /// While the run lasts, this is also its save's journal.
    Recording(RunName),
    /// What the player saw, until the run ends and this joins the recording.
    Film(RunName),
    Save(RunName),
    EarlierSave(RunName),
    /// A numbered copy of a file that could not be used in full. The game never deletes one.
    Kept(Box<Document>, u32),
}

impl Document {
    /// Within the game's own folder.
    pub fn path(&self) -> String {
        match self {
            Self::Settings => "settings.toml".into(),
            Self::Scores => "scores.jsonl".into(),
            Self::Logbook => "logbook.jsonl".into(),
            Self::Hints => "hints.txt".into(),
            Self::Morgue(run) => format!("morgue/{run}.txt"),
            Self::Recording(run) => format!("recordings/{run}.replay"),
            Self::Film(run) => format!("recordings/{run}.film"),
            Self::Save(run) => format!("saves/{run}.save"),
            Self::EarlierSave(run) => format!("saves/{run}.earlier"),
            Self::Kept(original, number) => format!("{}.kept{number}", original.path()),
        }
    }

    /// The files that a run in progress is loaded from: the recording, the earlier save and the save, in that order.
    pub fn of_run(run: &RunName) -> [Self; 3] {
        [Self::Recording, Self::EarlierSave, Self::Save].map(|kind| kind(run.clone()))
    }

    pub fn run(&self) -> Option<&RunName> {
        match self {
            Self::Settings | Self::Scores | Self::Logbook | Self::Hints => None,
            Self::Morgue(run)
            | Self::Recording(run)
            | Self::Film(run)
            | Self::Save(run)
            | Self::EarlierSave(run) => Some(run),
            Self::Kept(original, _) => original.run(),
        }
    }
}

/// Keeps others out of a run until it is dropped.
pub type RunLock = Box<dyn std::any::Any>;

/// Any call may fail with [`io::ErrorKind::ResourceBusy`], to say that the run is open elsewhere.
pub trait Storage {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>>;
    fn has(&self, document: &Document) -> bool {
        !matches!(self.fetch(document), Ok(None))
    }
    fn has_replay(&self, run: &RunName) -> bool {
        self.has(&Document::Recording(run.clone()))
    }

    /// A run's recording with its film. With `None`, the platform will open it once it has been fetched.
    fn fetch_replay(&self, run: &RunName) -> io::Result<Option<Vec<u8>>> {
        let recording =
            self.fetch(&Document::Recording(run.clone()))?.ok_or(io::ErrorKind::NotFound)?;
        let film = self.fetch(&Document::Film(run.clone()))?.unwrap_or_default();
        Ok(Some(with_film(recording, &film)))
    }

    /// Writes all of the bytes, or leaves the document as it was.
    fn replace(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()>;
    /// A failure may leave a part of the bytes behind.
    fn append(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()>;
    /// Removing what is not there is no error.
    fn remove(&mut self, document: &Document) -> io::Result<()>;
    /// Those that have a save or a recording, ended or not. The most recently played comes first.
    fn all_runs(&self) -> io::Result<Vec<RunName>>;
    fn claim(&mut self, run: &RunName) -> io::Result<RunLock>;
    fn unused_name(&self) -> RunName;
    /// Where a person would look for it.
    fn address(&self, document: &Document) -> String;
}
