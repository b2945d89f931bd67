//! Playing in a terminal.

mod capabilities;
#[cfg(unix)]
mod decode;
#[cfg(any(not(unix), test))]
mod key_events;
mod mode;
mod pen;
mod presenter;
#[cfg(unix)]
mod probe;
#[cfg(unix)]
mod sequences;
#[cfg(all(test, unix))]
mod tests;

#[cfg_attr(unix, path = "input_unix.rs")]
#[cfg_attr(not(unix), path = "input_other.rs")]
mod input;

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use crate::app::{App, PAUSE_BEFORE_SAVING};
use crate::base::{Size, text};
use crate::ui::{Key, Mouse};
pub use capabilities::capabilities;
use input::Inputs;
use mode::GameMode;
pub use pen::Pen;
pub use presenter::Presenter;

const FRAME: Duration = Duration::from_millis(22);

/// What wakes the game. Between these it sleeps, and so uses no CPU while idle.
#[derive(Debug, PartialEq)]
enum Input {
    Key(Key),
    Paste(String),
    /// The terminal's answer to the probe.
    #[cfg(unix)]
    Cursor(crate::base::Pos),
    /// The window was resized, or something else may have drawn on it.
    Repaint,
    #[cfg(unix)]
    Suspend,
    /// A signal to end, or the terminal is gone.
    End,
}

pub fn is_available() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the terminal can only print lines.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// This is the test for terminals that do not mark a paste. Nobody types several words between one read and the next.
fn looks_pasted(read: &[u8]) -> bool {
    const LEAST_DIFFERENT_LETTERS: usize = 8;
    let letters: BTreeSet<&u8> = read.iter().filter(|&&byte| byte > b' ').collect();
    !read.contains(&0x1b) && read.contains(&b' ') && letters.len() >= LEAST_DIFFERENT_LETTERS
}

/// A terminal that does not say is taken to be the classic size.
pub fn window_size() -> Size {
    let side = |cells: u16| i32::from(cells).min(Size::LONGEST_SIDE);
    let size = crossterm::terminal::size().ok();
    size.and_then(|(width, height)| Size::checked(side(width), side(height)))
        .unwrap_or(Size::new(80, 24))
}

/// Runs until the application closes. However this returns, the run has been offered a save.
pub fn play(app: &mut App) -> io::Result<()> {
    let result = panic::catch_unwind(AssertUnwindSafe(|| run(app))).unwrap_or_else(|panic| {
        if let Some(recording) = app.note_panic() {
            let advice = "Shipfall has crashed. No turn is lost: `shipfall --continue` goes on.\nTo report it, send this recording:";
            _ = writeln!(io::stderr(), "{advice} {}", text::printable(&recording));
        }
        panic::resume_unwind(panic)
    });
    app.close();
    result
}

fn run(app: &mut App) -> io::Result<()> {
    // A screen reader is sent no escape codes at all.
    let is_full_screen = !app.is_spoken();
    let mut inputs = Inputs::new(is_full_screen)?;
    let mut mode = GameMode::enter(is_full_screen)?;
    #[cfg(not(unix))]
    inputs.watch_keys();
    #[cfg(unix)]
    if is_full_screen && !app.display().is_ascii {
        probe::ask(&mut io::stdout())?;
    }
    let mut presenter = Presenter::default();
    let mut frames = 0..0;
    let mut last_tick = Instant::now();
    let mut saves_at = None;
    speak(app)?;
    while app.farewell().is_none() {
        let mut next_frame_at = None;
        if is_full_screen {
            let frame = frames.next();
            let display = app.display();
            mode.want_mouse(app.settings().mouse)?;
            presenter.present(app.draw_frame(frame), display, &mut io::stdout().lock())?;
            if frame.is_some() {
                next_frame_at = Some(Instant::now() + FRAME);
            }
        }
        let ticks_at = app.next_tick().map(|pause| last_tick + pause);
        // Every key that is waiting is handled before the next frame, so drawing never lags input.
        for input in inputs.wait([next_frame_at, ticks_at, saves_at].into_iter().flatten().min()) {
            match input {
                #[cfg(unix)]
                Input::Key(Key::Ctrl('z')) => input::ask_to_suspend()?,
                #[cfg(unix)]
                Input::Suspend => {
                    app.save();
                    mode.leave_while(input::stop_until_continued)?;
                }
                #[cfg(unix)]
                Input::Cursor(cursor) if probe::shows_misfit(cursor) => {
                    app.learn_glyphs_do_not_fit()
                }
                #[cfg(unix)]
                Input::Cursor(_) => {}
                Input::Repaint | Input::Key(Key::Ctrl('l')) => {
                    app.resize(window_size());
                    presenter = Presenter::default();
                }
                Input::Key(key) => {
                    app.press(key);
                    frames = 0..app.frame_count();
                    speak(app)?;
                    if !matches!(key, Key::Mouse(Mouse::Hover, _)) && app.is_save_due() {
                        saves_at = Some(Instant::now() + PAUSE_BEFORE_SAVING);
                    }
                }
                Input::Paste(text) => {
                    app.paste(&text);
                    speak(app)?;
                }
                Input::End => app.close(),
            }
        }
        if saves_at.is_some_and(|due| due <= Instant::now()) {
            saves_at = None;
            if app.farewell().is_none() {
                app.save();
            }
        }
        if app.next_tick().is_some_and(|pause| last_tick.elapsed() >= pause) {
            last_tick = Instant::now();
            app.tick();
            speak(app)?;
        }
    }
    drop(mode);
    Ok(())
}

/// Writes plain lines, with no escape code. Outside screen-reader mode there are none.
fn speak(app: &mut App) -> io::Result<()> {
    let mut terminal = io::stdout().lock();
    for line in app.speak() {
        write!(terminal, "{}\r\n", text::printable(&line))?;
    }
    terminal.flush()
}
