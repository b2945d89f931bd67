//! What a finished run leaves behind.

use std::io;

use super::{Autosaver, Document, RunName, Storage, runs};
use crate::base::{Seed, text};
use crate::content::ModMark;
use crate::game::{Fact, Game, View};
use crate::record::{self, Logbook, Score};

/// Best first, and what was wrong with any that could not be read.
pub fn scores(storage: &dyn Storage) -> (Vec<Score>, Option<String>) {
    let bytes = storage.fetch(&Document::Scores).map_err(|error| error.to_string());
    let (scores, trouble) = match bytes.map(|bytes| Score::decode_all(&bytes.unwrap_or_default())) {
        Ok((scores, damaged)) => {
            let trouble = damaged.first().map(|first| {
                format!(
                    "{} cannot be read, starting with line {first}",
                    text::counted(damaged.len() as u32, "line")
                )
            });
            (scores, trouble)
        }
        Err(cause) => (Vec::new(), Some(cause)),
    };
    (scores, trouble.map(|cause| format!("{}: {cause}", storage.address(&Document::Scores))))
}

/// The score that a run has been given already, here.
pub fn score_of(storage: &dyn Storage, run: &RunName, seed: &Seed) -> Option<Score> {
    let name = Some(run.to_string());
    scores(storage).0.into_iter().find(|score| score.run == name && score.seed == *seed)
}

/// Adds a score, unless its run has one already, and says where it stands.
pub fn file_score(score: &Score, run: &RunName, storage: &mut dyn Storage) -> io::Result<String> {
    if score_of(storage, run, &score.seed).is_none() {
        if let Some(bytes) = storage.fetch(&Document::Scores)?
            && text::is_utf16(&bytes)
        {
            storage.replace(&Document::Scores, Score::text_of(&bytes).as_bytes())?;
        }
        storage.append(&Document::Scores, score.encode().as_bytes())?;
    }
    let (mut all, _) = scores(storage);
    all.retain(|other| other.short == score.short);
    let rank = 1 + all.iter().filter(|other| other.points > score.points).count();
    Ok(format!("{}, number {rank} of {}{}", score.points, all.len(), score.modded()))
}

pub fn logbook(storage: &dyn Storage) -> io::Result<Logbook> {
    Ok(Logbook::decode(&storage.fetch(&Document::Logbook)?.unwrap_or_default()))
}

/// Adds to the logbook whatever a run met for the first time.
fn file_logbook(view: &View, storage: &mut dyn Storage) -> io::Result<()> {
    let news = Logbook::of(view).less(logbook(storage)?);
    if news == Logbook::default() || view.setup().is_practice {
        return Ok(());
    }
    if let Some(bytes) = storage.fetch(&Document::Logbook)?
        && text::is_utf16(&bytes)
    {
        storage.replace(&Document::Logbook, text::decode_lossy(&bytes).as_bytes())?;
    }
    storage.append(&Document::Logbook, news.encode().as_bytes())
}

/// `score` with what only the application knows. It names every mod that the run has ever had.
pub fn completed(mut score: Score, saver: &Autosaver, today: Option<String>) -> Score {
    let mut history: Vec<ModMark> = saver.recording.mod_history().flatten().collect();
    let mut seen: Vec<ModMark> = Vec::new();
    while let Some(mark) = history.pop() {
        let is_new = !seen.iter().any(|later| mark.is_version_of(later));
        if is_new && !score.mods.contains(&mark.name) {
            score.mods.push(mark.name.clone());
        }
        seen.push(mark);
    }
    Score { date: today, run: Some(saver.name.to_string()), ..score }
}

/// How filing an ended run went.
pub struct Filing {
    /// What to tell the player of each file.
    pub facts: Vec<Fact>,
    pub is_complete: bool,
}

/// Files all that an ended run leaves. It may be called again until that is complete.
///
/// The end goes into the journal first, so that no kill can undo it. The saves are deleted only
/// when all else is written, so that whatever a kill or a full disk prevents can be filed later.
pub fn file_run(
    game: &Game,
    score: &Score,
    saver: &mut Autosaver,
    storage: &mut dyn Storage,
) -> Filing {
    let view = game.view();
    let run = saver.name.clone();
    let recording = match saver.write_journal(storage) {
        Ok(()) => Ok(storage.address(&Document::Recording(run.clone()))),
        Err(trouble) => {
            // The save can hold the end too. If that fails as well, the session asks before leaving.
            _ = saver.save(game, storage);
            Err(io::Error::other(trouble))
        }
    };
    let standing = if view.setup().is_practice {
        Ok("none, for practice".into())
    } else {
        file_score(score, &run, storage)
    };
    let morgue = Document::Morgue(run.clone());
    let obituary = storage
        .replace(&morgue, record::morgue(&view, score).as_bytes())
        .map(|()| storage.address(&morgue));

    let mut results = vec![("Score", standing), ("Morgue", obituary), ("Recording", recording)];
    if let Err(error) = file_logbook(&view, storage) {
        results.push(("Logbook", Err(error)));
    }
    let is_complete = results.iter().all(|(_, result)| result.is_ok());
    let mut facts: Vec<Fact> = results
        .into_iter()
        .map(|(label, result)| {
            Fact::new(
                label,
                result.unwrap_or_else(|error| format!("could not be written: {error}")),
            )
        })
        .collect();
    if !is_complete {
        facts.push(Fact::new("Save", "kept. Make room, and press any key to try again.".into()));
    } else if let Err(error) = runs::remove_saves(storage, &run) {
        facts.push(Fact::new("Save", format!("could not be deleted: {error}")));
    } else {
        saver.finish_film(game, storage);
    }
    Filing { facts, is_complete }
}
