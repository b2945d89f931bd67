//! `loot sources`.

use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;

use crate::base::text;
use crate::cli::{Failure, Shared, output};
use crate::content::Depth;
use crate::loot::sources::{self, Yielder};

#[derive(Args)]
pub struct SourcesArgs {
    /// The id of an item
    item: String,
}

#[derive(Serialize)]
struct Line<'a> {
    kind: Yielder,
    id: &'a str,
    /// Of at least one, at the best depth.
    chance: f64,
    by_depth: BTreeMap<Depth, f64>,
}

pub fn run(args: &SourcesArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let item = content.items.find(&args.item).map_err(Failure::Usage)?;
    let line = |((kind, id), by_depth): (_, BTreeMap<Depth, f64>)| Line {
        kind,
        id,
        chance: by_depth.values().copied().fold(0.0, f64::max),
        by_depth,
    };
    let mut lines: Vec<Line> = sources::of(&content, item).into_iter().map(line).collect();
    lines.sort_by(|a, b| a.kind.cmp(&b.kind).then(b.chance.total_cmp(&a.chance)));

    let places: Vec<String> =
        sources::hiding_places(&content, item).iter().map(|level| level.id.to_string()).collect();
    if !places.is_empty() {
        output::complain(&format!(
            "`{}` is an artifact. A run may deal it to one of {}.",
            item.id,
            text::listed(&places)
        ));
    } else if lines.is_empty() {
        output::complain(&format!("No table, creature or room yields `{}`.", item.id));
    }
    if shared.json || lines.is_empty() {
        return Ok(output::json_lines(&lines)?);
    }
    output::say(&format!(
        "The chance of at least one {}, at the worst and best of each source's depths\n",
        item.name
    ))?;
    let row = |line: &Line| {
        let least = line.by_depth.values().copied().fold(1.0, f64::min);
        let [worst, best] = [least, line.chance].map(|chance| format!("{:.3}%", 100.0 * chance));
        [
            format!("{:?}", line.kind).to_lowercase(),
            line.id.into(),
            spans(&line.by_depth),
            worst,
            best,
        ]
    };
    Ok(output::table(["Source", "Id", "Depths", "Worst", "Best"], lines.iter().map(row))?)
}

/// `1-3, 7`.
fn spans(by_depth: &BTreeMap<Depth, f64>) -> String {
    let depths: Vec<i32> = by_depth.keys().map(|depth| depth.get()).collect();
    let span = |run: &[i32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    depths.chunk_by(|a, b| a + 1 == *b).map(span).collect::<Vec<_>>().join(", ")
}
