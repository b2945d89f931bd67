//! Saves, scores and settings as files in the player's own folders.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use etcetera::BaseStrategy;
use jiff::Timestamp;

use super::whole_file;
use crate::app::{Document, RunLock, RunName, Storage};
use crate::content::{Fault, Source, read_at_most, read_limited};
use crate::record::LARGEST_FILE;

/// A folder is made only when something is first written to it.
pub struct Disk {
    data: PathBuf,
    config: PathBuf,
}

impl Disk {
    pub fn find() -> Result<Self, String> {
        if let Some(home) = env::var_os("SHIPFALL_HOME")
            && !home.is_empty()
        {
            return Ok(Self { data: PathBuf::from(&home), config: PathBuf::from(&home) });
        }
        let folders = etcetera::base_strategy::choose_native_strategy()
            .map_err(|error| format!("{error}; set SHIPFALL_HOME to a folder for saves"))?;
        Ok(Self {
            data: folders.data_dir().join("shipfall"),
            config: folders.config_dir().join("shipfall"),
        })
    }

    pub fn installed_mods(&self) -> Result<Vec<Source>, String> {
        let folder = self.data.join("mods");
        let found = or_absent(Source::installed_in(&folder));
        found
            .map(Option::unwrap_or_default)
            .map_err(|error| format!("{}: {error}", folder.display()))
    }

    /// Warnings about the files in the mods folder that are not read.
    pub fn strays_among_mods(&self, installed: &[Source]) -> Vec<Fault> {
        Source::strays_among(&self.data.join("mods"), installed)
    }

    /// Clears away what games that were killed in the middle of a write have left.
    pub fn sweep(&self) {
        whole_file::sweep(&self.data);
        whole_file::sweep(&self.config);
        for folder in ["saves", "recordings", "morgue"] {
            whole_file::sweep(&self.data.join(folder));
        }
    }

    /// The run whose own save is at `path`, if there is one.
    pub fn run_at(&self, path: &Path) -> Option<RunName> {
        let run: RunName = path.file_stem()?.to_str()?.parse().ok()?;
        let own_save = self.place(&Document::Save(run.clone())).canonicalize().ok()?;
        if own_save == path.canonicalize().ok()? { Some(run) } else { None }
    }

    fn place(&self, document: &Document) -> PathBuf {
        let folder = if *document == Document::Settings { &self.config } else { &self.data };
        document.path().split('/').fold(folder.clone(), |path, part| path.join(part))
    }

    fn last_played(&self, run: &RunName) -> Option<SystemTime> {
        let written =
            |document| self.place(&document).metadata().and_then(|file| file.modified()).ok();
        written(Document::Save(run.clone())).max(written(Document::Recording(run.clone())))
    }
}

/// The system releases this lock when the process ends, however it ends.
struct Lock {
    _file: fs::File,
    save: PathBuf,
}

impl Drop for Lock {
    /// While there is a save, the file must stay, or two games could lock two files of one name.
    fn drop(&mut self) {
        if !self.save.exists() {
            _ = fs::remove_file(self.save.with_extension("lock"));
        }
    }
}

/// A file or folder that is not there is as good as an empty one.
fn or_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Makes the folder that a file is to go in.
fn make_folder_for(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
}

impl Storage for Disk {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>> {
        let path = self.place(document);
        or_absent(if *document == Document::Settings {
            read_limited(&path)
        } else {
            read_at_most(&path, LARGEST_FILE)
        })
    }

    fn has(&self, document: &Document) -> bool {
        self.place(document).exists()
    }

    /// A link is followed, not replaced.
    fn replace(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        let path = self.place(document);
        let path = or_absent(fs::canonicalize(&path))?.unwrap_or(path);
        make_folder_for(&path)?;
        whole_file::write(&path, bytes)
    }

    /// This is one write to the end of the file, so that two games cannot mix or lose their lines.
    /// There is no sync: what the system has been given outlives the process.
    fn append(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        let path = self.place(document);
        // A journal that has gone must be written afresh, and not begun again from its middle.
        let may_create = !matches!(document, Document::Recording(_));
        if may_create {
            make_folder_for(&path)?;
        }
        fs::File::options().create(may_create).append(true).open(path)?.write_all(bytes)
    }

    fn remove(&mut self, document: &Document) -> io::Result<()> {
        or_absent(fs::remove_file(self.place(document))).map(drop)
    }

    fn all_runs(&self) -> io::Result<Vec<RunName>> {
        let mut names: BTreeSet<RunName> = BTreeSet::new();
        for folder in ["saves", "recordings"] {
            let Some(entries) = or_absent(fs::read_dir(self.data.join(folder)))? else { continue };
            for entry in entries {
                if let Some((name, "save" | "earlier" | "replay")) =
                    entry?.file_name().to_str().and_then(|name| name.split_once('.'))
                    && let Ok(run) = name.parse()
                {
                    names.insert(run);
                }
            }
        }
        let mut runs = Vec::from_iter(names);
        runs.sort_by_cached_key(|run| Reverse((self.last_played(run), run.clone())));
        Ok(runs)
    }

    fn claim(&mut self, run: &RunName) -> io::Result<RunLock> {
        let save = self.place(&Document::Save(run.clone()));
        make_folder_for(&save)?;
        let file = fs::File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(save.with_extension("lock"))?;
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
            // A file system that has no locks is no reason not to save.
            Ok(()) | Err(fs::TryLockError::Error(_)) => Ok(Box::new(Lock { _file: file, save })),
        }
    }

    fn unused_name(&self) -> RunName {
        let name =
            format!("{}-{}", Timestamp::now().strftime("%Y%m%d-%H%M%S%3f"), std::process::id());
        name.parse().expect("it is digits and dashes")
    }

    fn address(&self, document: &Document) -> String {
        self.place(document).display().to_string()
    }
}
