//! Saves, scores and settings as files in the player's own folders.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use tempfile::NamedTempFile;

use crate::app::{Document, Documents, SaveName, Storage};
use crate::content::read_limited;

const EXTENSION: &str = ".save";

/// A folder is made only when something is first written to it.
pub struct Disk {
    saves: PathBuf,
    data: PathBuf,
    config: PathBuf,
}

impl Disk {
    pub fn find() -> Result<Self, String> {
        let [data, config] = match env::var_os("SHIPFALL_HOME").filter(|home| !home.is_empty()) {
            Some(home) => [(); 2].map(|()| PathBuf::from(&home)),
            None => {
                let folders = etcetera::base_strategy::choose_native_strategy()
                    .map_err(|error| format!("{error}; set SHIPFALL_HOME to a folder for saves"))?;
                [folders.data_dir(), folders.config_dir()].map(|folder| folder.join("shipfall"))
            }
        };
        Ok(Self { saves: data.join("saves"), data, config })
    }

    fn place(&self, document: &Document) -> PathBuf {
        match document {
            Document::Settings => self.config.join("settings.toml"),
            Document::Scores => self.data.join("scores.jsonl"),
            Document::Hints => self.data.join("hints.txt"),
            Document::Morgue(name) => self.data.join("morgue").join(format!("{}.txt", name.0)),
        }
    }

    fn path(&self, name: &SaveName) -> PathBuf {
        self.saves.join(format!("{}{EXTENSION}", name.0))
    }
}

/// A file or folder that is not there is as good as an empty one.
fn or_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Makes the folder that a file is to go in.
fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map(|()| folder)
}

/// Through a temporary file, so that a failure leaves what was there. A link is followed, not replaced.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = or_absent(fs::canonicalize(path))?.unwrap_or(path.into());
    let mut file = NamedTempFile::new_in(folder_of(&path)?)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

impl Documents for Disk {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>> {
        or_absent(read_limited(&self.place(document)))
    }

    fn replace(&mut self, document: &Document, text: &str) -> io::Result<()> {
        write_whole(&self.place(document), text.as_bytes())
    }

    fn append(&mut self, document: &Document, text: &str) -> io::Result<()> {
        let path = self.place(document);
        folder_of(&path)?;
        fs::File::options().create(true).append(true).open(path)?.write_all(text.as_bytes())
    }

    fn address(&self, document: &Document) -> String {
        self.place(document).display().to_string()
    }
}

impl Storage for Disk {
    fn list(&self) -> io::Result<Vec<SaveName>> {
        let mut found = Vec::new();
        for entry in or_absent(fs::read_dir(&self.saves))?.into_iter().flatten() {
            let entry = entry?;
            if let Some(name) = entry.file_name().to_str().and_then(|n| n.strip_suffix(EXTENSION)) {
                found.push(Reverse((entry.metadata()?.modified()?, SaveName(name.into()))));
            }
        }
        found.sort();
        Ok(found.into_iter().map(|Reverse((_, name))| name).collect())
    }

    fn read(&self, name: &SaveName) -> io::Result<Vec<u8>> {
        fs::read(self.path(name))
    }

    fn write(&mut self, name: &SaveName, bytes: &[u8]) -> io::Result<()> {
        write_whole(&self.path(name), bytes)
    }

    fn remove(&mut self, name: &SaveName) -> io::Result<()> {
        or_absent(fs::remove_file(self.path(name))).map(drop)
    }

    fn unused_name(&self) -> SaveName {
        SaveName(format!(
            "{}-{}",
            Timestamp::now().strftime("%Y%m%d-%H%M%S%3f"),
            std::process::id()
        ))
    }

    fn locate(&self, name: &SaveName) -> String {
        self.path(name).display().to_string()
    }
}
