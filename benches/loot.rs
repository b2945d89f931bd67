//! `cargo bench --bench loot`: rolls and exact odds, by what `loot --time` reports.

use std::process::Command;

use serde_json::{Value, json};

const ROLLS: f64 = 2e6;

/// In milliseconds: the quickest of three runs.
fn time(arguments: &str) -> f64 {
    let run = |_| {
        let mut loot = Command::new(env!("CARGO_BIN_EXE_shipfall"));
        let output = loot
            .arg("loot")
            .args(arguments.split(' '))
            .arg("--time")
            .current_dir(env!("CARGO_TARGET_TMPDIR"))
            .output();
        let said =
            String::from_utf8(output.expect("shipfall runs").stderr).expect("it speaks UTF-8");
        said.split(' ').next().and_then(|micros| micros.parse::<f64>().ok()).expect(&said) / 1_000.0
    };
    (0..3).map(run).fold(f64::MAX, f64::min)
}

/// Sixty levels of two tables, each of which leads to both of the next, and at last to all gear.
fn write_ladder() {
    let table = |(side, rung): (char, u32)| {
        let next = |side| json!({ "table": if rung == 59 { "gear".into() } else { format!("{side}{}", rung + 1) } });
        let bonus = if side == 'b' { json!({ "rare": rung % 8 * 100 }) } else { json!({}) };
        json!({ "id": format!("{side}{rung}"), "quality_bonus": bonus, "entries": [next('a'), next('b')] })
    };
    let tables: Vec<Value> =
        (0..60).flat_map(|rung| [('a', rung), ('b', rung)]).map(table).collect();
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/ladder.json");
    std::fs::write(path, json!({ "drop_tables": tables }).to_string())
        .expect("the folder can be written");
}

fn main() {
    for table in ["treasure", "spawns", "gear", "chest"] {
        let rate = ROLLS / time(&format!("roll {table} --depth 6 --count {ROLLS}")) / 1_000.0;
        println!("rolls of {table:<10} {rate:>6.2} million a second");
    }
    for table in ["treasure", "chest", "trader_stock", "practice_kit"] {
        println!("odds of {table:<13} {:>6.2} ms", time(&format!("odds {table} --depth 6")));
    }
    write_ladder();
    println!(
        "odds through 60 shared levels {:>6.2} ms",
        time("odds a0 --depth 6 --mod ladder.json")
    );
}
