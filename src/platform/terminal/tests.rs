//! A panic in the middle of a game.

use std::io::{self, Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::app::{App, Document, Launch, Opening, RunLock, RunName, Storage};
use crate::base::{Seed, Size};
use crate::content::Content;
use crate::game::Options;
use crate::platform::disk::Disk;

/// The disk, except that giving the first hint panics.
struct Trapped(Disk);

impl Storage for Trapped {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>> {
        self.0.fetch(document)
    }

    fn replace(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        assert!(*document != Document::Hints, "the hull gave way");
        self.0.replace(document, bytes)
    }

    fn append(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        self.0.append(document, bytes)
    }

    fn remove(&mut self, document: &Document) -> io::Result<()> {
        self.0.remove(document)
    }

    fn all_runs(&self) -> io::Result<Vec<RunName>> {
        self.0.all_runs()
    }

    fn claim(&mut self, run: &RunName) -> io::Result<RunLock> {
        self.0.claim(run)
    }

    fn unused_name(&self) -> RunName {
        "doomed".parse().unwrap()
    }

    fn address(&self, document: &Document) -> String {
        self.0.address(document)
    }
}

/// Runs itself again inside a pseudo-terminal, and panics there.
#[test]
fn a_panic_gives_the_terminal_back_and_says_where_the_recording_is() {
    if std::env::var_os("PANIC_IN_GAME").is_some() {
        let launch = Launch::new(Options::new(Seed::from(1)), Opening::NewGame);
        let mut app = App::new(
            Content::embedded(),
            Box::new(Trapped(Disk::find().unwrap())),
            launch,
            Size::new(80, 24),
        )
        .unwrap();
        return super::play(&mut app).unwrap();
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let home = tempfile::tempdir().unwrap();
    let cooked = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env("PANIC_IN_GAME", "1");
    command.env("RUST_BACKTRACE", "0");
    command.env("SHIPFALL_HOME", home.path());
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut keyboard = pty.master.take_writer().unwrap();
    keyboard.write_all(b"....\n").unwrap();
    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());

    let mut terminal = vt100::Parser::new(60, 200, 0);
    terminal.process(&output);
    let screen = terminal.screen();
    let recording = home.path().join("recordings/doomed.replay");
    assert!(output.windows(8).any(|bytes| bytes == b"\x1b[?1049h"));
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert!(
        screen.contents().contains("the hull gave way")
            && screen.contents().contains(recording.to_str().unwrap())
    );
    assert!(std::fs::read_to_string(recording).unwrap().lines().any(|line| line.starts_with("5 ")));
    assert_eq!(pty.master.get_termios(), cooked);
}
