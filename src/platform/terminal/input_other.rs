//! Keys on Windows, where the console reports events rather than bytes.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::{Input, key_events};

/// There are none to watch: Ctrl-C arrives as a key, and a resize as an event.
pub fn watch_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}

pub fn watch_keys(inputs: Sender<Input>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let input = match event {
                Event::Key(event) => key_events::translate(event).map(Input::Key),
                Event::Mouse(event) => key_events::translate_mouse(event).map(Input::Key),
                Event::Resize(..) => Some(Input::Repaint),
                _ => None,
            };
            input.map_or(Ok(()), |input| inputs.send(input))?;
        }
        inputs.send(Input::End)
    });
}
