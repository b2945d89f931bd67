//! `loot odds`.

use std::time::Instant;

use serde::Serialize;

use super::{TableArgs, heading};
use crate::cli::{Failure, Shared, output};
use crate::content::Quality;
use crate::loot::odds::{self, Outcome};

#[derive(Serialize)]
struct Report<'a> {
    drops: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    kind: &'static str,
    /// Common for what is not an item.
    quality: Quality,
    expected: f64,
}

pub fn run(args: &TableArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let (table, context) = args.resolve(&content)?;
    let start = Instant::now();
    let expected = odds::expected(&content, table, &context)
        .map_err(|cause| Failure::Input(format!("`{}`: {cause}", table.id)))?;
    args.report_time(start.elapsed());

    let line = |(outcome, expected)| match outcome {
        Outcome::Item(id, quality) => Line { id, kind: "item", quality, expected },
        Outcome::Creature(id) => Line { id, kind: "creature", quality: Quality::Common, expected },
        Outcome::Prop(id) => Line { id, kind: "prop", quality: Quality::Common, expected },
    };
    let drops: Vec<Line> = expected.into_iter().map(line).collect();
    if shared.json {
        return Ok(output::json(&Report { drops })?);
    }
    let total = drops.iter().fold(0.0, |sum, line| sum + line.expected);
    output::say(&format!("{}: {total:.4} drops a roll\n", heading(table, &context)))?;
    let row = |line: &Line| {
        let sort = if line.kind == "item" { line.quality.name() } else { line.kind };
        [
            line.id.into(),
            sort.into(),
            format!("{:.9}", line.expected),
            format!("{:.1}", 1.0 / line.expected),
        ]
    };
    Ok(output::table(["Drop", "Quality", "Expected", "Rolls for one"], drops.iter().map(row))?)
}
