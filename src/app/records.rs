//! What a finished run leaves behind.

use super::{Document, SaveName, Storage};
use crate::base::text;
use crate::game::{Fact, View};
use crate::record::{self, Score};

/// Best first, and what was wrong with any that could not be read.
pub fn scores(storage: &dyn Storage) -> (Vec<Score>, Option<String>) {
    let bytes = storage.fetch(&Document::Scores).map_err(|error| error.to_string());
    let (scores, trouble) =
        match bytes.and_then(|bytes| Score::decode_all(&bytes.unwrap_or_default())) {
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

/// Writes the score and the morgue file, and says how that went.
pub fn file(view: &View, score: &Score, name: &SaveName, storage: &mut dyn Storage) -> Vec<Fact> {
    let standing = match view.setup().is_practice {
        true => Ok("none, for practice".into()),
        false => storage.append(&Document::Scores, &score.encode()).map(|()| {
            let (all, _) = scores(storage);
            format!(
                "{}, number {} of {}",
                score.points,
                1 + all.iter().filter(|other| other.points > score.points).count(),
                all.len()
            )
        }),
    };
    let morgue = Document::Morgue(name.clone());
    let address =
        storage.replace(&morgue, &record::morgue(view, score)).map(|()| storage.address(&morgue));
    let fact = |(label, result): (&str, std::io::Result<String>)| Fact {
        label: label.into(),
        value: result.unwrap_or_else(|error| format!("could not be written: {error}")),
    };
    [("Score", standing), ("Morgue", address)].map(fact).into()
}
