//! One seed's run: how it ended, and its recording if it needs one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use serde::Serialize;

use super::census::Census;
use super::session::{Limits, Session};
use super::{BotKind, SimArgs};
use crate::app::film_of;
use crate::auto::Bot;
use crate::base::{Digest, Seed};
use crate::cli::Failure;
use crate::content::{Content, EndingId, TalentId, WreckId};
use crate::game::{Game, Outcome};

/// A bot that means to win is called stuck sooner than it would starve.
const PURPOSEFUL: Limits = Limits { in_all: 1_000_000, without_progress: 1_500 };
const AIMLESS: Limits = Limits { in_all: 100_000, without_progress: 100_000 };

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Died,
    Stuck,
}

/// What `--json` prints.
#[derive(Serialize)]
pub struct Summary {
    seed: Seed,
    class: String,
    pub outcome: Ending,
    pub depth: i32,
    pub turns: u32,
    pub killer: Option<String>,
    digest: Digest,
    commands: BTreeMap<&'static str, u32>,
    kills: u32,
    weapon: Option<String>,
    /// In the order in which they were taken.
    pub talents: Vec<TalentId>,
    ending: Option<EndingId>,
    /// The ships that it went aboard.
    boarded: Vec<WreckId>,
}

pub struct Run {
    pub summary: Summary,
    /// The name of the region in which it ended.
    pub region: String,
    pub census: Census,
    /// Why it did not finish, and where its recording is.
    pub fault: Option<String>,
}

pub fn play(
    content: &Arc<Content>,
    args: &SimArgs,
    seed: &Seed,
    new_bot: impl Fn() -> Box<dyn Bot>,
) -> Result<Run, Failure> {
    let attempt = |limits, is_recorded| {
        let game = Game::new(Arc::clone(content), &args.options(seed))
            .map_err(|error| Failure::Input(format!("seed {seed}: {error}")))?;
        Ok::<_, Failure>(Session::play(game, &mut *new_bot(), limits, is_recorded))
    };
    let limits = if args.bot == BotKind::Random { AIMLESS } else { PURPOSEFUL };
    let mut session = attempt(limits, args.record.is_some())?;
    let has_panicked = session.has_panicked;
    let mut recording = session.recording.take();
    if has_panicked {
        // A panic leaves a turn half done, so the run is reported as it stood before.
        session = attempt(Limits { in_all: session.commands, ..limits }, false)?;
    }
    let summary = Summary::of(&session);
    let has_failed = summary.outcome == Ending::Stuck;
    if has_failed && recording.is_none() {
        // Recording is slow, and the same seed plays the same way again.
        recording = attempt(limits, true)?.recording;
    }
    let view = session.game.view();
    let mut fault = None;
    if let Some(recording) = recording {
        let folder = args.record.clone().unwrap_or_else(env::temp_dir);
        let film = film_of(recording.text().as_bytes(), content).map_err(Failure::Input)?;
        let text = recording.text().to_owned() + &film;
        let file = write(&folder, &summary.file_name(args.bot), &text)?;
        if has_failed {
            let what = if has_panicked { "panicked" } else { "is stuck" };
            fault = Some(format!(
                "seed {seed} {what} on depth {}, turn {}; its recording is {}",
                view.depth(),
                view.turn(),
                file.display()
            ));
        }
    }
    Ok(Run { summary, region: view.region().name.clone(), census: session.census, fault })
}

/// Writes by a rename, so that a link which someone has left in a shared folder is never written through.
fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf, Failure> {
    let path = folder.join(name);
    let written = fs::create_dir_all(folder).and_then(|()| {
        let file = tempfile::NamedTempFile::new_in(folder)?;
        fs::write(&file, text)?;
        Ok(file.persist(&path)?)
    });
    written.map_err(|error| Failure::of_file(&path, error))?;
    Ok(path)
}

impl Summary {
    fn of(Session { game, tally, .. }: &Session) -> Self {
        let view = game.view();
        Self {
            seed: view.setup().seed.clone(),
            class: view.setup().class.to_string(),
            outcome: match view.outcome() {
                Outcome::Won => Ending::Won,
                Outcome::Died => Ending::Died,
                Outcome::Playing => Ending::Stuck,
            },
            depth: view.deepest(),
            turns: view.turn(),
            killer: view.killer(),
            digest: game.digest(),
            commands: tally.clone(),
            kills: view.kills(),
            ending: view.ending().map(|ending| ending.id.clone()),
            boarded: view
                .ships()
                .iter()
                .filter(|it| it.is_boarded)
                .map(|it| it.def.id.clone())
                .collect(),
            talents: view.talents().into_iter().map(|talent| talent.id.clone()).collect(),
            weapon: game.true_weapon().map(|id| id.to_string()),
        }
    }

    /// A seed may be any word, and so is not trusted as part of a path.
    fn file_name(&self, bot: BotKind) -> String {
        let name = format!("{bot:?}-{}-{}", self.class, self.seed).to_lowercase();
        name.replace(|c: char| !c.is_alphanumeric(), "-") + ".replay"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Command, View};

    struct Fragile;

    impl Bot for Fragile {
        fn choose(&mut self, view: &View) -> Command {
            assert!(view.turn() < 4, "the bot broke");
            Command::Wait
        }
    }

    #[test]
    fn a_panic_is_reported_as_the_run_stood_and_leaves_a_recording() {
        let folder = tempfile::tempdir().unwrap();
        let args = SimArgs {
            seeds: "1".parse().unwrap(),
            bot: BotKind::Careful,
            without: None,
            talents: Vec::new(),
            board: Vec::new(),
            class: None,
            ancestry: None,
            depth: None,
            level: None,
            short: false,
            omens: Vec::new(),
            record: Some(folder.path().into()),
        };
        let run =
            play(&Content::embedded(), &args, &Seed::from(1), || Box::new(Fragile)).ok().unwrap();
        assert!(run.summary.outcome == Ending::Stuck && run.summary.turns == 4);
        let file = folder.path().join("careful-fighter-1.replay");
        assert!(run.fault.unwrap().ends_with(&format!(
            "panicked on depth 0, turn 4; its recording is {}",
            file.display()
        )));
        assert!(fs::read_to_string(file).unwrap().starts_with("shipfall recording"));
    }
}
