//! Playing in a terminal.

#[cfg(any(unix, test))]
mod decode;
#[cfg(any(not(unix), test))]
mod key_events;
mod mode;
mod presenter;

#[cfg_attr(unix, path = "input_unix.rs")]
#[cfg_attr(not(unix), path = "input_other.rs")]
mod input;

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use crate::app::App;
use crate::base::Size;
use crate::ui::Key;
use mode::GameMode;
use presenter::Presenter;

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
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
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
    let result = run(app);
    app.close();
    result
}

fn run(app: &mut App) -> io::Result<()> {
    let (sender, inputs) = mpsc::channel();
    input::watch_signals(sender.clone())?;
    let mode = GameMode::enter()?;
    input::watch_keys(sender);
    let mut presenter = Presenter::default();
    let mut frames = 0..0;
    while app.farewell().is_none() {
        let frame = frames.next();
        presenter.present(app.draw_frame(frame), &mut io::stdout().lock())?;
        let first =
            if frame.is_some() { inputs.recv_timeout(FRAME).ok() } else { inputs.recv().ok() };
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
                }
                Input::End => app.close(),
            }
        }
    }
    drop(mode);
    Ok(())
}
