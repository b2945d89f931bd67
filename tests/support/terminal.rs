//! The real program in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::{Home, PROGRAM};
use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

const USUAL: [(&str, &str); 3] =
    [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")];

pub struct Terminal {
    pty: PtyPair,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_before: String,
    /// Everything that has been read.
    pub bytes: Vec<u8>,
}

impl Terminal {
    pub fn start(home: &Home, arguments: &str) -> Self {
        Self::start_in(&[], home, arguments)
    }

    pub fn start_in(environment: &[(&str, &str)], home: &Home, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
        command.cwd(home.0.path());
        command.env_clear();
        command.env("SHIPFALL_HOME", home.data());
        for (name, value) in USUAL.iter().chain(environment) {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 65_536];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            pty,
            child,
            keyboard,
            output,
            emulator: vt100::Parser::new(24, 80, 0),
            modes_before,
            bytes: Vec::new(),
        }
    }

    pub fn playing(home: &Home) -> Self {
        let mut terminal = Self::start(home, "--seed 1 --class fighter");
        terminal.expect("? help");
        terminal
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, cols);
        self.pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn rows(&self) -> Vec<String> {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1).map(|row| row.trim_end().to_owned()).collect()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "never saw {what}\n{}", self.rows().join("\n"));
            let bytes = self.output.recv_timeout(Duration::from_millis(10)).unwrap_or_default();
            self.emulator.process(&bytes);
            self.bytes.extend(bytes);
        }
        self
    }

    /// Takes in all that has been written, until there is a pause.
    pub fn drain(&mut self) -> &mut Self {
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(5)) {
            self.emulator.process(&bytes);
            self.bytes.extend(bytes);
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        self.until(words, |terminal| terminal.rows().iter().any(|row| row.contains(words)))
    }

    /// Waits for the very screen that `script` prints with these arguments.
    #[track_caller]
    pub fn expect_script(&mut self, home: &Home, arguments: &str) -> &mut Self {
        let printed = String::from_utf8(home.run(&format!("script {arguments}")).stdout).unwrap();
        self.until(&printed, |terminal| terminal.rows() == printed.lines().collect::<Vec<_>>())
    }

    #[track_caller]
    pub fn expect_restored(&mut self) -> &mut Self {
        self.until("the terminal restored", |terminal| {
            let screen = terminal.emulator.screen();
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && format!("{:?}", terminal.pty.master.get_termios()) == terminal.modes_before
        })
    }

    #[track_caller]
    pub fn expect_exit(&mut self) {
        assert!(self.expect_restored().child.wait().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}
