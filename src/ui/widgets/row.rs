//! The rows that a page is made of, as they are drawn and as they are spoken.

use serde::{Deserialize, Serialize};

use super::Line;
use crate::game::Fact;
use crate::ui::{Key, theme};

/// Films keep these for good, so a variant is never renamed or removed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Row {
    Blank,
    Heading(String),
    Text(Line),
    /// A dim line that belongs to the choice above it.
    Aside(String),
    Fact(Fact),
    /// Side by side if both fit, and otherwise the second list after the first.
    Columns(Vec<Line>, Vec<Line>),
    /// Chosen by its key, or by the arrows and Enter.
    Choice(char, Line),
    /// A choice with a figure at its right-hand end.
    Priced(char, Line, Line),
    /// Such a choice with no key.
    Entry(Line, Line),
    /// A label, and then a few things side by side, of which one may be chosen.
    #[serde(skip_deserializing)]
    Tabs(Line, Vec<Tab>),
    #[serde(skip_deserializing)]
    Form(Form),
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Tab {
    pub name: String,
    pub key: Key,
    pub is_chosen: bool,
}

/// A text field, with the words round it.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Form {
    pub label: Line,
    pub text: String,
    pub remark: Line,
    /// Whether what is typed goes here.
    pub is_focused: bool,
    /// The key that has it go here, on a page with more than one field.
    pub focus: Option<Key>,
}

impl Form {
    pub fn labelled(label: &str, text: &str) -> Self {
        let label = Line::of(label, theme::TEXT);
        Self { label, text: text.into(), is_focused: true, ..Self::default() }
    }

    fn line(&self) -> Line {
        let caret = if self.is_focused { "_" } else { "" };
        let typed = Line::of(&self.text, theme::KEY).symbol(caret, "", theme::KEY);
        let line = self.label.clone().then(&typed).then(&self.remark);
        match self.focus {
            Some(key) => line.linked(key),
            None => line,
        }
    }
}

/// The chosen tab is in brackets, and is the only one that is spoken.
fn strip(label: &Line, tabs: &[Tab]) -> Line {
    let mut line = label.clone();
    for Tab { name, key, is_chosen } in tabs {
        let tab = if *is_chosen {
            Line::default().symbol(format!("[{name}] "), &format!(" {name}"), theme::KEY)
        } else {
            Line::default().symbol(format!(" {name}  "), "", theme::DIM)
        };
        line = line.then(&tab.linked(*key));
    }
    line
}

impl Row {
    pub(super) fn is_choice(&self) -> bool {
        matches!(self, Self::Choice(..) | Self::Priced(..) | Self::Entry(..))
    }

    pub(super) fn key(&self) -> Option<char> {
        if let Self::Choice(key, _) | Self::Priced(key, ..) = self { Some(*key) } else { None }
    }

    pub(super) fn speak(&self) -> Vec<String> {
        match self {
            Self::Blank => Vec::new(),
            Self::Heading(words) | Self::Aside(words) => vec![words.clone()],
            Self::Text(line) => vec![line.spoken()],
            Self::Tabs(label, tabs) => vec![strip(label, tabs).spoken()],
            Self::Form(form) => vec![form.line().spoken()],
            Self::Fact(Fact { label, value }) if label.trim().is_empty() => vec![value.clone()],
            Self::Fact(Fact { label, value }) => vec![format!("{label}: {value}")],
            Self::Columns(left, right) => left.iter().chain(right).map(Line::spoken).collect(),
            Self::Choice(key, line) => vec![format!("{key}: {}", line.spoken())],
            Self::Priced(key, line, figure) => {
                vec![format!("{key}: {}, {}", line.spoken(), figure.spoken())]
            }
            Self::Entry(line, figure) => vec![
                format!("{}, {}", line.spoken(), figure.spoken()).trim_end_matches(", ").into(),
            ],
        }
    }

    pub(super) fn place(&self, width: i32, label_width: i32) -> Vec<Line> {
        let keyed = |key: &char| Line::of(format!("{key}  "), theme::KEY);
        let beside = |line: &Line, figure: &Line, width: i32| {
            let room = (width - 1 - figure.width()).max(width / 2);
            line.wrapped(room).swap_remove(0).padded(room + 1).then(figure)
        };
        match self {
            Self::Choice(key, line) => vec![keyed(key).then(line)],
            Self::Priced(key, line, figure) => {
                vec![keyed(key).then(&beside(line, figure, width - 3))]
            }
            Self::Entry(line, figure) => vec![beside(line, figure, width)],
            Self::Blank => vec![Line::default()],
            Self::Heading(words) => vec![Line::of(words, theme::STORY)],
            Self::Aside(words) => {
                let lines = Line::of(words, theme::DIM).wrapped(width - 3);
                lines.iter().map(|line| Line::default().padded(3).then(line)).collect()
            }
            Self::Text(line) => line.wrapped(width),
            Self::Tabs(label, tabs) => strip(label, tabs).wrapped(width),
            Self::Form(form) => form.line().wrapped(width),
            Self::Fact(Fact { label, value }) if label.is_empty() => {
                hang(Line::of("·", theme::KEY), 2, value, width)
            }
            Self::Fact(Fact { label, value }) if label.len() as i32 >= label_width => [
                vec![Line::of(label, theme::DIM)],
                hang(Line::default(), label_width, value, width),
            ]
            .concat(),
            Self::Fact(Fact { label, value }) => {
                hang(Line::of(label, theme::DIM), label_width, value, width)
            }
            Self::Columns(left, right)
                if left.iter().chain(right).all(|l| l.width() <= width / 2) =>
            {
                let cell =
                    |column: &[Line], row: usize| column.get(row).cloned().unwrap_or_default();
                let join = |row| cell(left, row).padded(width / 2).then(&cell(right, row));
                (0..left.len().max(right.len())).map(join).collect()
            }
            Self::Columns(left, right) => [&left[..], right].concat(),
        }
    }
}

/// `text` wrapped beside a label.
fn hang(mut label: Line, indent: i32, text: &str, width: i32) -> Vec<Line> {
    let lines = Line::of(text, theme::BRIGHT).wrapped(width - indent);
    lines.iter().map(|line| std::mem::take(&mut label).padded(indent).then(line)).collect()
}
