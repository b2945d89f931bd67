//! `cargo bench --bench saves`: the save of a run that has been through all twelve depths.

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::Write;
use std::time::Instant;

use support::Home;

const SAVE: &[u8] = include_bytes!("../tests/frozen/1/escape.save");
const SAMPLES: usize = 21;

/// Milliseconds to load and to encode, and the bytes that it comes to, by the game's own report.
fn timed(home: &Home) -> Vec<f64> {
    let report = String::from_utf8(home.run("saves --time").stderr).expect("it is text");
    let figures = report.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
    figures.map(|figure| figure / 1000.0).collect()
}

/// As the game writes it: once as the earlier save and once as the new one, each synced and renamed.
fn write(home: &Home) -> std::io::Result<f64> {
    let start = Instant::now();
    for name in ["earlier", "new"] {
        let mut file = tempfile::NamedTempFile::new_in(home.0.path())?;
        file.write_all(SAVE)?;
        file.as_file().sync_all()?;
        file.persist(home.0.path().join(name))?;
    }
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn main() {
    let home = Home::new();
    home.write("data/saves/run.save", SAVE);
    let sample = |_| [timed(&home), vec![write(&home).expect("it is written")]].concat();
    let samples: Vec<Vec<f64>> = (0..SAMPLES).map(sample).collect();
    let [load, encode, kilobytes, write] = [0, 1, 2, 3].map(|column| {
        let mut figures: Vec<f64> = samples.iter().map(|sample| sample[column]).collect();
        figures.sort_by(f64::total_cmp);
        figures[SAMPLES / 2]
    });
    println!(
        "{kilobytes:.0} KB; loaded in {load:.1} ms; encoded in {encode:.1} ms, and written in {write:.1} ms more"
    );
}
