//! Playing in a terminal.

#[cfg(any(unix, test))]
mod decode;
#[cfg(any(not(unix), test))]
mod key_events;
mod mode;
mod pen;
mod presenter;
#[cfg(all(test, unix))]
mod tests;

#[cfg_attr(unix, path = "input_unix.rs")]
#[cfg_attr(not(unix), path = "input_other.rs")]
mod input;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::app::App;
use crate::base::{Size, text};
use crate::ui::{Colours, Key};
use mode::GameMode;
pub use presenter::Presenter;

const FRAME: Duration = Duration::from_millis(22);

/// What wakes the game. Between these it sleeps, and so uses no CPU while idle.
enum Input {
    Key(Key),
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

/// It can print lines, and nothing more.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// What the environment says that the terminal can show.
pub fn colours() -> Colours {
    let [no_colour, colour_term, term] =
        ["NO_COLOR", "COLORTERM", "TERM"].map(|name| std::env::var(name).unwrap_or_default());
    match () {
        () if !no_colour.is_empty() || term.starts_with("vt") => Colours::None,
        // Windows sets no TERM, and its console has had true colour for years.
        () if ["truecolor", "24bit"].contains(&colour_term.as_str())
            || term.ends_with("direct")
            || (cfg!(windows) && term.is_empty()) =>
        {
            Colours::Full
        }
        () if term.contains("256") => Colours::Indexed,
        () => Colours::Basic,
    }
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
    let (sender, inputs) = mpsc::channel();
    input::watch_signals(sender.clone())?;
    let mut mode = GameMode::enter(!app.is_spoken())?;
    input::watch_keys(sender);
    let mut presenter = Presenter::default();
    let (mut frames, mut last_tick) = (0..0, Instant::now());
    speak(app)?;
    while app.farewell().is_none() {
        let (frame, display) = (frames.next().filter(|_| !app.is_spoken()), app.display());
        if !app.is_spoken() {
            mode.want_mouse(app.settings().mouse)?;
            presenter.present(app.draw_frame(frame), display, &mut io::stdout().lock())?;
        }
        let until_tick = app.next_tick().map(|pause| pause.saturating_sub(last_tick.elapsed()));
        let first = match frame.map(|_| FRAME).or(until_tick) {
            Some(pause) => inputs.recv_timeout(pause).ok(),
            None => inputs.recv().ok(),
        };
        // Every key that is waiting is handled before the next frame, so drawing never lags input.
        for input in first.into_iter().chain(inputs.try_iter()) {
            match input {
                #[cfg(unix)]
                Input::Key(Key::Ctrl('z')) => input::ask_to_suspend()?,
                #[cfg(unix)]
                Input::Suspend => mode.leave_while(input::stop_until_continued)?,
                Input::Repaint | Input::Key(Key::Ctrl('l')) => {
                    app.resize(window_size());
                    presenter = Presenter::default();
                }
                Input::Key(key) => {
                    app.press(key);
                    frames = 0..app.frame_count();
                    speak(app)?;
                }
                Input::End => app.close(),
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

/// Plain lines, with no escape code. Outside screen-reader mode there are none.
fn speak(app: &mut App) -> io::Result<()> {
    let mut terminal = io::stdout().lock();
    app.speak().iter().try_for_each(|line| write!(terminal, "{}\r\n", text::printable(line)))?;
    terminal.flush()
}
