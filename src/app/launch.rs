//! How the application is to begin, as a command line or a link asks.

use super::RunName;
use crate::content::Content;
use crate::game::Options;
use crate::ui::settings::{Change, Setting};
use crate::ui::{Capabilities, Key, Settings};

/// How the program was asked to begin.
pub struct Launch {
    pub options: Options,
    /// False if the seed was made up, in which case each new game gets another.
    pub keeps_seed: bool,
    pub opening: Opening,
    /// Settings for this sitting only.
    pub flags: Vec<Change>,
    /// What the platform can show.
    pub capabilities: Capabilities,
    /// Those that the platform keeps for itself.
    pub kept_keys: &'static [Key],
    /// As `2030-01-31`, where there is a clock.
    pub today: Option<String>,
    /// Nobody is at the keys, so a replay offers none.
    pub is_unattended: bool,
    /// False in a browser, where leaving a run goes to the title screen.
    pub can_quit: bool,
    /// False for a terminal that can only print lines.
    pub can_draw: bool,
}

#[derive(Clone, PartialEq)]
pub enum Opening {
    Title,
    NewGame,
    /// The latest run.
    Continue,
    Resume(RunName),
    /// A save from elsewhere to play, or a recording to watch.
    Open(Vec<u8>),
    /// A recording, or the one inside a save. Leaving it closes the application.
    Watch(Vec<u8>),
}

impl Launch {
    /// With no flags and no clock, in full colour.
    pub fn new(options: Options, opening: Opening) -> Self {
        Self {
            options,
            keeps_seed: true,
            opening,
            flags: Vec::new(),
            capabilities: Capabilities::ALL,
            kept_keys: &[],
            today: None,
            is_unattended: false,
            can_quit: true,
            can_draw: true,
        }
    }

    /// Checks the play options. With no `opening`, a class starts a game at once. `settings` are by name.
    pub fn asked_for(
        content: &Content,
        options: Options,
        opening: Option<Opening>,
        settings: [(&str, Option<String>); 4],
    ) -> Result<Self, String> {
        options.resolve(content).map_err(|error| error.to_string())?;
        let mut flags = Vec::new();
        for (name, value) in settings {
            let Some(value) = value else { continue };
            let change = Change::Set(Setting::named(name)?, value);
            // A bad value is reported now, as a mistake in the command line.
            Settings::default().apply(&change)?;
            flags.push(change);
        }
        let usual = if options.class.is_some() { Opening::NewGame } else { Opening::Title };
        Ok(Self { flags, ..Self::new(options, opening.unwrap_or(usual)) })
    }
}
