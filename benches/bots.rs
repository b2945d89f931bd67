//! `cargo bench --bench bots`: how fast `sim` plays on one core, and whether its memory grows.

mod linux;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Nothing kills or starves it, and it is slow enough for the random bot's commands to last 100,000 turns.
const IMMORTAL: &str = r#"{ "classes": [{ "id": "fighter", "name": "immortal", "description": "",
  "grants": { "stats": { "constitution": 500, "healing": 500, "defence": 20, "speed": -10 },
    "triggers": [{ "on": "turn", "at": "owner", "effects": [{ "nourish": 9 }, { "heal": 99 }] }] } }] }"#;

fn report(what: &str, arguments: &[&str]) {
    let (start, mut sim) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_shipfall")));
    sim.args(["sim", "--json", "--no-installed-mods"])
        .args(arguments)
        .env("RAYON_NUM_THREADS", "1");
    let sim = sim.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("shipfall runs");
    let sample = || {
        std::thread::sleep(Duration::from_millis(20));
        linux::mebibytes(sim.id(), "VmRSS:")
    };
    let (sizes, seconds) =
        (std::iter::from_fn(sample).collect::<Vec<_>>(), start.elapsed().as_secs_f64());
    let printed = sim.wait_with_output().expect("it ends").stdout;
    let runs = serde_json::Deserializer::from_slice(&printed).into_iter::<Value>().flatten();
    let turns: f64 = runs.filter_map(|run| run["turns"].as_f64()).sum();
    let quarters: Vec<String> =
        (1..=4).map(|part| format!("{:.1}", sizes[(sizes.len() - 1) * part / 4])).collect();
    println!(
        "{what}: {turns} turns, {:.0} a second; MiB after each quarter: {}",
        turns / seconds,
        quarters.join(", ")
    );
}

fn main() {
    for class in ["fighter", "wizard"] {
        report(
            &format!("careful {class}, 20 runs"),
            &["--seeds", "10001..10020", "--class", class],
        );
    }
    let file = tempfile::Builder::new().suffix(".json").tempfile().expect("a temporary file");
    std::fs::write(&file, IMMORTAL).expect("the mod is written");
    let path = file.path().to_string_lossy();
    report(
        "random, one long run",
        &["--seeds", "1", "--bot", "random", "--depth", "5", "--mod", &path],
    );
}
