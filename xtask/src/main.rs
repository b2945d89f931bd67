//! Chores for people who work on Shipfall: `cargo xtask`.

mod rex;
mod web;

use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
cargo xtask rex          convert each rex_assets/*.txt to the .xp file beside it
cargo xtask rex --check  fail if an .xp file differs from its source
cargo xtask web          build the browser version in dist/
cargo xtask web --serve  build it, and serve it on localhost";

type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../rex_assets");
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["rex"] => rex::convert_all(&assets, rex::Mode::Write),
        ["rex", "--check"] => rex::convert_all(&assets, rex::Mode::Check),
        ["web"] => web::build(&[]),
        ["web", "--serve"] => web::build(&["--serve"]),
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
