//! Chores for people who work on Shipfall: `cargo xtask`.

mod rex;

use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
cargo xtask rex          convert each rex_assets/*.txt to the .xp file beside it
cargo xtask rex --check  fail if an .xp file differs from its source";

type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../rex_assets");
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["rex"] => rex::convert_all(&assets, rex::Mode::Write),
        ["rex", "--check"] => rex::convert_all(&assets, rex::Mode::Check),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
