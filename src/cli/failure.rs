//! How a command fails, and the exit code for each way.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::output;

pub enum Failure {
    /// A wrong call: exit 2.
    Usage(String),
    /// The input is at fault, or a check failed: exit 1.
    Input(String),
    /// Whoever was reading the output has had enough, which is no fault of ours.
    ClosedPipe,
}

impl Failure {
    pub fn of_file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        let (message, code) = match self {
            Self::Usage(message) => (message, 2),
            Self::Input(message) => (message, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        for line in message.lines() {
            output::complain(&format!("error: {line}"));
        }
        ExitCode::from(code)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Input(error.to_string()),
        }
    }
}
