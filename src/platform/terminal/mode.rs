//! Taking over the terminal, and always giving it back.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

// This is "bracketed paste". On Windows, crossterm's reader would give the marks as keys.
const MARK_PASTES: &str = if cfg!(unix) { "\x1b[?2004h" } else { "" };
const STOP_MARKING_PASTES: &str = if cfg!(unix) { "\x1b[?2004l" } else { "" };

/// Whether the screen has been taken over as well as the keys. The panic hook needs to know.
static HAS_SCREEN: AtomicBool = AtomicBool::new(false);

/// Raw mode, and for anything but a screen reader the alternate screen, for as long as this lives.
pub struct GameMode {
    is_full_screen: bool,
    has_mouse: bool,
}

impl GameMode {
    pub fn enter(is_full_screen: bool) -> io::Result<Self> {
        // Dropping would restore it too, but only after the message had gone to the wrong screen.
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        let mode = Self { is_full_screen, has_mouse: false };
        mode.take_over()?;
        Ok(mode)
    }

    pub fn want_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, is_wanted), is_wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    #[cfg(unix)]
    pub fn leave_while(&mut self, away: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        give_back();
        self.has_mouse = false;
        away()?;
        self.take_over()
    }

    fn take_over(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        HAS_SCREEN.store(self.is_full_screen, Ordering::Relaxed);
        if self.is_full_screen {
            execute!(
                io::stdout(),
                EnterAlternateScreen,
                DisableLineWrap,
                cursor::Hide,
                Print(MARK_PASTES)
            )
        } else {
            Ok(())
        }
    }
}

impl Drop for GameMode {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: the terminal may be gone, and there is nobody left to tell.
fn give_back() {
    if HAS_SCREEN.swap(false, Ordering::Relaxed) {
        _ = execute!(io::stdout(), DisableMouseCapture);
        _ = execute!(
            io::stdout(),
            Print(STOP_MARKING_PASTES),
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
    }
    _ = terminal::disable_raw_mode();
}
