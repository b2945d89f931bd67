//! `replay`: watches a recording, checks it, or exports it.

use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;
use serde::Serialize;

use super::{Failure, Shared, cast, output, play};
use crate::app::{Launch, Opening};
use crate::base::{Digest, Seed};
use crate::game::Options;
use crate::platform::terminal;
use crate::record::{Divergence, Replay, Score, Transcript};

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
    let file = play::read_run_file(&args.file)?;
    let fail = |cause: &str| Failure::Input(format!("{}: {cause}", args.file.display()));
    let transcript = Transcript::read(&file).map(Rc::new);
    let started = transcript.clone().and_then(|transcript| {
        Replay::start(transcript, &content).map_err(|cause| format!("it cannot be run: {cause}"))
    });
    let is_watched = !args.verify && args.cast.is_none();
    let will_be_shown = is_watched && started.is_ok() && terminal::is_available();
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
    let mut replay = match started {
        Ok(replay) => replay,
        Err(cause) => return report(0, None, Some(&cause)),
    };
    if args.verify {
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
            cast::export(
                content,
                Launch { is_unattended: true, ..launch },
                standing.map(Score::who),
                path,
            )?;
            replay.verify().map_err(|cause| fail(&format!("{cause}, so the cast stops there")))
        }
        None if !is_watched => Ok(()),
        None if terminal::is_available() => play::in_terminal(content, launch),
        None => Err(fail("watching needs a terminal; without one, use --verify or --cast")),
    }
}
