//! `cargo bench --bench levels`: how long generation takes, by the `micros` of `map --json`.
//!
//! The slowest of many different levels matters as much as the median, which a benchmark that
//! repeats one input would not show.

use std::process::Command;

/// In milliseconds, for each seed. Each is the quickest of three runs, to shed the machine's noise.
fn times(arguments: &str) -> Vec<f64> {
    let run = || -> Vec<f64> {
        let mut map = Command::new(env!("CARGO_BIN_EXE_shipfall"));
        map.args(["map", "--json"]).args(arguments.split(' ')).env("RAYON_NUM_THREADS", "1");
        let output = map.output().expect("shipfall runs");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let levels =
            serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        levels.filter_map(|level| Some(level.ok()?["micros"].as_f64()? / 1_000.0)).collect()
    };
    (1..3).fold(run(), |best, _| {
        best.iter().zip(run()).map(|(best, again)| again.min(*best)).collect()
    })
}

/// Prints a row, and returns the median.
fn report(what: &str, mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{what:<24} {:>5} levels   median {median:>7.2} ms   worst {worst:>7.2} ms",
        times.len()
    );
    median
}

fn main() {
    report(
        "depths 0 to 12",
        (0..=12).flat_map(|depth| times(&format!("--depth {depth} --seeds 1..100"))).collect(),
    );
    let small = report("labyrinth, 300 rooms", times("--chain labyrinth --rooms 300 --seeds 1..9"));
    let large =
        report("labyrinth, 3,000 rooms", times("--chain labyrinth --rooms 3000 --seeds 1..3"));
    println!("3,000 rooms cost {:.1} times 300", large / small);
    report("island, 513x513", times("--chain island --size 513x513 --seeds 1..9"));
}
