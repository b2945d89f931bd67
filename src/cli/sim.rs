//! `sim`: a bot plays whole games.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::batch::Seeds;
use super::{Failure, Shared, output};
use crate::auto::{Bot, RandomBot};
use crate::base::{Digest, Seed};
use crate::content::Content;
use crate::game::{Game, Options, Outcome};

/// A bot that has neither won nor died after this many commands is stuck.
const MOST_COMMANDS: u32 = 100_000;

#[derive(Args)]
pub struct SimArgs {
    /// The seeds to play, both ends included
    #[arg(long, value_name = "A..B")]
    seeds: Seeds,
    #[arg(long, value_enum, default_value = "random", ignore_case = true)]
    bot: BotKind,
    /// The class to play [default: fighter]
    #[arg(long, value_name = "C")]
    class: Option<String>,
    /// Start each run at this depth, as practice
    #[arg(long, value_name = "D")]
    depth: Option<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
enum BotKind {
    /// Any command at all: a soak test
    Random,
}

#[derive(Serialize)]
struct Played {
    seed: Seed,
    class: String,
    outcome: &'static str,
    depth: i32,
    turns: u32,
    killer: Option<String>,
    digest: Digest,
}

pub fn run(args: &SimArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    args.options(&Seed::from(0)).resolve(&content).map_err(|e| Failure::Usage(e.to_string()))?;
    let mut summary = Summary::default();
    args.seeds.run(
        |seed| play(&content, args, seed),
        |played| {
            summary.add(&played);
            if shared.json { Ok(output::json(&played)?) } else { Ok(()) }
        },
    )?;
    if shared.json { Ok(()) } else { Ok(summary.print()?) }
}

impl SimArgs {
    fn options(&self, seed: &Seed) -> Options {
        Options { class: self.class.clone(), depth: self.depth, ..Options::new(seed.clone()) }
    }
}

fn play(content: &Arc<Content>, args: &SimArgs, seed: &Seed) -> Result<Played, Failure> {
    let mut game = Game::new(Arc::clone(content), &args.options(seed))
        .map_err(|error| Failure::Input(format!("seed {seed}: {error}")))?;
    let mut bot: Box<dyn Bot> = match args.bot {
        BotKind::Random => Box::new(RandomBot::new(seed)),
    };
    for _ in 0..MOST_COMMANDS {
        let command = bot.choose(&game.view());
        if game.apply(command).is_ok() && game.view().outcome() != Outcome::Playing {
            break;
        }
    }
    let view = game.view();
    Ok(Played {
        seed: seed.clone(),
        class: view.setup().class.to_string(),
        outcome: match view.outcome() {
            Outcome::Won => "won",
            Outcome::Died => "died",
            Outcome::Playing => "stuck",
        },
        depth: view.deepest(),
        turns: view.turn(),
        killer: view.killer(),
        digest: game.digest(),
    })
}

#[derive(Default)]
struct Summary {
    runs: u64,
    turns: u64,
    outcomes: BTreeMap<&'static str, u64>,
    deaths_by_depth: BTreeMap<i32, u64>,
    killers: BTreeMap<String, u64>,
}

impl Summary {
    fn add(&mut self, played: &Played) {
        self.runs += 1;
        self.turns += u64::from(played.turns);
        *self.outcomes.entry(played.outcome).or_default() += 1;
        if let Some(killer) = &played.killer {
            *self.deaths_by_depth.entry(played.depth).or_default() += 1;
            *self.killers.entry(killer.clone()).or_default() += 1;
        }
    }

    fn print(&self) -> io::Result<()> {
        let row = |name: String, count: u64| {
            [name, count.to_string(), format!("{:.1}%", 100.0 * count as f64 / self.runs as f64)]
        };
        output::say(&format!("Runs: {}. Turns: {}.\n", self.runs, self.turns))?;
        let outcome = |name: &str| row(name.into(), self.outcomes.get(name).copied().unwrap_or(0));
        output::table(["Outcome", "Runs", "Share"], ["won", "died", "stuck"].map(outcome))?;
        output::say("")?;
        let depths =
            self.deaths_by_depth.iter().map(|(depth, &count)| row(depth.to_string(), count));
        output::table(["Deepest", "Deaths", "Share"], depths)?;
        output::say("")?;
        let mut killers: Vec<_> = self.killers.iter().collect();
        killers.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        output::table(
            ["Killer", "Deaths", "Share"],
            killers.into_iter().map(|(name, &n)| row(name.clone(), n)),
        )
    }
}
