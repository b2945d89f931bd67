//! Saves as files in the player's data folder.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use tempfile::NamedTempFile;

use crate::app::{SaveName, Storage};

const EXTENSION: &str = ".save";

/// The folder is made only when something is first saved.
pub struct Disk {
    saves: PathBuf,
}

impl Disk {
    pub fn find() -> Result<Self, String> {
        let home = match env::var_os("SHIPFALL_HOME").filter(|home| !home.is_empty()) {
            Some(home) => PathBuf::from(home),
            None => etcetera::base_strategy::choose_native_strategy()
                .map_err(|error| format!("{error}; set SHIPFALL_HOME to a folder for saves"))?
                .data_dir()
                .join("shipfall"),
        };
        Ok(Self { saves: home.join("saves") })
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
        fs::create_dir_all(&self.saves)?;
        let mut file = NamedTempFile::new_in(&self.saves)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(self.path(name))?;
        Ok(())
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
