//! The command line. Each subcommand parses its arguments, calls the layers below, and prints.

mod batch;
mod cast;
mod catalog;
mod check;
mod failure;
mod loot;
mod manual;
mod map;
mod output;
mod picture;
mod play;
mod replay;
mod rex;
mod room;
mod saves;
mod scores;
mod script;
mod ships;
mod sim;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand};

use crate::content::{Content, Schema, Source};
use crate::platform::disk::Disk;
use failure::Failure;

const FILES: &str = "In the game, ? lists the keys and = opens the options. Settings are in settings.toml, in the platform's \
folder for configuration. Saves, recordings, scores, morgue files and the mods folder are in its folder for data. If SHIPFALL_HOME is set, all are \
there instead. NO_COLOR turns colour off.";

/// A roguelike of wrecked starships and coloured light.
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
    /// Leave out the mods in the mods folder
    #[arg(long)]
    no_installed_mods: bool,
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
    /// Watch a recording, check it, or export it as an asciicast
    Replay(With<replay::ReplayArgs>),
    /// List the runs in progress
    Saves(With<saves::SavesArgs>),
    /// List the finished runs, best first
    Scores(Shared),
    /// Show a level exactly as a run would get it, or any chain
    Map(With<map::MapArgs>),
    /// List what each seed holds, depth by depth
    Catalog(With<catalog::CatalogArgs>),
    /// List the wrecks and quarrels that each seed draws
    Ships(With<ships::ShipsArgs>),
    /// Fill a roomspec many times
    Room(With<room::RoomArgs>),
    /// Work out a drop table's odds, roll it, or find where an item comes from
    Loot(loot::LootArgs),
    /// Show a REXPaint file
    Rex(With<rex::RexArgs>),
    /// Load and lint the content, mods included
    Check(Shared),
    /// Print the JSON Schema of a raws file, for editors
    Schema,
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
        Self {
            no_installed_mods: self.no_installed_mods || later.no_installed_mods,
            json: self.json || later.json,
            ..self
        }
    }

    /// Those in the mods folder come first, less any that one named here takes the place of.
    fn sources(&self) -> Result<Vec<Source>, Failure> {
        let named: Vec<Source> = self.mods.iter().map(|path| Source::read(path)).collect();
        let mut all = Vec::new();
        if !self.no_installed_mods
            && let Ok(disk) = Disk::find()
        {
            all = disk.installed_mods().map_err(Failure::Input)?;
        }
        all.retain(|installed| named.iter().all(|source| source.name != installed.name));
        all.extend(named);
        Ok(all)
    }

    fn content(&self) -> Result<Arc<Content>, Failure> {
        match &self.sources()?[..] {
            [] => Ok(Content::embedded()),
            mods => {
                let content = Content::with_usable(mods.to_vec())
                    .map_err(|faults| Failure::Input(faults.to_string()))?;
                for broken in content.broken_mods() {
                    output::complain(&format!("warning: {broken}; it is left out"));
                }
                Ok(content)
            }
        }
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
        Some(Tool::Ships(with)) => ships::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Room(with)) => room::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Loot(tool)) => loot::run(tool, shared),
        Some(Tool::Rex(with)) => rex::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Replay(with)) => replay::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Schema) => {
            output::say(&format!("{:#}", Schema::of_raws().0)).map_err(Failure::from)
        }
        Some(Tool::Saves(with)) => saves::run(&with.args, &shared.and(with.shared)),
        Some(Tool::Scores(later)) => scores::run(&shared.and(later)),
        Some(Tool::Completions { shell }) => manual::completions(shell),
        Some(Tool::Man) => manual::man(),
        Some(Tool::Check(later)) => check::run(&shared.and(later)),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
