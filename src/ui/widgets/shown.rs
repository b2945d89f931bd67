//! A page or a prompt as a touch screen is given it. The platform lays it out, and sends back the
//! key of whatever is tapped, so no screen's logic is written twice.

use serde::Serialize;

use super::{Line, Row};
use crate::base::text;
use crate::ui::{Button, Key};

#[derive(Serialize)]
pub struct Shown {
    pub place: Place,
    pub title: Line,
    /// Each with the key that a tap on it stands for.
    pub rows: Vec<(Row, Option<Key>)>,
    pub controls: Vec<Control>,
    /// The row to mark, and to keep in sight.
    pub chosen: Option<usize>,
    pub starts_at_end: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Over the map. A tap outside closes it.
    Sheet,
    /// The same, with its answers set apart.
    Question,
    /// Over everything, so that only its own buttons close it.
    Full,
    /// In place of the buttons, while the map still takes taps.
    Dock,
    /// The same, with the whole level in sight.
    Overview,
    /// Under the title's picture.
    Title,
}

#[derive(Serialize)]
pub struct Control {
    pub label: String,
    /// A cost or a count, to go under the label.
    pub note: String,
    pub key: Key,
    pub is_ready: bool,
}

impl Control {
    pub fn new(label: &str, key: impl Into<Key>) -> Self {
        Self {
            label: text::capitalized(label),
            note: String::new(),
            key: key.into(),
            is_ready: true,
        }
    }

    pub fn ready_if(self, is_ready: bool) -> Self {
        Self { is_ready: self.is_ready && is_ready, ..self }
    }

    pub fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }

    /// One for each hint that names a single key.
    pub fn of_hints(hints: &[(&str, &str)]) -> Vec<Self> {
        let control =
            |&(name, word): &(&str, &str)| Some(Self::new(word, Key::from_name(name).ok()?));
        hints.iter().filter_map(control).collect()
    }
}

impl Shown {
    pub fn new(place: Place, title: Line, rows: &[Row], controls: Vec<Control>) -> Self {
        let mut choices = (0..).map(|index| Button::Choice(index).into());
        let keyed = |row: &Row| (row.clone(), if row.is_choice() { choices.next() } else { None });
        let rows = rows.iter().map(keyed).collect();
        Self { place, title, rows, controls, chosen: None, starts_at_end: false }
    }

    pub fn prompt(words: Line, hints: &[(&str, &str)]) -> Self {
        Self::new(Place::Dock, words, &[], Control::of_hints(hints))
    }

    pub fn placed(self, place: Place) -> Self {
        Self { place, ..self }
    }
}
