//! Exploring, over many generated levels. `SHIPFALL_LEVELS` says how many.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::options;
use super::pilot::CHAMPION;
use crate::auto::{self, Activity, Errand, Pickup, Stop};
use crate::content::Content;
use crate::game::{Command, Game, Tone};

/// Explores, fighting whatever gets in the way, and gives the stop that nothing would get past.
fn explore(game: &mut Game) -> Stop {
    const MOST_ROUNDS: u32 = 3_000;
    const PATIENCE: u32 = 60;
    let (level, mut idle_rounds) = (game.view().level_id(), 0);
    for round in 0.. {
        let mut activity = Activity::new(Errand::Explore, Pickup::default(), &game.view());
        let (start, mut visits) = (game.view().turn(), BTreeMap::new());
        let stop = loop {
            let (next, health) = (activity.next(&game.view()), game.view().hero().health);
            let command = match next {
                Ok(command) => command,
                Err(stop) => break stop,
            };
            if let Command::Move(way) = command {
                let (view, here) = (game.view(), game.view().position());
                assert!(view.hazard(here + way).is_none(), "it stepped into harm");
                let count: &mut u32 = visits.entry((here, here + way)).or_default();
                *count += 1;
                assert!(*count < 12, "it paces at {here:?}");
            }
            if game.apply(command).is_err() {
                break Stop::Blocked;
            }
            let is_hurt = game.view().hero().health < health;
            assert!(
                !is_hurt || Activity::next(&mut activity, &game.view()).is_err(),
                "it went on under fire"
            );
            if is_hurt {
                break Stop::Hurt;
            }
        };
        let view = game.view();
        let is_logged = |tones: &[Tone]| {
            view.messages().any(|message| view.is_fresh(message) && tones.contains(&message.tone))
        };
        let has_reason = match stop {
            Stop::News => is_logged(&[Tone::Warning, Tone::Bad]),
            Stop::Find => is_logged(&[Tone::Plain]),
            _ => !stop.to_string().is_empty() && stop != Stop::TooLong,
        };
        assert!(has_reason, "{stop:?}");
        idle_rounds = if view.turn() == start { idle_rounds + 1 } else { 0 };
        if matches!(stop, Stop::Explored | Stop::ExploredLaden)
            || view.level_id() != level
            || idle_rounds > PATIENCE
            || round == MOST_ROUNDS
        {
            return stop;
        }
        let answer = auto::fight(&view, None).unwrap_or(Command::Wait);
        drop(view);
        // A step is refused while a net or a vine holds, and only time loosens those.
        if idle_rounds > 0 && game.apply(answer).is_err() {
            _ = game.apply(Command::Wait);
        }
    }
    unreachable!()
}

#[test]
fn exploring_ends_or_says_why_and_never_paces_or_takes_a_known_harm() {
    let count: u64 = std::env::var("SHIPFALL_LEVELS").map_or(26, |count| count.parse().unwrap());
    let content = Content::with_json(&[&CHAMPION.replace(
        r#""stats""#,
        r#""triggers": [{ "on": "turn", "at": "owner", "effects": [{ "nourish": 1 }] }], "stats""#,
    )]);
    let ending = |seed: u64| {
        let mut game = Game::new(content.clone(), &options(seed, Some((seed % 13) as u8))).unwrap();
        format!("{:?}", explore(&mut game)).split('(').next().unwrap().to_owned()
    };
    let mut tally: BTreeMap<String, Vec<u64>> = BTreeMap::new();
    (0..count)
        .into_par_iter()
        .map(|seed| (ending(seed), seed))
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|(stop, seed)| tally.entry(stop).or_default().push(seed));
    tally
        .iter()
        .for_each(|(stop, seeds)| println!("{:>5} {stop}, as on seed {}", seeds.len(), seeds[0]));
    let finished = tally
        .iter()
        .filter(|(stop, _)| stop.starts_with("Explored"))
        .map(|(_, seeds)| seeds.len() as u64)
        .sum::<u64>();
    assert!(finished * 100 >= count * 85);
}
