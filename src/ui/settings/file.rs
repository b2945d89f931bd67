//! The settings as a TOML file. Reading keeps every line that makes sense, and editing keeps every comment.

use std::ops::Range;

use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

use super::statements::{self, Statement};
use super::table::plain;
use super::{Change, SETTINGS, Setting, Settings};
use crate::base::text;
use crate::ui::keys::{Key, Verb};

const KEYS: &str = "keys";
const COMMENT_WIDTH: usize = 96;

/// Nobody reads more mistakes than this, and the limit bounds the time that a hopeless file takes.
const MOST_MISTAKES: usize = 30;

/// The settings, and each mistake as `line 3: …`.
pub fn read(written: &str) -> (Settings, Vec<String>) {
    let mut reader = Reader {
        place: Place::Within(written),
        settings: Settings::default(),
        mistakes: Vec::new(),
    };
    match Document::parse(written) {
        Ok(document) => reader.read_settings(document.as_table()),
        Err(error) => {
            reader.read_each_statement(written);
            // Every statement is sound by itself, so the fault is in how they go together.
            if reader.mistakes.is_empty() {
                reader.place = Place::Within(written);
                reader.note(error.span(), error.message().replace('\n', ", "));
            }
        }
    }
    (reader.settings, reader.mistakes)
}

struct Reader<'a> {
    place: Place<'a>,
    settings: Settings,
    mistakes: Vec<String>,
}

/// How the line of a mistake is found.
enum Place<'a> {
    Within(&'a str),
    Line(usize),
}

impl Reader<'_> {
    fn note(&mut self, span: Option<Range<usize>>, cause: String) {
        if self.mistakes.len() >= MOST_MISTAKES {
            return;
        }
        let line = match self.place {
            Place::Within(written) => {
                let before = written.bytes().take(span.map_or(0, |span| span.start));
                1 + before.filter(|&byte| byte == b'\n').count()
            }
            Place::Line(line) => line,
        };
        self.mistakes.push(format!("line {line}: {cause}"));
    }

    fn read_each_statement(&mut self, written: &str) {
        let mut heading = String::new();
        for Statement { line, text, mistake } in statements::split(written) {
            if self.mistakes.len() >= MOST_MISTAKES {
                break;
            }
            self.place = Place::Line(line);
            if let Some(cause) = mistake {
                self.note(None, cause);
            }
            let Some(mut text) = text else { continue };
            if text.trim_start().starts_with('[') {
                heading = std::mem::take(&mut text);
            }
            if let Ok(document) = Document::parse(format!("{heading}\n{text}")) {
                self.read_settings(document.as_table());
            }
        }
    }

    fn read_settings(&mut self, table: &dyn TableLike) {
        for (name, item) in table.iter() {
            if plain(name) == KEYS
                && let Some(keys) = item.as_table_like()
            {
                self.read_keys(keys);
            } else if let Err(cause) = self.set(name, item) {
                self.note(table.key(name).and_then(|key| key.span()), cause);
            }
        }
    }

    fn set(&mut self, name: &str, item: &Item) -> Result<(), String> {
        if verb_named(name).is_ok() && Setting::named(name).is_err() {
            return Err(format!("`{name}` is a command: put it under [keys]"));
        }
        let setting = Setting::named(name)?;
        self.settings.apply(&Change::Set(setting, words(item)?.join(",")))
    }

    fn read_keys(&mut self, table: &dyn TableLike) {
        for (name, item) in table.iter() {
            if let Err(cause) = self.bind(name, item) {
                self.note(table.key(name).and_then(|key| key.span()), cause);
            }
        }
    }

    fn bind(&mut self, name: &str, item: &Item) -> Result<(), String> {
        let verb = verb_named(name).map_err(|cause| {
            if Setting::named(name).is_ok() {
                format!("`{name}` is a setting: move it above [keys]")
            } else {
                cause
            }
        })?;
        let keys: Vec<Key> =
            words(item)?.iter().map(|key| Key::from_name(key)).collect::<Result<_, _>>()?;
        for (other, theirs) in &self.settings.bindings {
            if let Some(key) = keys.iter().find(|key| theirs.contains(key)) {
                return Err(format!(
                    "{key} is given to `{}` already; keep one of the two",
                    other.name()
                ));
            }
        }
        self.settings.apply(&Change::Bind(verb, keys))
    }
}

fn verb_named(written: &str) -> Result<Verb, String> {
    let name = plain(written);
    Verb::all().find(|verb| verb.name() == name).ok_or_else(|| {
        format!(
            "unknown command `{written}`{}",
            text::suggestion(&name, Verb::all().map(Verb::name))
        )
    })
}

/// A value, or each of a list of them, as text.
fn words(item: &Item) -> Result<Vec<String>, String> {
    let word = |value: &Value| match value {
        Value::String(word) => Some(word.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(truth) => Some(truth.value().to_string()),
        _ => None,
    };
    let words = match item.as_array() {
        Some(list) => list.iter().map(word).collect(),
        None => item.as_value().and_then(word).map(|only| vec![only]),
    };
    words.ok_or(format!(
        "this must be a word, a number or a list of them, and not a {}",
        item.type_name()
    ))
}

/// A file that has no mistakes, with one change made to it.
pub fn edit(written: &str, change: &Change) -> Result<String, String> {
    let (mut settings, mistakes) = read(written);
    if let Some(first) = mistakes.into_iter().next() {
        return Err(first);
    }
    settings.apply(change)?;
    let mut document: DocumentMut =
        written.parse().map_err(|error: toml_edit::TomlError| error.to_string())?;
    let root = document.as_table_mut();
    match change {
        Change::Set(setting, _) => put(root, setting.name, value_of(setting, &settings)),
        Change::Bind(..) => {
            let name = spelling(root, KEYS);
            let table = root
                .entry(&name)
                .or_insert_with(toml_edit::table)
                .as_table_like_mut()
                .ok_or("[keys] is not a table")?;
            for (verb, keys) in &settings.bindings {
                put(table, verb.name(), list(keys.iter().copied()));
            }
        }
    }
    Ok(document.to_string())
}

/// The name as the file has it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|(key, _)| key).find(|key| plain(key) == name).unwrap_or(name).into()
}

fn put(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let name = spelling(table, name);
    match table.get_mut(&name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            table.insert(&name, value.into());
        }
    }
}

fn list(keys: impl Iterator<Item = Key>) -> Value {
    keys.map(|key| key.to_string()).collect::<Array>().into()
}

fn value_of(setting: &Setting, settings: &Settings) -> Value {
    let written = (setting.get)(settings);
    if (setting.choices)().is_empty() {
        written.split_terminator(", ").collect::<Array>().into()
    } else {
        written.parse().unwrap_or_else(|_| written.into())
    }
}

/// The file that a new player is given: every default, explained.
pub fn template() -> String {
    let defaults = Settings::default();
    let comment = |words: &str| {
        textwrap::fill(
            words,
            textwrap::Options::new(COMMENT_WIDTH).initial_indent("# ").subsequent_indent("# "),
        )
    };
    let mut lines = vec![comment(
        "Shipfall's settings. The options screen edits this file, and keeps your comments.",
    )];
    for setting in &SETTINGS {
        let choices = (setting.choices)();
        let mut meaning = setting.meaning.to_owned();
        // A switch needs no list, and a number, whose choices begin at 0, may have any value.
        if choices.len() > 2 && choices[0] != "0" {
            meaning += &format!(" One of: {}.", choices.join(", "));
        }
        lines.extend([
            String::new(),
            comment(&meaning),
            format!("{} = {}", setting.name, value_of(setting, &defaults)),
        ]);
    }
    lines.push(String::new());
    lines.push(comment("Take the # off a line to give that command other keys: a character, or a name such as \"Tab\", \"F2\", \"Ctrl-F\" or \"Shift-Up\". These are the standard preset's."));
    lines.push(format!("[{KEYS}]"));
    lines.extend(
        Verb::all().map(|verb| format!("# {} = {}", verb.name(), list(defaults.keys.keys(verb)))),
    );
    lines.join("\n") + "\n"
}
