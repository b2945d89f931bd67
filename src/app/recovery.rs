//! Loading a run from whatever is left of its files.

use std::sync::Arc;

use super::{Document, RunName, Storage};
use crate::base::text;
use crate::content::Content;
use crate::game::Outcome;
use crate::record::{Resumed, SaveError};

pub struct Recovered {
    pub resumed: Resumed,
    /// Whether the stored journal is just the run's recording, and so can be added to.
    pub is_journal_whole: bool,
    /// The files that could not be used in full, with what to tell the player of each.
    losses: Vec<(Document, String)>,
}

/// This changes nothing, so a run that cannot be loaded is left just as it is.
pub fn recover(
    storage: &dyn Storage,
    content: &Arc<Content>,
    run: &RunName,
) -> Result<Recovered, String> {
    let [save, earlier, recording] =
        [Document::Save, Document::EarlierSave, Document::Recording].map(|kind| kind(run.clone()));
    let fetch = |document: &Document| {
        storage.fetch(document).map_err(|error| refusal(storage, document, error))
    };
    let journal = fetch(&recording)?.unwrap_or_default();
    let latest = fetch(&save)?.ok_or_else(|| refusal(storage, &save, "there is no such save"))?;
    let mut losses = Vec::new();
    let resumed = match Resumed::from_save(content, &latest, &journal) {
        Err(damage @ SaveError::Damaged(_)) => {
            let before =
                fetch(&earlier)?.map(|bytes| Resumed::from_save(content, &bytes, &journal));
            let (result, basis) = match before {
                Some(result @ (Ok(_) | Err(SaveError::LacksMod(_) | SaveError::Newer(_)))) => {
                    (result, "the save before it")
                }
                _ => {
                    losses
                        .extend(before.map(|_| {
                            (earlier, "The save before the last was damaged too.".into())
                        }));
                    (Resumed::from_start(content, &journal), "its recording")
                }
            };
            losses.insert(
                0,
                (
                    save.clone(),
                    format!("The last save was damaged, so the run was brought back from {basis}."),
                ),
            );
            result.map_err(|next| if let SaveError::Damaged(_) = next { damage } else { next })
        }
        result => result,
    };
    let resumed = resumed.map_err(|error| refusal(storage, &save, error))?;
    if resumed.left_out > 0 {
        let cause = resumed.change.as_deref().unwrap_or("the journal is damaged");
        losses.push((
            recording,
            format!(
                "{} had to be left out: {cause}.",
                text::counted(resumed.left_out as u32, "turn")
            ),
        ));
    }
    Ok(Recovered {
        is_journal_whole: journal == resumed.save.recording.text().as_bytes(),
        resumed,
        losses,
    })
}

fn refusal(storage: &dyn Storage, document: &Document, cause: impl std::fmt::Display) -> String {
    format!("cannot load {}: {cause}", storage.address(document))
}

impl Recovered {
    /// A run that is over is left only until its score has been filed.
    pub fn is_over(&self) -> bool {
        self.resumed.closure.is_some()
            || self.resumed.save.game.view().outcome() != Outcome::Playing
    }

    pub fn is_save_whole(&self) -> bool {
        !self.losses.iter().any(|(document, _)| matches!(document, Document::Save(_)))
    }

    pub fn losses(&self) -> impl Iterator<Item = &str> {
        self.losses.iter().map(|(_, words)| words.as_str())
    }

    /// Copies aside each file that is about to be written over, and returns all that the player should be told.
    pub fn keep_losses(&self, storage: &mut dyn Storage) -> Result<Vec<String>, String> {
        let keep = |(document, words): &(Document, String)| match keep_copy(storage, document) {
            Ok(copy) => Ok(format!("{words} The file is kept as {}", storage.address(&copy))),
            Err(error) => Err(format!(
                "{words} Nothing has been changed, since {} cannot be copied aside: {error}",
                storage.address(document)
            )),
        };
        self.losses.iter().map(keep).collect()
    }
}

fn keep_copy(storage: &mut dyn Storage, document: &Document) -> std::io::Result<Document> {
    let (bytes, mut number) = (storage.fetch(document)?.unwrap_or_default(), 0);
    loop {
        number += 1;
        let copy = Document::Kept(Box::new(document.clone()), number);
        if storage.fetch(&copy)?.is_none_or(|other| other == bytes) {
            return storage.replace(&copy, &bytes).map(|()| copy);
        }
    }
}
