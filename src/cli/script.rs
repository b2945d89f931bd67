//! `script`: keys in, the last screen out.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::play::PlayArgs;
use super::{Failure, Shared, output, picture};
use crate::app::{App, Document, Opening, RunName, Storage, runs_in_progress};
use crate::base::{Grid, Seed, Size, text};
use crate::content::read_limited;
use crate::platform::disk::Disk;
use crate::platform::headless::{self, Scratch};
use crate::ui::{Cell, Key};

#[derive(Args)]
#[command(group = ArgGroup::new("input").required(true))]
pub struct ScriptArgs {
    #[command(flatten)]
    play: PlayArgs,
    /// The size of the screen
    #[arg(long, value_name = "WxH", default_value = "80x24")]
    size: Size,
    /// Keys, written as in Vim: jjl<Enter><Esc><Tab><Up><C-p><lt>
    #[arg(long, group = "input", allow_hyphen_values = true)]
    keys: Option<String>,
    /// A file of keys, in which line breaks are ignored
    #[arg(long, group = "input", value_name = "F")]
    keys_file: Option<PathBuf>,
    /// Also save the last screen as a picture
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Make that a moving picture of the last N screens, one for each key
    #[arg(long, value_name = "N", requires = "png", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=500))]
    frames: u16,
}

pub fn run(args: &ScriptArgs, shared: &Shared) -> Result<(), Failure> {
    if args.play.daily {
        let advice = "`script` reads no clock; name the day instead, as in --seed daily-2030-01-31";
        return Err(Failure::Usage(advice.into()));
    }
    let keys = match &args.keys_file {
        None => Key::parse_all(args.keys.as_deref().unwrap_or_default()).map_err(Failure::Usage)?,
        Some(path) => (read_limited(path).map_err(|error| error.to_string()))
            .and_then(|bytes| Key::parse_all(&text::decode(&bytes)?))
            .map_err(|cause| Failure::of_file(path, cause))?,
    };
    let content = shared.content()?;
    let launch = args.play.launch(&content, Seed::from(1))?;
    let storage = match &launch.opening {
        Opening::Continue => copy_run(None)?,
        Opening::Resume(run) => copy_run(Some(run.clone()))?,
        _ => Scratch::default(),
    };
    let mut app =
        App::new(content, Box::new(storage), launch, args.size).map_err(Failure::Input)?;
    let (unfilmed, filmed) = keys.split_at(keys.len().saturating_sub(usize::from(args.frames) - 1));
    let mut report = headless::script(&mut app, unfilmed);
    if let Some(path) = &args.png {
        let mut frames = vec![screen_of(&mut app)];
        for &key in filmed {
            report = headless::script(&mut app, &[key]);
            frames.push(screen_of(&mut app));
        }
        picture::save_png(&frames, path)?;
    }
    if shared.json {
        return Ok(output::json(&report)?);
    }
    for row in &report.screen {
        output::say(row.trim_end())?;
    }
    Ok(())
}

fn screen_of(app: &mut App) -> Grid<Cell> {
    let canvas = app.draw();
    Grid::from_fn(canvas.bounds().size(), |pos| canvas.cell(pos))
}

/// A script plays on a copy, since only playing may write to the player's folder. With no name, it is of the latest run.
fn copy_run(run: Option<RunName>) -> Result<Scratch, Failure> {
    let disk = Disk::find().map_err(Failure::Input)?;
    let mut scratch = Scratch::default();
    if let Some(run) = run.or(runs_in_progress(&disk)?.into_iter().next()) {
        for document in Document::of_run(&run) {
            if let Some(bytes) = disk.fetch(&document)? {
                scratch.replace(&document, &bytes)?;
            }
        }
    }
    Ok(scratch)
}
