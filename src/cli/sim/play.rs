//! One game, played to its end or until it is plain that it has none.

use std::sync::Arc;

use serde::Serialize;

use super::census::Census;
use super::{BotKind, SimArgs};
use crate::base::{Digest, Seed};
use crate::cli::Failure;
use crate::content::Content;
use crate::game::{Game, Outcome, View};

/// No run takes more commands than this, even if a mod lets it gain experience for ever.
const MOST_COMMANDS: u32 = 1_000_000;
/// A bot that means to win is stuck after this many commands without progress. That is sooner than it would starve.
const PATIENCE: u32 = 1_500;
/// The random bot means nothing by what it does.
const RANDOM_PATIENCE: u32 = 100_000;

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
}

pub struct Run {
    pub summary: Summary,
    /// The name of the region in which it ended.
    pub region: String,
    pub census: Census,
    /// Why it did not finish, and where its recording is.
    pub fault: Option<String>,
}

pub fn play(content: &Arc<Content>, args: &SimArgs, seed: &Seed) -> Result<Run, Failure> {
    let mut game = Game::new(Arc::clone(content), &args.options(seed))
        .map_err(|error| Failure::Input(format!("seed {seed}: {error}")))?;
    let (mut bot, mut census) = (args.bot(seed), Census::at_start(&game.view()));
    let patience = if args.bot == BotKind::Random { RANDOM_PATIENCE } else { PATIENCE };
    let (mut best, mut idle) = (progress(&game.view()), 0);
    for _ in 0..MOST_COMMANDS {
        let command = bot.choose(&game.view());
        let deed = Census::deed(&game, command);
        if game.apply(command).is_ok() {
            census.extend(deed);
        }
        let (view, was) = (game.view(), best);
        best = best.max(progress(&view));
        idle = if best > was { 0 } else { idle + 1 };
        if view.outcome() != Outcome::Playing || idle > patience {
            break;
        }
    }
    let view = game.view();
    census.note_meetings(&view);
    let outcome = match view.outcome() {
        Outcome::Won => Ending::Won,
        Outcome::Died => Ending::Died,
        Outcome::Playing => Ending::Stuck,
    };
    let summary = Summary {
        seed: seed.clone(),
        class: view.setup().class.to_string(),
        outcome,
        depth: view.deepest(),
        turns: view.turn(),
        killer: view.killer(),
        digest: game.digest(),
    };
    let fault =
        (outcome == Ending::Stuck).then(|| format!("seed {seed}: stuck on depth {}", view.depth()));
    Ok(Run { summary, region: view.region().name.clone(), census, fault })
}

/// It rises with each cell seen for the first time, and never falls.
fn progress(view: &View) -> (usize, (i32, i32)) {
    (view.timeline().len(), view.experience())
}
