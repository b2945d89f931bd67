//! `scores`: the finished runs, best first, and the short ones after the full.

use super::{Failure, Shared, output};
use crate::app;
use crate::platform::disk::Disk;
use crate::record::Score;

/// Lines that cannot be read are reported after the others are listed.
pub fn run(shared: &Shared) -> Result<(), Failure> {
    let (mut scores, trouble) = app::scores(&Disk::find().map_err(Failure::Input)?);
    scores.sort_by_key(|score| score.short);
    if shared.json {
        output::json_lines(&scores)?;
    } else if scores.is_empty() {
        output::say("No run has ended yet.")?;
    } else {
        let row = |score: Score| {
            [
                score.points.to_string(),
                score.who() + &score.variant() + &score.modded(),
                score.turns.to_string(),
                score.seed.to_string(),
                score.date.unwrap_or_default(),
                score.fate,
            ]
        };
        output::table(
            ["Points", "Who", "Turns", "Seed", "Date", "Fate"],
            scores.into_iter().map(row),
        )?;
    }
    match trouble {
        Some(cause) => Err(Failure::Input(cause)),
        None => Ok(()),
    }
}
