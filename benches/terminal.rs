//! `cargo bench --bench terminal`: what the real program costs in an 80×24 true-colour terminal, saving included.

mod linux;
#[path = "../tests/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::Duration;

use support::Home;
use support::terminal::Terminal;

const SEEDS: u32 = 10;
const KEYS: u32 = 100;
/// So long after a key, its frame is drawn and the processor's caches have cooled, as in play.
const PAUSE: Duration = Duration::from_millis(12);

#[derive(Default)]
struct Costs {
    launches: Vec<f64>,
    steps: Vec<f64>,
    bytes: Vec<f64>,
    peaks: Vec<f64>,
    idles: Vec<f64>,
}

fn turn_shown(terminal: &Terminal) -> Option<u32> {
    terminal
        .rows()
        .iter()
        .find_map(|row| row.split_once("Turn ")?.1.split(' ').next()?.parse().ok())
}

/// A random walk, of which only the keys that take a turn are counted.
fn walk(seed: u32, costs: &mut Costs) {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &format!("--seed {seed} --class fighter --depth 2"));
    let process = terminal.expect("? help").child.process_id().expect("it is running");
    let cpu = || linux::cpu_milliseconds(process);
    sleep(PAUSE);
    costs.launches.push(cpu());
    for key in 0..KEYS {
        let turn = turn_shown(&terminal);
        let written = terminal.bytes.len();
        let before = cpu();
        terminal.send(
            ["h", "j", "k", "l"][((key + seed).pow(2).wrapping_mul(0x9e37_79b9) >> 30) as usize],
        );
        sleep(PAUSE);
        if turn_shown(terminal.drain()) > turn {
            costs.steps.push(cpu() - before);
            costs.bytes.push((terminal.bytes.len() - written) as f64);
        }
    }
    sleep(Duration::from_secs(1));
    let before = cpu();
    sleep(Duration::from_secs(1));
    costs.idles.push(cpu() - before);
    if let Some(peak) = linux::mebibytes(process, "VmHWM:") {
        costs.peaks.push(peak);
    }
}

fn main() {
    let mut costs = Costs::default();
    for seed in 1..=SEEDS {
        walk(seed, &mut costs);
    }
    let Costs { launches, steps, bytes, peaks, idles } = costs;
    for (what, samples) in [
        ("CPU to the first map, ms", launches),
        ("CPU per step, ms", steps),
        ("Bytes per step", bytes),
        ("Peak memory, MiB", peaks),
        ("CPU in an idle second, ms", idles),
    ] {
        println!(
            "{what}: {:.2}, the mean of {}",
            samples.iter().sum::<f64>() / samples.len() as f64,
            samples.len()
        );
    }
}
