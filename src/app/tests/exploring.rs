//! Exploring, over many generated levels. `SHIPFALL_LEVELS` says how many.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::pilot::CHAMPION;
use super::{options, staging};
use crate::auto::{self, Activity, Errand, Pickup, Stop};
use crate::base::Direction;
use crate::content::{Content, EffectDef};
use crate::game::tests::scene::Scene;
use crate::game::{Command, CreatureView, Game, Tone, View};

const PATIENCE: u32 = 60;

/// Carries out one errand, and checks each of its steps and its reason for stopping.
fn carry_out(game: &mut Game, errand: Errand) -> Stop {
    let mut activity = Activity::new(errand, Pickup::default(), &game.view());
    let mut visits = BTreeMap::new();
    let stop = loop {
        let health = game.view().hero().health;
        let command = match activity.next(&game.view()) {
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
        if game.view().hero().health < health {
            assert!(activity.next(&game.view()).is_err(), "it went on under fire");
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
        Stop::Arrived => true,
        _ => !stop.to_string().is_empty() && stop != Stop::TooLong,
    };
    assert!(has_reason, "{stop:?}");
    stop
}

/// What a player with nothing to fear does about a stop: fights, or takes the step that was refused.
fn answer(view: &View, stop: &Stop, idle_rounds: u32) -> Command {
    let keeps_to_the_level = |way: Direction| {
        let effects = view.hazard(view.position() + way).map(|hazard| hazard.effects);
        view.forecast(Command::Move(way)).is_ok()
            && !effects.unwrap_or_default().iter().any(|effect| matches!(effect, EffectDef::Fall))
    };
    let is_safe = |&way: &Direction| {
        let next = view.position() + way;
        view.can_cross(next) && view.hazard(next).is_none() && !view.threatened().contains(&next)
    };
    let step_out = || {
        let any_way = Direction::ALL[idle_rounds as usize % 8];
        Command::Move(Direction::ALL.into_iter().find(is_safe).unwrap_or(any_way))
    };
    match *stop {
        Stop::InReach(_, way) | Stop::InTheWay(_, way) if keeps_to_the_level(way) => {
            Command::Move(way)
        }
        // Bad air may never clear, and so is walked out of.
        Stop::Unsafe(_) | Stop::Threatened => step_out(),
        // Tab will not fight in it, so a foe at hand is struck by name.
        _ if auto::underfoot(view).is_some() => {
            let beside =
                view.foes().into_iter().filter(|foe| foe.at.steps_to(view.position()) == 1);
            let weakest = beside.min_by_key(|foe| foe.health);
            let way = weakest.and_then(|foe| view.position().direction_to(foe.at));
            way.map_or_else(step_out, Command::Attack)
        }
        // A summoner's brood never ends, so the summoner comes first.
        _ => {
            // One that is lost from sight on the way to it would have the player pace.
            let summoner = if idle_rounds < PATIENCE / 2 {
                view.foes().into_iter().find(summons).map(|foe| foe.at)
            } else {
                None
            };
            // A sleeper that lies between is left alone unless it is asked for by name.
            let mut targets =
                [summoner, None].into_iter().chain(view.foes().into_iter().map(|foe| Some(foe.at)));
            targets.find_map(|only| auto::fight(view, only).ok()).unwrap_or(Command::Wait)
        }
    }
}

fn summons(foe: &CreatureView) -> bool {
    let mut effects = foe.def.abilities.iter().flat_map(|ability| &ability.power.effects);
    effects.any(|effect| matches!(effect, EffectDef::Summon(_)))
}

/// Explores, dealing with whatever gets in the way, and gives the stop that nothing would get past.
fn explore(game: &mut Game) -> Stop {
    const MOST_ROUNDS: u32 = 3_000;
    let (mut rounds, mut idle_rounds) = (0, 0);
    loop {
        let start = game.view().turn();
        let mut stop = carry_out(game, Errand::Explore);
        if let Stop::Beyond { at, .. } = stop {
            stop = carry_out(game, Errand::GoTo(at));
        }
        rounds += 1;
        idle_rounds = if game.view().turn() == start { idle_rounds + 1 } else { 0 };
        if matches!(stop, Stop::Explored | Stop::ExploredLaden)
            || idle_rounds > PATIENCE
            || rounds == MOST_ROUNDS
        {
            return stop;
        }
        let has_summoner = game.view().foes().iter().any(summons);
        if idle_rounds > 0 || has_summoner || matches!(stop, Stop::InReach(..) | Stop::InTheWay(..))
        {
            let command = answer(&game.view(), &stop, idle_rounds);
            // A step is refused while a net or a vine holds, and only time loosens those.
            if game.apply(command).is_err() {
                _ = game.apply(Command::Wait);
            }
        }
    }
}

#[test]
fn exploring_ends_or_says_why_and_never_paces_or_takes_a_known_harm() {
    let count: u64 = std::env::var("SHIPFALL_LEVELS").map_or(26, |count| count.parse().unwrap());
    let content = Content::with_json(&[&CHAMPION.replace(
        r#""stats""#,
        r#""triggers": [{ "on": "turn", "at": "owner", "effects": [{ "nourish": 1 }] }], "stats""#,
    )]);
    let unfinished = |seed: u64| {
        let mut game = Game::new(content.clone(), &options(seed, Some((seed % 13) as u8))).unwrap();
        match explore(&mut game) {
            Stop::Explored | Stop::ExploredLaden => None,
            stop => {
                let tab = auto::fight(&game.view(), None);
                let screen = staging(Scene { game }).text();
                Some(format!("seed {seed}: {stop:?}, and Tab: {tab:?}\n{screen}"))
            }
        }
    };
    let unfinished: Vec<String> = (0..count).into_par_iter().filter_map(unfinished).collect();
    println!("{} of {count} unfinished\n{}", unfinished.len(), unfinished.join("\n"));
    assert!(unfinished.len() as u64 * 100 <= count);
}
