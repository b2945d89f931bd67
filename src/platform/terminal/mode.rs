//! Taking over the terminal, and always giving it back.

use std::sync::Once;
use std::{io, panic};

use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

/// Raw mode and the alternate screen, for as long as this lives.
pub struct GameMode(());

impl GameMode {
    pub fn enter() -> io::Result<Self> {
        // Dropping would restore it too, but only after the message had gone to the wrong screen.
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        let mode = Self(());
        take_over()?;
        Ok(mode)
    }

    #[cfg(unix)]
    pub fn leave_while(&self, away: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        give_back();
        away()?;
        take_over()
    }
}

impl Drop for GameMode {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)
}

/// Errors are ignored: the terminal may be gone, and there is nobody left to tell.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), ResetColor, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::GameMode;

    /// Runs itself again inside a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_and_can_be_read() {
        if std::env::var_os("PANIC_IN_GAME_MODE").is_some() {
            let _mode = GameMode::enter().unwrap();
            panic!("the hull gave way");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env("PANIC_IN_GAME_MODE", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let mut terminal = vt100::Parser::new(60, 200, 0);
        terminal.process(&output);
        assert!(output.windows(8).any(|bytes| bytes == b"\x1b[?1049h"));
        assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
        assert!(terminal.screen().contents().contains("the hull gave way"));
        assert_eq!(pty.master.get_termios(), cooked);
    }
}
