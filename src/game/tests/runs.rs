//! What must hold over whole runs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use crate::auto::{Bot, RandomBot};
use crate::base::Seed;
use crate::content::{Content, ModChoice};
use crate::game::ops::WorldWrite;
use crate::game::state::WorldRead;
use crate::game::state::{Health, Position};
use crate::game::{Command, Game, Options, Outcome};
use crate::record::{Recording, Resumed, Save, Transcript};

/// Tough enough to last, so that a random bot meets more than its first monster.
fn sturdy_game(seed: u64, depth: u8) -> (Game, RandomBot) {
    let options = Options { depth: Some(depth), ..Options::new(Seed::from(seed)) };
    let game = Game::new(Content::embedded(), &options).unwrap();
    game.world.put(game.world.player(), Health::full(3_000));
    (game, RandomBot::new(&options.seed))
}

#[test]
fn reloading_after_every_command_equals_never_reloading() {
    for depth in [0, 2, 5, 9, 11] {
        let ((mut steady, mut bot), (mut reloaded, _)) =
            (sturdy_game(7, depth), sturdy_game(7, depth));
        for count in 0..400 {
            let command = bot.choose(&steady.view());
            assert_eq!(steady.apply(command), reloaded.apply(command));
            let bytes = Save::encode(&reloaded, Default::default(), &Default::default());
            reloaded = Save::decode(&Content::embedded(), &bytes).unwrap().game;
            assert_eq!(steady.digest(), reloaded.digest(), "depth {depth}, command {count}");
            // One checksum has been kept up from changes, and the other worked out afresh.
            assert_eq!(steady.checksum(), reloaded.checksum(), "depth {depth}, command {count}");
        }
    }
}

/// `SHIPFALL_RELOADS` sets how many commands; a run that ends is followed by another.
#[test]
fn reloading_changes_nothing_in_a_careful_run() {
    let mut left = std::env::var("SHIPFALL_RELOADS").map_or(500, |count| count.parse().unwrap());
    for (seed, class) in (1..).zip(["pilot", "wizard", "rogue", "fighter"].iter().cycle()) {
        let options = Options { class: Some(class.to_string()), ..Options::new(Seed::from(seed)) };
        let [mut steady, mut reloaded] =
            [(); 2].map(|()| Game::new(Content::embedded(), &options).unwrap());
        let mut bot = crate::auto::CarefulBot::default();
        while steady.view().outcome() == Outcome::Playing {
            let command = bot.choose(&reloaded.view());
            assert_eq!(steady.apply(command), reloaded.apply(command));
            let bytes = Save::encode(&reloaded, Default::default(), &Default::default());
            reloaded = Save::decode(&Content::embedded(), &bytes).unwrap().game;
            assert_eq!(
                steady.digest(),
                reloaded.digest(),
                "seed {seed}, turn {}",
                steady.view().turn()
            );
            left -= 1;
            if left == 0 {
                return;
            }
        }
    }
}

#[test]
fn a_refusal_changes_nothing_and_any_other_command_does() {
    let (mut game, mut bot) = sturdy_game(3, 4);
    for _ in 0..1_000 {
        let (before, command) = (game.digest(), bot.choose(&game.view()));
        assert_eq!(game.apply(command).is_err(), game.digest() == before, "{command:?}");
    }
}

#[test]
fn every_creature_stands_alone_on_open_ground() {
    for depth in 0..=12 {
        let (mut game, mut bot) = sturdy_game(depth.into(), depth);
        for _ in 0..1_000 {
            let command = bot.choose(&game.view());
            _ = game.apply(command);
            let world = &game.world;
            if game.view().outcome() == Outcome::Playing {
                for creature in world.all_with::<Health>() {
                    let Position(pos) = world.get(creature).unwrap();
                    assert!(world.level().is_open(pos) && world.creature_at(pos) == Some(creature));
                }
            }
        }
    }
}

#[test]
fn the_digest_ignores_the_name_and_not_the_seed() {
    let digest = |seed: u64, name: &str| {
        let options = Options { name: Some(name.into()), ..Options::new(Seed::from(seed)) };
        Game::new(Arc::clone(&Content::embedded()), &options).unwrap().digest()
    };
    assert_eq!(digest(1, "Ada"), digest(1, "Zed"));
    assert_ne!(digest(1, "Ada"), digest(2, "Ada"));
}

#[test]
fn a_command_that_panics_is_in_the_recording_but_not_in_the_resumed_run() {
    let mut game = Game::new(Content::embedded(), &Options::new(Seed::from(1))).unwrap();
    let mut recording = Recording::begin(&game);
    let save = Save::encode(&game, Default::default(), &recording);
    recording.apply(&mut game, Command::Wait).unwrap();
    let digest = game.digest();
    game.world.take::<Position>(game.world.player());
    assert!(
        catch_unwind(AssertUnwindSafe(|| recording.apply(&mut game, Command::Shutter))).is_err()
    );
    recording.note_crash();
    let file = recording.text().as_bytes();
    assert_eq!(Transcript::read(file).unwrap().crash(), Some(Command::Shutter));
    assert_eq!(
        Resumed::from_save(&Content::embedded(), ModChoice::Own, &save, file)
            .unwrap()
            .save
            .game
            .digest(),
        digest
    );
}
