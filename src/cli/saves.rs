//! `saves`: the runs in progress, newest first.

use std::time::Instant;

use clap::Args;
use serde::Serialize;

use super::{Failure, Shared, output};
use crate::app::{self, Document, RunName, Storage};
use crate::base::{Digest, Seed};
use crate::content::ModChoice;
use crate::game::Game;
use crate::platform::disk::Disk;
use crate::record::Save;

#[derive(Args)]
pub struct SavesArgs {
    /// Report on standard error the microseconds that each takes to load and to encode
    #[arg(long)]
    time: bool,
}

#[derive(Serialize)]
struct Listed {
    name: String,
    seed: Seed,
    depth: i32,
    turn: u32,
    digest: Digest,
    path: String,
    recording: String,
    is_practice: bool,
    mods: Vec<String>,
}

/// A save that cannot be loaded is reported after the others are listed.
pub fn run(args: &SavesArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let disk = Disk::find().map_err(Failure::Input)?;
    let mut runs = Vec::new();
    let mut faults = Vec::new();
    for name in app::runs_in_progress(&disk)? {
        let start = Instant::now();
        match app::recover(&disk, &content, ModChoice::Own, &name) {
            Ok(recovered) if recovered.is_over() => {}
            Ok(recovered) => {
                let Save { game, sitting, recording, .. } = &recovered.resumed.save;
                if args.time {
                    let loaded = start.elapsed();
                    let bytes = Save::encode(game, *sitting, recording).len();
                    let encoded = start.elapsed() - loaded;
                    output::complain(&format!(
                        "load {} encode {} bytes {bytes}",
                        loaded.as_micros(),
                        encoded.as_micros()
                    ));
                }
                let run = Listed::of(game, &name, &disk);
                for loss in recovered.losses() {
                    output::complain(&format!("warning: {}: {loss}", run.path));
                }
                runs.push(run);
            }
            Err(cause) => faults.push(cause),
        }
    }
    if shared.json {
        output::json_lines(&runs)?;
    } else if runs.is_empty() {
        output::say("No runs in progress.")?;
    } else {
        let row = |run: Listed| {
            [
                run.name + if run.is_practice { " (practice)" } else { "" },
                run.seed.to_string(),
                run.depth.to_string(),
                run.turn.to_string(),
                run.path,
            ]
        };
        output::table(["Name", "Seed", "Depth", "Turn", "Path"], runs.into_iter().map(row))?;
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::Input(faults.join("\n"))) }
}

impl Listed {
    fn of(game: &Game, run: &RunName, disk: &Disk) -> Self {
        let view = game.view();
        let name = view.setup().name.to_string();
        let seed = view.setup().seed.clone();
        let [path, recording] =
            [Document::Save, Document::Recording].map(|kind| disk.address(&kind(run.clone())));
        Self {
            name,
            seed,
            depth: view.depth(),
            turn: view.turn(),
            digest: game.digest(),
            path,
            recording,
            is_practice: view.setup().is_practice,
            mods: view.mods(),
        }
    }
}
