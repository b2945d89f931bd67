//! Keys and signals on Unix, each from a thread that sleeps until there is something to send.

use std::io::{self, Read};
use std::sync::mpsc::Sender;
use std::thread;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{Input, decode};

pub fn watch_signals(inputs: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGWINCH, SIGCONT, SIGTSTP, SIGTERM, SIGINT, SIGHUP, SIGQUIT])?;
    let meaning = |signal| match signal {
        SIGWINCH | SIGCONT => Input::Repaint,
        SIGTSTP => Input::Suspend,
        _ => Input::End,
    };
    thread::spawn(move || signals.forever().try_for_each(|signal| inputs.send(meaning(signal))));
    Ok(())
}

pub fn watch_keys(inputs: Sender<Input>) {
    thread::spawn(move || {
        let (mut buffer, mut waiting) = ([0; 1024], Vec::new());
        while let Ok(length @ 1..) = io::stdin().read(&mut buffer) {
            waiting.extend(&buffer[..length]);
            let may_continue = length == buffer.len();
            for key in decode::drain_keys(&mut waiting, may_continue) {
                inputs.send(Input::Key(key))?;
            }
        }
        inputs.send(Input::End)
    });
}

/// Does what Ctrl-Z does outside raw mode, so that a script that started us stops too.
pub fn ask_to_suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub fn stop_until_continued() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
