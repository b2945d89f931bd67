//! Loading a run from whatever is left of its files.

use std::sync::Arc;

use super::{Document, RunName, Storage, runs};
use crate::base::text;
use crate::content::{Content, ModChoice};
use crate::game::Outcome;
use crate::record::{JournalFit, Recording, Resumed, SaveError};

pub struct Recovered {
    pub resumed: Resumed,
    /// Whether the stored journal is just the run's recording, and so can be added to.
    pub is_journal_whole: bool,
    pub is_save_whole: bool,
    /// What the player must be told before going on.
    losses: Vec<Loss>,
}

struct Loss {
    words: String,
    /// The file that could not be used in full, if there is one.
    file: Option<Document>,
}

impl Loss {
    fn of(file: &Document, words: impl Into<String>) -> Self {
        Self { words: words.into(), file: Some(file.clone()) }
    }
}

/// This changes nothing, so a run that cannot be loaded is left just as it is.
pub fn recover(
    storage: &dyn Storage,
    content: &Arc<Content>,
    choice: ModChoice,
    run: &RunName,
) -> Result<Recovered, String> {
    let [recording, earlier, save] = Document::of_run(run);
    let refusal = |document: &Document, cause: &dyn std::fmt::Display| {
        format!("cannot load {}: {cause}", storage.address(document))
    };
    let fetch = |document| storage.fetch(document).map_err(|error| refusal(document, &error));
    let journal = fetch(&recording)?.unwrap_or_default();
    let load = |document| -> Result<_, String> {
        Ok(fetch(document)?.map(|file| Resumed::from_save(content, choice, &file, &journal)))
    };

    let mut losses = Vec::new();
    let latest = load(&save)?;
    let is_save_whole = matches!(latest, Some(Ok(_)));
    let resumed = match latest {
        Some(Ok(resumed)) => resumed,
        None | Some(Err(SaveError::Damaged(_))) => {
            let (fallback, basis) = match load(&earlier)? {
                Some(result @ (Ok(_) | Err(SaveError::LacksMod(_) | SaveError::Newer(_)))) => {
                    (result, "the save before it")
                }
                Some(Err(_)) => {
                    losses.push(Loss::of(&earlier, "The save before the last was damaged."));
                    (from_recording(content, &journal, run), "its recording")
                }
                None => (from_recording(content, &journal, run), "its recording"),
            };
            let (state, file) =
                if latest.is_some() { ("damaged", Some(save.clone())) } else { ("missing", None) };
            let words =
                format!("The last save was {state}, so the run was brought back from {basis}.");
            losses.insert(0, Loss { words, file });
            fallback.map_err(|error| match (error, latest) {
                (SaveError::Damaged(_), Some(Err(first))) => refusal(&save, &first),
                (SaveError::Damaged(_), None) => refusal(&save, &"there is no such save"),
                (error, _) => refusal(&save, &error),
            })?
        }
        Some(Err(error)) => return Err(refusal(&save, &error)),
    };
    losses.extend(loss_in_journal(&resumed, &recording));
    let is_journal_whole = journal == resumed.save.recording.text().as_bytes();
    Ok(Recovered { resumed, is_journal_whole, is_save_whole, losses })
}

fn from_recording(
    content: &Arc<Content>,
    journal: &[u8],
    run: &RunName,
) -> Result<Resumed, SaveError> {
    if Recording::read(journal).is_some_and(|recording| !runs::may_be_of(&recording, run)) {
        return Err(SaveError::Damaged("the recording is of another run".into()));
    }
    Resumed::from_start(content, journal)
}

fn loss_in_journal(resumed: &Resumed, journal: &Document) -> Option<Loss> {
    const SINCE: &str = "Any turns that were played after the last save are lost.";
    match resumed.fit {
        JournalFit::Foreign => Some(Loss::of(
            journal,
            format!("The recording under this run's name is not its own. {SINCE}"),
        )),
        JournalFit::Missing if resumed.save.sitting.goes_on == Some(true) => {
            Some(Loss { words: format!("The run's recording is missing. {SINCE}"), file: None })
        }
        JournalFit::Own if resumed.left_out > 0 => {
            let turns = text::counted(resumed.left_out as u32, "turn");
            let cause = resumed
                .change
                .as_deref()
                .unwrap_or("the recording is damaged, or the rules have changed");
            Some(Loss::of(journal, format!("{turns} had to be left out: {cause}.")))
        }
        JournalFit::Own | JournalFit::Missing => None,
    }
}

impl Recovered {
    /// Whether the run has ended. Its saves remain until its score has been written.
    pub fn is_over(&self) -> bool {
        self.resumed.run_end.is_some()
            || self.resumed.save.game.view().outcome() != Outcome::Playing
    }

    pub fn losses(&self) -> impl Iterator<Item = &str> {
        self.losses.iter().map(|loss| loss.words.as_str())
    }

    /// What is worth a line, although nothing is known to be lost.
    pub fn remark(&self) -> Option<String> {
        let Resumed { save, fit, played_anew, .. } = &self.resumed;
        if *played_anew > 0 {
            let turns = text::counted(*played_anew as u32, "turn");
            Some(format!("The rules have changed, so {turns} may have gone differently."))
        } else if *fit == JournalFit::Missing && save.sitting.goes_on.is_none() {
            Some("No recording was found, so this is as it was last saved.".into())
        } else {
            None
        }
    }

    /// Copies aside each file that is about to be written over, and returns all that the player should be told.
    pub fn keep_losses(
        &self,
        storage: &mut dyn Storage,
        run: &RunName,
    ) -> Result<Vec<String>, String> {
        let mut keep = |file: &Document| match runs::keep_copy(storage, file) {
            Ok(copy) => Ok(storage.address(&copy)),
            Err(error) => Err(format!(
                "nothing has been changed, since {} cannot be copied aside: {error}",
                storage.address(file)
            )),
        };
        // The journal is about to be written again, with the checksums that its commands now give.
        if self.resumed.played_anew > 0 {
            keep(&Document::Recording(run.clone()))?;
        }
        let mut told = Vec::new();
        for Loss { words, file } in &self.losses {
            told.push(match file {
                Some(file) => format!("{words} The file is kept as {}", keep(file)?),
                None => words.clone(),
            });
        }
        Ok(told)
    }
}
