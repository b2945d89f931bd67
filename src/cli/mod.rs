//! The command line. Each subcommand parses its arguments, calls the layers below, and prints.

mod batch;
mod catalog;
mod check;
mod failure;
mod loot;
mod manual;
mod map;
mod output;
mod picture;
mod play;
mod rex;
mod room;
mod saves;
mod scores;
mod script;
mod sim;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand};

use crate::content::Content;
use failure::Failure;

const FILES: &str = "In the game, ? lists the keys and = opens the options. Settings are in settings.toml, in the platform's \
folder for configuration. Saves, scores and morgue files are in its folder for data. If SHIPFALL_HOME is set, all are \
there instead. NO_COLOR turns colour off.";

/// Go under the island, take the Lodestar, and fly out.
#[derive(Parser)]
#[command(name = "shipfall", version, after_long_help = FILES)]
struct Cli {
    #[command(flatten)]
    play: play::PlayArgs,
    #[command(flatten)]
    shared: Shared,
    #[command(subcommand)]
    command: Option<Tool>,
}

#[derive(Args)]
struct Shared {
    /// Load a mod: a folder or one file. May be repeated
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Print one JSON object per line
    #[arg(long)]
    json: bool,
}

/// A subcommand's arguments. The shared ones may come both before it and after.
#[derive(Args)]
struct With<T: Args> {
    #[command(flatten)]
    args: T,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Subcommand)]
enum Tool {
    /// Feed keys through the interface with no terminal, and print the last screen
    Script(With<script::ScriptArgs>),
    /// Have a bot play whole games
    Sim(With<sim::SimArgs>),
    /// List the runs in progress
    Saves(Shared),
    /// List the finished runs, best first
    Scores(Shared),
    /// Show a level exactly as a run would get it, or any chain
    Map(With<map::MapArgs>),
    /// List what each seed holds, depth by depth
    Catalog(With<catalog::CatalogArgs>),
    /// Fill a roomspec many times
    Room(With<room::RoomArgs>),
    /// Work out a drop table's odds, roll it, or find where an item comes from
    Loot(loot::LootArgs),
    /// Show a REXPaint file
    Rex(With<rex::RexArgs>),
    /// Load and lint the content, mods included
    Check(Shared),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

impl Shared {
    fn and(mut self, later: Self) -> Self {
        self.mods.extend(later.mods);
        Self { json: self.json || later.json, ..self }
    }

    fn content(&self) -> Result<Arc<Content>, Failure> {
        if self.mods.is_empty() {
            return Ok(Content::embedded());
        }
        Content::with_mods(&self.mods).map_err(|faults| Failure::Input(faults.to_string()))
    }
}

/// Runs the `shipfall` program with this process's arguments.
pub fn main() -> ExitCode {
    let Cli { play, shared, command } = Cli::parse();
    let result = match command {
        None => play::run(&play, &shared),
        Some(_) if play != play::PlayArgs::default() => {
            Err(Failure::Usage("put the play options after the subcommand".into()))
        }
        Some(Tool::Script(with)) => script::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Sim(with)) => sim::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Map(with)) => map::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Catalog(with)) => catalog::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Room(with)) => room::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Loot(tool)) => loot::run(tool, shared),
        Some(Tool::Rex(with)) => rex::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Saves(later)) => saves::run(&shared.and(later)),
        Some(Tool::Scores(later)) => scores::run(&shared.and(later)),
        Some(Tool::Completions { shell }) => manual::completions(shell),
        Some(Tool::Man) => manual::man(),
        Some(Tool::Check(later)) => check::run(&shared.and(later)),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
