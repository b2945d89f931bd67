//! All that a screen needs from outside the game.

use super::{Preferences, Storage};
use crate::base::Size;
use crate::game::View;
use crate::ui::{Context, Input, Medium};

pub struct Host {
    pub window: Size,
    pub input: Input,
    pub storage: Box<dyn Storage>,
    pub preferences: Preferences,
    /// As `2030-01-31`, where there is a clock.
    pub today: Option<String>,
    pub is_unattended: bool,
    pub can_quit: bool,
}

impl Host {
    pub fn context<'a>(&'a self, view: &'a View<'a>) -> Context<'a> {
        Context { view, medium: self.medium() }
    }

    pub fn medium(&self) -> Medium<'_> {
        Medium {
            window: self.window,
            settings: &self.preferences.settings,
            display: self.preferences.display(),
            input: self.input,
        }
    }
}
