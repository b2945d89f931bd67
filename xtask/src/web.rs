//! Hands over to the `site` package, once it is known that the wait for it will not be wasted.

use std::path::Path;
use std::process::Command;

use crate::Failure;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(options: &[&str]) -> Result<(), Failure> {
    require_target()?;
    let mut site = Command::new(env!("CARGO"));
    site.args(["run", "--package", "site", "--"]).args(options);
    if site.status()?.success() { Ok(()) } else { Err("the site was not built".into()) }
}

fn require_target() -> Result<(), Failure> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let folder = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    if Path::new(String::from_utf8(folder)?.trim()).is_dir() {
        return Ok(());
    }
    Err(format!("Rust's wasm target is missing. Add it with:\n\n    rustup target add {TARGET}")
        .into())
}
