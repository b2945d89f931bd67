//! `loot roll`.

use std::time::Instant;

use clap::Args;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;

use super::{TableArgs, heading};
use crate::base::Seed;
use crate::cli::{Failure, Shared, output};
use crate::content::{Beatitude, Content, Quality};
use crate::loot::{self, Affix, Drop, Item, Known, Namer};

/// More rolls than this are shown as totals, and not one by one.
const MOST_LISTED: u64 = 30;

#[derive(Args)]
pub struct RollArgs {
    #[command(flatten)]
    table: TableArgs,
    /// How many times to roll it
    #[arg(long, value_name = "N")]
    count: u64,
    /// A number or any word
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: Seed,
}

#[derive(Serialize)]
struct Rolled<'a> {
    drops: Vec<Line<'a>>,
}

#[derive(Default, Serialize)]
struct Line<'a> {
    id: &'a str,
    kind: &'static str,
    name: String,
    quality: Quality,
    count: u32,
    affixes: Vec<RolledAffix<'a>>,
    /// The type of each.
    sockets: Vec<&'a str>,
    beatitude: Beatitude,
    charges: u32,
    user_data: Option<&'a Value>,
}

/// Apart from `Affix`, so that a change to the save format cannot change this output.
#[derive(Serialize)]
struct RolledAffix<'a> {
    id: &'a str,
    rolls: Vec<i32>,
    is_predefined: bool,
}

impl<'a> From<&'a Affix> for RolledAffix<'a> {
    fn from(Affix { id, rolls, is_predefined }: &'a Affix) -> Self {
        Self {
            id: id.as_str(),
            rolls: rolls.iter().map(|roll| roll.get()).collect(),
            is_predefined: *is_predefined,
        }
    }
}

pub fn run(args: &RollArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let (table, context) = args.table.resolve(&content)?;
    let mut stream = args.seed.stream(("loot", &table.id));
    let start = Instant::now();
    let rolls = (0..args.count).map(|_| loot::roll(&content, &table.id, &context, &mut stream));
    if shared.json {
        for drops in rolls {
            output::json(&Rolled {
                drops: drops.iter().map(|drop| line(&content, drop)).collect(),
            })?;
        }
    } else {
        output::say(&format!("{}\n", heading(table, &context)))?;
        if args.count <= MOST_LISTED {
            list(&content, rolls)?
        } else {
            total(&content, rolls, args.count)?
        }
    }
    args.table.report_time(start.elapsed());
    Ok(())
}

fn line<'a>(content: &'a Content, drop: &'a Drop) -> Line<'a> {
    let other = |id, kind, name: &String| Line {
        id,
        kind,
        name: name.clone(),
        count: 1,
        ..Line::default()
    };
    let item = match drop {
        Drop::Item(item) => item,
        Drop::Creature(id) => return other(id.as_str(), "creature", &content.creatures[id].name),
        Drop::Prop(id) => return other(id.as_str(), "prop", &content.props[id].name),
    };
    let def = &content.items[&item.id];
    let sockets =
        def.socket_plan(content).into_iter().flat_map(|plan| &plan.list).take(item.sockets.len());
    Line {
        id: item.id.as_str(),
        kind: "item",
        name: Namer { content, knowledge: None }
            .bare(&Item { known: Known::ALL, ..item.clone() }, item.count),
        quality: item.quality,
        count: item.count,
        affixes: item.affixes.iter().map(Into::into).collect(),
        sockets: sockets.map(|socket| socket.kind.as_str()).collect(),
        beatitude: item.beatitude,
        charges: item.charges,
        user_data: Some(&def.user_data),
    }
}

fn list(content: &Content, rolls: impl Iterator<Item = Vec<Drop>>) -> std::io::Result<()> {
    let mut rows = Vec::new();
    for (number, drops) in (1..).zip(rolls) {
        let lines = drops.iter().map(|drop| line(content, drop));
        rows.extend(lines.map(|line| {
            let affixes: Vec<&str> = line.affixes.iter().map(|affix| affix.id).collect();
            let data = line
                .user_data
                .filter(|data| !data.is_null())
                .map(Value::to_string)
                .unwrap_or_default();
            [
                number.to_string(),
                line.name,
                line.quality.name().into(),
                line.sockets.len().to_string(),
                affixes.join(", "),
                data,
            ]
        }));
        if drops.is_empty() {
            rows.push([
                number.to_string(),
                "nothing".into(),
                "".into(),
                "0".into(),
                "".into(),
                "".into(),
            ]);
        }
    }
    output::table(["Roll", "Drop", "Quality", "Sockets", "Affixes", "User data"], rows)
}

fn total(
    content: &Content,
    rolls: impl Iterator<Item = Vec<Drop>>,
    count: u64,
) -> std::io::Result<()> {
    let mut totals: FxHashMap<(&str, &str), u64> = FxHashMap::default();
    for drop in rolls.flatten() {
        let key = match &drop {
            Drop::Item(item) => (content.items[&item.id].id.as_str(), item.quality.name()),
            Drop::Creature(id) => (content.creatures[id].id.as_str(), "creature"),
            Drop::Prop(id) => (content.props[id].id.as_str(), "prop"),
        };
        *totals.entry(key).or_default() += 1;
    }
    let row = |((id, sort), drops): ((&str, &str), u64)| {
        [id.into(), sort.into(), drops.to_string(), format!("{:.6}", drops as f64 / count as f64)]
    };
    let mut rows: Vec<[String; 4]> = totals.into_iter().map(row).collect();
    rows.sort();
    output::table(["Drop", "Quality", "Drops", "Per roll"], rows)
}
