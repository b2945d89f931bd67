//! Keys on Windows, where the console reports events rather than bytes.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::{Input, key_events};

pub struct Inputs {
    sender: Sender<Input>,
    arrivals: Receiver<Input>,
}

impl Inputs {
    /// There are no signals to watch: Ctrl-C arrives as a key, and a resize as an event.
    pub fn new(_are_pastes_marked: bool) -> io::Result<Self> {
        let (sender, arrivals) = mpsc::channel();
        Ok(Self { sender, arrivals })
    }

    pub fn watch_keys(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Ok(burst) = read_burst() {
                for input in key_events::gather_paste(burst) {
                    sender.send(input)?;
                }
            }
            sender.send(Input::End)
        });
    }

    /// Sleeps until something comes, and returns all that has. At the deadline it returns nothing.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Vec<Input> {
        let first = match deadline {
            Some(at) => {
                self.arrivals.recv_timeout(at.saturating_duration_since(Instant::now())).ok()
            }
            None => self.arrivals.recv().ok(),
        };
        first.into_iter().chain(self.arrivals.try_iter()).collect()
    }
}

/// The next event, and all that came with it.
fn read_burst() -> io::Result<Vec<Input>> {
    let mut burst = Vec::new();
    loop {
        burst.extend(match event::read()? {
            Event::Key(event) => key_events::translate(event).map(Input::Key),
            Event::Mouse(event) => key_events::translate_mouse(event).map(Input::Key),
            Event::Resize(..) => Some(Input::Repaint),
            _ => None,
        });
        if !event::poll(std::time::Duration::ZERO)? {
            return Ok(burst);
        }
    }
}
