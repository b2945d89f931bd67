//! Keys and signals on Unix. One `poll` waits for both, so a key never has to cross between threads.

use std::io;
use std::os::unix::net::UnixStream;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::decode::Decoder;
use super::{Input, looks_pasted};

pub struct Inputs {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    decoder: Decoder,
    /// When to stop waiting for the rest of a sequence.
    gives_up_at: Option<Instant>,
    /// The terminal has been asked to mark where a paste begins and ends.
    are_pastes_marked: bool,
}

impl Inputs {
    /// Watches for signals at once, so that none can leave the terminal raw.
    pub fn new(are_pastes_marked: bool) -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        let watched = [SIGWINCH, SIGCONT, SIGTSTP, SIGTERM, SIGINT, SIGHUP, SIGQUIT];
        let signals = SignalDelivery::with_pipe(reader, writer, SignalOnly, watched)?;
        Ok(Self { signals, decoder: Decoder::default(), gives_up_at: None, are_pastes_marked })
    }

    /// Sleeps until something comes, and returns all that has. At the deadline it returns nothing.
    /// The terminal must be raw by now.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Vec<Input> {
        let mut inputs = Vec::new();
        while inputs.is_empty() {
            let soonest = [deadline, self.gives_up_at].into_iter().flatten().min();
            match self.sleep_until(soonest) {
                Ok([false, false]) if soonest == deadline => break,
                Ok([false, false]) => {
                    self.decoder.give_up(&mut inputs);
                    self.gives_up_at = None;
                }
                Ok([has_keys, has_signals]) => {
                    if has_keys {
                        self.read_keys(&mut inputs);
                    }
                    if has_signals {
                        inputs.extend(self.signals.pending().map(input_for));
                    }
                }
                // The signal that cut the sleep short is found by the next.
                Err(Errno::INTR) => {}
                Err(_) => inputs.push(Input::End),
            }
        }
        inputs
    }

    /// Whether there are keys to read, and whether there are signals. macOS cannot poll `/dev/tty`,
    /// so this watches standard input.
    fn sleep_until(&self, deadline: Option<Instant>) -> Result<[bool; 2], Errno> {
        let pause = deadline.map(|at| at.saturating_duration_since(Instant::now()));
        let timeout = pause.and_then(|pause| Timespec::try_from(pause).ok());
        let terminal = io::stdin();
        let mut watched = [
            PollFd::new(&terminal, PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
        poll(&mut watched, timeout.as_ref())?;
        Ok(watched.map(|source| !source.revents().is_empty()))
    }

    /// It goes round the standard library's buffer, whose contents `poll` could not see.
    fn read_keys(&mut self, inputs: &mut Vec<Input>) {
        let mut buffer = [0; 4_096];
        let bytes = match rustix::io::read(io::stdin(), &mut buffer) {
            Ok(length @ 1..) => &buffer[..length],
            Err(Errno::INTR | Errno::AGAIN) => return,
            Ok(0) | Err(_) => return inputs.push(Input::End),
        };
        if !self.are_pastes_marked && self.decoder.is_between_keys() && looks_pasted(bytes) {
            inputs.push(Input::Paste(String::from_utf8_lossy(bytes).into_owned()));
        } else {
            self.decoder.feed(bytes, inputs);
            self.gives_up_at = self.decoder.patience().map(|wait| Instant::now() + wait);
        }
    }
}

fn input_for(signal: i32) -> Input {
    match signal {
        SIGWINCH | SIGCONT => Input::Repaint,
        SIGTSTP => Input::Suspend,
        _ => Input::End,
    }
}

/// Does what Ctrl-Z does outside raw mode, so that a script that started us stops too.
pub fn ask_to_suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub fn stop_until_continued() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
