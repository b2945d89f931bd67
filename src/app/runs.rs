//! The files of runs, taken as a whole: which are in progress, and putting them aside.

use std::io;

use super::{Document, RunName, Storage};
use crate::record::Recording;

/// The most recently played comes first.
pub fn runs_in_progress(storage: &dyn Storage) -> io::Result<Vec<RunName>> {
    let mut runs = storage.all_runs()?;
    runs.retain(|run| is_in_progress(storage, run));
    Ok(runs)
}

/// Any one of its three files is enough to bring a run back.
pub fn is_in_progress(storage: &dyn Storage, run: &RunName) -> bool {
    if storage.has(&Document::Save(run.clone())) || storage.has(&Document::EarlierSave(run.clone()))
    {
        return true;
    }
    // Looking for the morgue file saves reading the recording of every run that was ever finished.
    !storage.has(&Document::Morgue(run.clone()))
        && recording_of(storage, run)
            .is_some_and(|recording| recording.run_end().is_none() && may_be_of(&recording, run))
}

pub fn recording_of(storage: &dyn Storage, run: &RunName) -> Option<Recording> {
    Recording::read(&storage.fetch(&Document::Recording(run.clone())).ok()??)
}

pub fn may_be_of(recording: &Recording, run: &RunName) -> bool {
    recording.identity().is_none_or(|identity| identity == run.to_string())
}

/// Deletes a run's saves, and leaves its recording.
pub fn remove_saves(storage: &mut dyn Storage, run: &RunName) -> io::Result<()> {
    storage.remove(&Document::EarlierSave(run.clone()))?;
    storage.remove(&Document::Save(run.clone()))
}

/// Copies a file to a name that the game never writes over or deletes, and returns that.
pub fn keep_copy(storage: &mut dyn Storage, document: &Document) -> io::Result<Document> {
    let bytes = storage.fetch(document)?.unwrap_or_default();
    let mut number = 0;
    loop {
        number += 1;
        let copy = Document::Kept(Box::new(document.clone()), number);
        match storage.fetch(&copy)? {
            None => return storage.replace(&copy, &bytes).map(|()| copy),
            Some(other) if other == bytes => return Ok(copy),
            Some(_) => {}
        }
    }
}

/// Moves those of the files that are there out of the game's way, without losing them.
pub fn set_aside(storage: &mut dyn Storage, documents: &[Document]) -> io::Result<()> {
    for document in documents {
        if storage.has(document) {
            keep_copy(storage, document)?;
            storage.remove(document)?;
        }
    }
    Ok(())
}
