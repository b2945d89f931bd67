//! A line of text that is being typed.

use super::Line;
use crate::base::text;
use crate::ui::{Key, theme};

#[derive(Default)]
pub struct Field {
    pub text: String,
}

impl Field {
    /// True if the key was one that types or rubs out.
    pub fn press(&mut self, key: Key, longest: usize) -> bool {
        match key {
            Key::Backspace => _ = self.text.pop(),
            Key::Char(c) if self.text.chars().count() < longest && !text::is_unprintable(c) => {
                self.text.push(c)
            }
            Key::Char(_) => {}
            _ => return false,
        }
        true
    }

    pub fn line(&self) -> Line {
        Line::of(&self.text, theme::KEY).symbol("_", "", theme::KEY)
    }
}
