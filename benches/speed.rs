//! `cargo bench`. `docs/performance.md` says what each benchmark measures.

use divan::Bencher;
use shipfall::{Command, Content, Direction, Game, Options, Seed};

fn main() {
    divan::main();
}

fn game(depth: u8) -> Game {
    let mut options = Options::new(Seed::from(1));
    options.depth = Some(depth);
    Game::new(Content::embedded(), &options).expect("the base game starts")
}

#[divan::bench]
fn load_the_raws() {
    Content::with_mods(&[] as &[&str]).expect("the base game loads");
}

/// Two turns: a step and a step back, with all that the level's creatures do in them.
#[divan::bench(args = [1, 5, 8, 11])]
fn two_turns(bencher: Bencher, depth: u8) {
    bencher.with_inputs(|| game(depth)).bench_local_refs(|game| {
        [Direction::East, Direction::West].map(|way| game.apply(Command::Move(way)))
    });
}

#[divan::bench]
fn digest(bencher: Bencher) {
    let game = game(5);
    bencher.bench_local(|| game.digest());
}
