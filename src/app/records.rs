//! What a finished run leaves behind.

use std::io;

use super::{Document, Keeper, Storage};
use crate::base::text;
use crate::game::{Fact, Game};
use crate::record::{self, Score};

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

/// Adds a score, unless its run has one already, and says where it stands.
pub fn file_score(score: &Score, storage: &mut dyn Storage) -> io::Result<String> {
    if !scores(storage).0.iter().any(|other| other.run == score.run) {
        storage.append(&Document::Scores, score.encode().as_bytes())?;
    }
    let (all, _) = scores(storage);
    let rank = 1 + all.iter().filter(|other| other.points > score.points).count();
    Ok(format!("{}, number {rank} of {}{}", score.points, all.len(), score.modded()))
}

/// Files all that an ended run leaves, and says how that went.
///
/// The end goes into the journal first, so that no kill can undo it. The save goes last, so that
/// whatever a kill or a full disk prevents is filed when the run is next opened.
pub fn close_run(
    game: &Game,
    score: &Score,
    keeper: &mut Keeper,
    storage: &mut dyn Storage,
) -> Vec<Fact> {
    let (view, morgue) = (game.view(), Document::Morgue(keeper.name.clone()));
    keeper.recording.note_standing(game);
    let journalled = keeper.write_journal(storage);
    let is_final = journalled.is_ok() || keeper.write_save(game, storage).is_ok();
    let standing = if view.setup().is_practice {
        Ok("none, for practice".into())
    } else {
        file_score(score, storage)
    };
    let obituary = storage
        .replace(&morgue, record::morgue(&view, score).as_bytes())
        .map(|()| storage.address(&morgue));
    let recording = journalled
        .map(|()| storage.address(&Document::Recording(keeper.name.clone())))
        .map_err(io::Error::other);
    let results = [("Score", standing), ("Morgue", obituary), ("Recording", recording)];
    let save = match is_final && results.iter().any(|(_, result)| result.is_err()) {
        true => Some("kept; continue this run to try again".into()),
        false => keeper
            .remove_saves(storage)
            .err()
            .map(|trouble| format!("could not be deleted: {trouble}")),
    };
    let told = results.map(|(label, result)| {
        (label, result.unwrap_or_else(|error| format!("could not be written: {error}")))
    });
    told.into_iter()
        .chain(save.map(|words| ("Save", words)))
        .map(|(label, value)| Fact { label: label.into(), value })
        .collect()
}
