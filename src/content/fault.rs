//! What is wrong with a raws file, and where.

use std::borrow::Cow;
use std::fmt;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use serde::Serialize;

use crate::base::text;

/// One step into a JSON value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(Cow<'static, str>),
    Index(usize),
}

impl From<&'static str> for Step {
    fn from(key: &'static str) -> Self {
        Self::Key(key.into())
    }
}

impl From<String> for Step {
    fn from(key: String) -> Self {
        Self::Key(key.into())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// The way from the top of a file to one of its values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(pub Vec<Step>);

impl Path {
    pub fn joined(&self, rest: &Path) -> Path {
        Path([&self.0[..], &rest.0[..]].concat())
    }

    /// Where this path leads in `file`, or the nearest enclosing value if it is not all there.
    fn offset_in(&self, file: &Value) -> usize {
        let mut value = file;
        let mut offset = file.start();
        for step in &self.0 {
            let found = match (step, value) {
                (Step::Key(key), Value::Object(object)) => (object.properties.iter())
                    .rfind(|property| property.name.as_str().eq_ignore_ascii_case(key))
                    .map(|property| (&property.value, property.start())),
                (Step::Index(index), Value::Array(array)) => {
                    array.elements.get(*index).map(|element| (element, element.start()))
                }
                _ => None,
            };
            let Some(inner) = found else { break };
            (value, offset) = inner;
        }
        offset
    }
}

/// An error or warning about a file of content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The file, as it was named when loading.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// What is wrong, with a suggestion where there is one.
    pub message: String,
}

impl Fault {
    pub(crate) fn new(file: &str, line: usize, column: usize, message: &str) -> Self {
        Self { file: text::printable(file), line, column, message: text::printable(message) }
    }

    /// A fault of the file as a whole.
    pub(crate) fn of_file(file: &str, message: impl fmt::Display) -> Self {
        Self::new(file, 1, 1, &message.to_string())
    }

    pub(super) fn at(file: &str, json: &str, offset: usize, message: &str) -> Self {
        let before = &json[..offset];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Self::new(file, before.matches('\n').count() + 1, column, message)
    }

    /// Gives each message its line and column. This parses the file again, keeping spans, so
    /// that a clean start never pays for them.
    pub(super) fn locate(file: &str, json: &str, messages: &[(Path, String)]) -> Vec<Self> {
        let root = syntax_tree(json);
        let place = |(path, message): &(Path, String)| {
            Self::at(file, json, root.as_ref().map_or(0, |root| path.offset_in(root)), message)
        };
        messages.iter().map(place).collect()
    }
}

/// Parses a file, and keeps the place of every value. The text must have been parsed once, which limits its nesting.
pub(super) fn syntax_tree(json: &str) -> Option<Value<'_>> {
    jsonc_parser::parse_to_ast(json, &Default::default(), &Default::default()).ok()?.value
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}: {}", self.file, self.line, self.column, self.message)
    }
}

/// Everything found wrong in one pass over the content.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Faults {
    /// Faults that stop the content from loading.
    pub errors: Vec<Fault>,
    /// Things that load, but were probably not meant.
    pub warnings: Vec<Fault>,
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.errors.iter().map(Fault::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Faults {}
