//! A line of text that is being typed.

use super::Line;
use crate::base::text;
use crate::ui::{Key, theme};

#[derive(Default)]
pub struct Field {
    pub text: String,
}

impl Field {
    /// Whether the key is one that types or deletes.
    pub fn takes(key: Key) -> bool {
        matches!(key, Key::Char(_) | Key::Backspace)
    }

    pub fn press(&mut self, key: Key, longest: usize) {
        match key {
            Key::Backspace => {
                self.text.pop();
            }
            Key::Char(c) if self.text.chars().count() < longest && !text::is_unprintable(c) => {
                self.text.push(c)
            }
            _ => {}
        }
    }

    pub fn line(&self) -> Line {
        Line::of(&self.text, theme::KEY).symbol("_", "", theme::KEY)
    }
}
