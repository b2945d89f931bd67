//! `loot`: exact odds, sample rolls, and where an item comes from.

mod odds;
mod roll;
mod sources;

use std::sync::Arc;
use std::time::Duration;

use clap::{Args, Subcommand, value_parser};

use super::{Failure, Shared, With, output};
use crate::base::Within;
use crate::content::{Content, Depth, ItemLevel, TableDef};
use crate::loot::Context;

#[derive(Args)]
pub struct LootArgs {
    #[command(flatten)]
    shared: Shared,
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Subcommand)]
enum Tool {
    /// The expected drops of one roll: computed, not sampled
    Odds(With<TableArgs>),
    /// Roll a table many times
    Roll(With<roll::RollArgs>),
    /// Every table, creature and room that can yield an item
    Sources(With<sources::SourcesArgs>),
}

#[derive(Args)]
struct TableArgs {
    /// The id of a drop table
    table: String,
    /// The item level [default: that of --depth, or 1]
    #[arg(long, value_name = "L", value_parser = value_parser!(i32).range(1..=99))]
    level: Option<i32>,
    /// For entries that have a depth range [default: the depth of --level]
    #[arg(long, value_name = "D", value_parser = value_parser!(i32).range(0..=99))]
    depth: Option<i32>,
    /// In percent
    #[arg(long, value_name = "M", default_value_t = 0, value_parser = value_parser!(i32).range(0..=100_000))]
    magic_find: i32,
    /// Also say how long the work took, on standard error
    #[arg(long)]
    time: bool,
}

impl TableArgs {
    fn resolve<'a>(&self, content: &'a Content) -> Result<(&'a TableDef, Arc<Context>), Failure> {
        let rules = &content.rules().loot;
        let depth = self.depth.map(Depth::clamped);
        let item_level = self
            .level
            .map(ItemLevel::clamped)
            .or(depth.map(|depth| rules.item_level(depth)))
            .unwrap_or_default();
        let depth = depth.unwrap_or_else(|| rules.depth_of(item_level));
        let context = Context {
            depth,
            item_level,
            magic_find: Within::clamped(self.magic_find),
            ..Context::default()
        };
        Ok((content.drop_tables.find(&self.table).map_err(Failure::Usage)?, Arc::new(context)))
    }

    fn report_time(&self, taken: Duration) {
        if self.time {
            output::complain(&format!("{} microseconds", taken.as_micros()));
        }
    }
}

fn heading(table: &TableDef, context: &Context) -> String {
    format!(
        "{} at item level {}, depth {}, magic find {}",
        table.id, context.item_level, context.depth, context.magic_find
    )
}

pub fn run(LootArgs { shared, tool }: LootArgs, earlier: Shared) -> Result<(), Failure> {
    let shared = earlier.and(shared);
    match tool {
        Tool::Odds(with) => odds::run(&with.args, &shared.and(with.shared)),
        Tool::Roll(with) => roll::run(&with.args, &shared.and(with.shared)),
        Tool::Sources(with) => sources::run(&with.args, &shared.and(with.shared)),
    }
}
