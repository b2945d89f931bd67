//! `replay`: watches a recording, checks it, or exports it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::Args;
use serde::Serialize;

use super::{Failure, Shared, cast, output, play};
use crate::app::{Launch, Opening};
use crate::base::{Digest, Seed, text};
use crate::game::Options;
use crate::platform::terminal;
use crate::record::{Divergence, Film, Replay, Score, Transcript, with_film};

#[derive(Args)]
pub struct ReplayArgs {
    /// A recording, or a save
    file: PathBuf,
    /// Play it through unseen, and name the first turn that comes out differently
    #[arg(long)]
    verify: bool,
    /// Write it as an asciicast, version 2
    #[arg(long, value_name = "OUT")]
    cast: Option<PathBuf>,
}

/// If it could not be run, `turn` is 0 and there is no digest.
#[derive(Serialize)]
struct Verdict<'a> {
    ok: bool,
    turn: u32,
    digest: Option<Digest>,
    cause: Option<&'a str>,
    run: Option<&'a Score>,
}

pub fn run(args: &ReplayArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let file = read_with_film(&args.file)?;
    let fail = |cause: &str| Failure::of_file(&args.file, cause);
    let transcript = Transcript::read(&file).map(Rc::new);
    let started = transcript.clone().and_then(|transcript| {
        Replay::start(transcript, &content).map_err(|cause| format!("it cannot be run: {cause}"))
    });
    let is_watched = !args.verify && args.cast.is_none();
    let can_be_seen = started.is_ok() || (transcript.is_ok() && has_film(&file));
    let will_be_shown = is_watched && can_be_seen && terminal::is_available();
    if !shared.json
        && !will_be_shown
        && let Ok(transcript) = &transcript
    {
        for line in transcript.summary() {
            output::say(&line)?;
        }
    }
    let standing = transcript.as_ref().ok().and_then(|transcript| transcript.standing());
    let report = |turn, digest, cause: Option<&str>| {
        if shared.json && args.verify {
            output::json(&Verdict { ok: cause.is_none(), turn, digest, cause, run: standing })?;
        }
        match cause {
            Some(cause) => Err(fail(cause)),
            None => Ok(()),
        }
    };
    if let Err(cause) = &started
        && (args.verify || !can_be_seen)
    {
        return report(0, None, Some(cause));
    }
    if let Ok(mut replay) = started
        && args.verify
    {
        let divergence = replay.verify().err();
        let turn =
            if let Some(Divergence::Differs(turn) | Divergence::Outdated(turn, _)) = divergence {
                turn
            } else {
                replay.game().view().turn()
            };
        report(
            turn,
            Some(replay.game().digest()),
            divergence.map(|cause| cause.to_string()).as_deref(),
        )?;
        if !shared.json {
            output::say(&format!(
                "Every turn comes out as recorded, up to turn {turn}; digest {}.",
                replay.game().digest()
            ))?;
        }
        replay.reproduce_crash();
    }
    let launch = Launch::new(Options::new(Seed::from(0)), Opening::Watch(file));
    match &args.cast {
        Some(path) => {
            let trouble = cast::export(
                content,
                Launch { is_unattended: true, ..launch },
                standing.map(Score::who),
                path,
            )?;
            match trouble {
                Some(cause) => Err(fail(&format!("{cause}, so the cast stops there"))),
                None => Ok(()),
            }
        }
        None if !is_watched => Ok(()),
        None if terminal::is_available() => play::in_terminal(content, launch),
        None => Err(fail("watching needs a terminal; without one, use --verify or --cast")),
    }
}

/// While a run lasts, its film lies beside its recording.
fn read_with_film(path: &Path) -> Result<Vec<u8>, Failure> {
    let (file, film) = (play::read_run_file(path)?, path.with_extension("film"));
    if path.extension().is_some_and(|it| it == "replay") && film.is_file() {
        Ok(with_film(file, &play::read_run_file(&film)?))
    } else {
        Ok(file)
    }
}

fn has_film(file: &[u8]) -> bool {
    let mut film = Film::default();
    film.add_lines(&text::decode_lossy(file));
    film.frame_count() > 0
}
