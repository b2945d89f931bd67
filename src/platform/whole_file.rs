//! Writing a file all at once or not at all, and clearing up after writes that a kill cut short.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

const PREFIX: &str = ".shipfall-";
const SUFFIX: &str = ".tmp";

/// Writes through a temporary file, so that a failure leaves what was there. The folder must exist.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).tempfile_in(folder)?;
    // The lock tells another game's `sweep` that this file is in use. Without one, a swept write fails and is tried again.
    _ = file.as_file().try_lock();
    file.write_all(bytes)?;
    sync(file.as_file())?;
    file.persist(path)?;
    Ok(())
}

/// Some network folders cannot sync, which is no reason not to save there.
fn sync(file: &fs::File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let refusals = [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY];
    Errno::from_io_error(error).is_some_and(|errno| refusals.contains(&errno))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}

/// Deletes the temporary files that no running game is writing. One that cannot be deleted does no harm.
pub fn sweep(path: &Path) {
    let Ok(entries) = path.read_dir() else { return };
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && let Ok(file) = fs::File::open(entry.path())
            && !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_is_still_written_but_a_failed_sync_is_an_error() {
        let device = fs::File::create("/dev/null").unwrap();
        assert!(device.sync_all().is_err() && sync(&device).is_ok());
        assert!(!is_unsupported(&rustix::io::Errno::IO.into()));
        assert!(!is_unsupported(&rustix::io::Errno::NOSPC.into()));
    }

    #[test]
    fn only_our_own_idle_temporary_files_are_swept() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".shipfall-busy.tmp", ".shipfall-idle.tmp", ".tmpAb12Cd", "notes.tmp"];
        let files = names.map(|name| fs::File::create(folder.path().join(name)).unwrap());
        files[0].lock().unwrap();
        sweep(folder.path());
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [true, false, true, true]);
    }
}
