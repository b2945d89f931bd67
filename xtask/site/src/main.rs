//! Builds the browser's site in `dist/`, and serves it. `cargo xtask web` runs this.

mod assemble;
mod compile;
mod serve;

use std::path::Path;
use std::process::ExitCode;

type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    if let Err(error) = run(std::env::args().any(|argument| argument == "--serve")) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(serves: bool) -> Result<(), Failure> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no workspace")?;
    let dist = root.join("dist");
    assemble::write_site(&root.join("web"), compile::game(root)?, &dist)?;
    eprintln!("The site is in {}", dist.display());
    if serves { serve::forever(&dist) } else { Ok(()) }
}
