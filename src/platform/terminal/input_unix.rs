//! Keys and signals on Unix, each from a thread that sleeps until there is something to send.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::decode::Decoder;
use super::{Input, looks_pasted, receive};

enum Arrival {
    Bytes(Vec<u8>),
    Other(Input),
}

pub struct Inputs {
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
    decoder: Decoder,
    /// When to stop waiting for the rest of a sequence.
    gives_up_at: Option<Instant>,
    /// The terminal has been asked to mark where a paste begins and ends.
    are_pastes_marked: bool,
}

impl Inputs {
    /// Watches for signals at once, so that none can leave the terminal raw.
    pub fn new(are_pastes_marked: bool) -> io::Result<Self> {
        let (sender, arrivals) = mpsc::channel();
        let mut signals =
            Signals::new([SIGWINCH, SIGCONT, SIGTSTP, SIGTERM, SIGINT, SIGHUP, SIGQUIT])?;
        let for_signals = sender.clone();
        thread::spawn(move || {
            for signal in signals.forever() {
                _ = for_signals.send(Arrival::Other(match signal {
                    SIGWINCH | SIGCONT => Input::Repaint,
                    SIGTSTP => Input::Suspend,
                    _ => Input::End,
                }));
            }
        });
        Ok(Self {
            sender,
            arrivals,
            decoder: Decoder::default(),
            gives_up_at: None,
            are_pastes_marked,
        })
    }

    /// The terminal must be raw by now.
    pub fn watch_keys(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut buffer = [0; 4_096];
            while let Ok(length @ 1..) = io::stdin().read(&mut buffer) {
                sender.send(Arrival::Bytes(buffer[..length].to_vec()))?;
            }
            sender.send(Arrival::Other(Input::End))
        });
    }

    /// Sleeps until something comes, and returns all that has. At the deadline it returns nothing.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Vec<Input> {
        let mut inputs = Vec::new();
        while inputs.is_empty() {
            let soonest = [deadline, self.gives_up_at].into_iter().flatten().min();
            match receive(&self.arrivals, soonest) {
                Some(first) => {
                    self.take_in(first, &mut inputs);
                    while let Ok(next) = self.arrivals.try_recv() {
                        self.take_in(next, &mut inputs);
                    }
                }
                None if soonest == deadline => break,
                None => {
                    self.decoder.give_up(&mut inputs);
                    self.gives_up_at = None;
                }
            }
        }
        inputs
    }

    fn take_in(&mut self, arrival: Arrival, inputs: &mut Vec<Input>) {
        match arrival {
            Arrival::Other(input) => inputs.push(input),
            Arrival::Bytes(bytes)
                if !self.are_pastes_marked
                    && self.decoder.is_between_keys()
                    && looks_pasted(&bytes) =>
            {
                inputs.push(Input::Paste(String::from_utf8_lossy(&bytes).into_owned()));
            }
            Arrival::Bytes(bytes) => {
                self.decoder.feed(&bytes, inputs);
                self.gives_up_at = self.decoder.patience().map(|wait| Instant::now() + wait);
            }
        }
    }
}

/// Does what Ctrl-Z does outside raw mode, so that a script that started us stops too.
pub fn ask_to_suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub fn stop_until_continued() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
