//! Runs whose every roll is pinned, so that no rule changes by accident.
//!
//! A change of rules, raws or bots that is meant will change the snapshot. A refactoring must not.

use rayon::prelude::*;

use crate::auto::{Bot, CarefulBot, RandomBot, RecklessBot};
use crate::base::{Fingerprint, Seed};
use crate::content::Content;
use crate::game::{Game, Options, Outcome};

const CLASSES: [&str; 5] = ["fighter", "rogue", "wizard", "pilot", "villager"];
const COMMANDS: usize = 500;

fn play(depth: u8, name: &str) -> String {
    let (seed, class) = (Seed::from(100 + u64::from(depth)), CLASSES[usize::from(depth) % 5]);
    let mut bot: Box<dyn Bot> = match name {
        "careful" => Box::new(CarefulBot::default()),
        "reckless" => Box::new(RecklessBot::default()),
        _ => Box::new(RandomBot::new(&seed)),
    };
    let options = Options { class: Some(class.into()), depth: Some(depth), ..Options::new(seed) };
    let mut game = Game::new(Content::embedded(), &options).unwrap();
    let mut history = Fingerprint::default();
    for _ in 0..COMMANDS {
        if game.view().outcome() == Outcome::Playing {
            let command = bot.choose(&game.view());
            _ = game.apply(command);
            history = history.and(game.checksum());
        }
    }
    let view = game.view();
    let end = view.killer().map_or("alive".into(), |killer| format!("killed by {killer}"));
    format!(
        "{name} {class} from depth {depth}: turn {}, depth {}, {} kills, {end}; {history:?}",
        view.turn(),
        view.depth(),
        view.kills()
    )
}

#[test]
fn seeded_runs_go_as_they_did() {
    let bots = ["careful", "reckless", "random"];
    let runs: Vec<_> =
        bots.iter().flat_map(|bot| (0..=12).map(move |depth| (depth, bot))).collect();
    let lines: Vec<String> = runs.into_par_iter().map(|(depth, bot)| play(depth, bot)).collect();
    insta::assert_snapshot!(lines.join("\n"));
}
