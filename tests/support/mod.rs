//! The real program, with a home folder of its own.

#![allow(dead_code, reason = "each test file compiles this, and uses its own part of it")]

#[cfg(unix)]
pub mod terminal;

use std::path::PathBuf;
use std::process::Output;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_shipfall");

pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Where `SHIPFALL_HOME` points. It does not exist until the game makes it.
    pub fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// The arguments are split at spaces.
    pub fn run(&self, arguments: &str) -> Output {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("SHIPFALL_HOME", self.data()).output().unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, code: i32, words: &str) {
        let output = self.run(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(code) && message.contains(words),
            "{arguments}: {message}"
        );
    }

    /// The lines that a successful `--json` run prints.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Vec<Value> {
        let output = self.run(&format!("{arguments} --json"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout).unwrap();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
