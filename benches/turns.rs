//! `cargo bench --bench turns`: the cost of a turn on a crowded level, on average and at worst.
//!
//! The level is an 80×44 cave with 15 fixed lights. The player walks about with a lamp, and four
//! creatures carry lights. All the creatures are awake: two factions at war with each other and
//! with the player, half of them archers. Nobody can be killed, so the crowd never thins.

use std::time::Instant;

use serde_json::{Value, json};
use shipfall::Direction::*;
use shipfall::{Command, Content, Game, Options, Seed};

const SEEDS: u64 = 10;
const TURNS: usize = 300;

fn creature(id: &str, faction: &str, is_archer: bool, light: Value) -> Value {
    let shot = json!({ "verb": "shoot", "cooldown": 2, "power": { "shape": { "bolt": 8 }, "colour": "#ffffff",
        "effects": [{ "shot": { "verb": "hit", "dice": 1 } }] } });
    json!({ "id": id, "name": id, "description": "", "glyph": "x", "colour": "#ffffff", "level": 1, "health": 100_000,
        "sleeps": 0, "faction": faction, "grants": { "light": light }, "attacks": [{ "verb": "hit", "dice": 1 }],
        "abilities": if is_archer { vec![shot] } else { vec![] } })
}

fn raws(creatures: u32) -> Value {
    // In a great crowd, a few find no room.
    let others = creatures - 4 + creatures / 50;
    let lamp = json!({ "colour": "#80c0ff", "radius": 5 });
    json!({
        "classes": [{ "id": "fighter", "name": "fighter", "description": "", "grants": { "stats": { "health": 500, "constitution": 500, "healing": 500, "defence": 20 } } }],
        "creatures": [
            creature("a", "delvers", true, Value::Null), creature("b", "delvers", false, Value::Null),
            creature("c", "dead", true, Value::Null), creature("d", "dead", false, Value::Null), creature("e", "dead", false, lamp),
        ],
        "drop_tables": [
            { "id": "crowd", "entries": [{ "creature": "a" }, { "creature": "b" }, { "creature": "c" }, { "creature": "d" }] },
            { "id": "bearers", "entries": [{ "creature": "e" }] },
        ],
        "regions": [{ "id": "tide_caves", "name": "cave", "colour": "#ffffff", "spawns": "crowd", "palette": {
            "wall": "cave_wall", "floor": "cave_floor", "corridor": "cave_floor", "bridge": "bridge", "door": "door",
            "secret_door": "secret_door", "light": "glow_pool", "pillar": "stalagmite", "growth": "weed", "hazard": "urchins" } }],
        "chains": [{ "id": "crowded", "size": "80x44", "builder": { "cellular": { "open": 52, "rounds": 4 } }, "steps": [
            { "connect": { "extra": 0 } }, { "scatter": { "terrain": "glow_pool", "count": [15, 15], "on": "floor" } },
            { "start": "any" }, "exits", { "spawn": { "by": "region", "share": 100 } },
        ] }],
        "levels": [{ "id": "depth_01", "depth": 1, "region": "tide_caves", "chains": [{ "chain": "crowded" }],
            "exits": [{ "terrain": "stairs_down", "to": "depth_02" }], "spawns": [others, others],
            "guaranteed": ["bearers", "bearers", "bearers", "bearers"] }],
    })
}

/// Milliseconds for each turn of one walk, which changes direction whenever it is blocked.
fn walk(content: &std::sync::Arc<Content>, seed: u64) -> Vec<f64> {
    let mut options = Options::new(Seed::from(seed));
    options.depth = Some(1);
    let mut game = Game::new(content.clone(), &options).expect("the level builds");
    let mut ways = [North, SouthEast, West, NorthEast, South, NorthWest, East, SouthWest]
        .into_iter()
        .cycle()
        .peekable();
    let mut times = Vec::new();
    while times.len() < TURNS {
        let (from, start) = (game.view().position(), Instant::now());
        let result = game.apply(Command::Move(*ways.peek().expect("it cycles")));
        times.extend(result.is_ok().then(|| start.elapsed().as_secs_f64() * 1_000.0));
        assert_eq!(game.view().outcome(), shipfall::Outcome::Playing);
        ways.next_if(|_| game.view().position() == from);
    }
    times
}

fn population(raws: &std::path::Path) -> usize {
    let mut map = std::process::Command::new(env!("CARGO_BIN_EXE_shipfall"));
    let output = map
        .args(["map", "--json", "--depth", "1", "--seed", "0", "--mod"])
        .arg(raws)
        .output()
        .expect("shipfall runs");
    let level: Value = serde_json::from_slice(&output.stdout).expect("a level");
    level["creatures"].as_array().map_or(0, Vec::len)
}

/// Prints a row, and returns the mean. Each turn is the quickest of three runs, to shed the machine's noise.
fn report(creatures: u32) -> f64 {
    let file = tempfile::Builder::new().suffix(".json").tempfile().expect("a temporary file");
    serde_json::to_writer(&file, &raws(creatures)).expect("the mod is written");
    assert!(population(file.path()) >= creatures as usize);
    let content = Content::with_mods(&[file.path()]).unwrap_or_else(|faults| panic!("{faults}"));
    let run = || (0..SEEDS).flat_map(|seed| walk(&content, seed));
    let times: Vec<f64> = (1..3).fold(run().collect(), |best: Vec<f64>, _| {
        best.iter().zip(run()).map(|(best, again)| again.min(*best)).collect()
    });
    let (mean, worst) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!(
        "{creatures:>3} creatures, {} turns: mean {mean:.3} ms, worst {worst:.3} ms",
        times.len()
    );
    mean
}

fn main() {
    let [few, many] = [30, 300].map(report);
    println!("300 take {:.1} times as long as 30", many / few);
}
