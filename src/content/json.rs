//! JSON as people type it: comments, trailing commas and any letter case.

use std::collections::BTreeMap;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::Value;

use super::check::MOST_FAULTS;
use super::fault::{Fault, Path, Step};
use crate::base::text;

/// The value of this key is a modder's own, and is kept just as it was written.
const FREE_FORM: &str = "user_data";
const LONGEST_TEXT: usize = 2_000;

/// The text with its comments and trailing commas blanked, so that all else keeps its place.
pub fn bare(file: &str, json: &str) -> Result<String, Fault> {
    let mut bare = json.to_owned();
    json_strip_comments::strip(&mut bare)
        .map_err(|_| Fault::of_file(file, "a comment is not closed, or a `/` stands alone"))?;
    Ok(bare)
}

/// Reads the top-level object of a file's [`bare`] text, with its keys in lower case.
pub fn parse<'a, V: Deserialize<'a>>(
    file: &str,
    json: &str,
    bare: &'a str,
) -> Result<BTreeMap<String, V>, Fault> {
    let object: BTreeMap<String, V> = serde_json::from_str(bare).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string().replace(&place, "");
        // serde_json counts bytes.
        let line = json.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|&(offset, _)| offset < error.column()).count();
        Fault::new(
            file,
            error.line(),
            column.max(1),
            &format!("{message}{}", syntax_advice(&message)),
        )
    })?;
    Ok(object.into_iter().map(|(key, value)| (lowered(key), value)).collect())
}

fn syntax_advice(message: &str) -> &'static str {
    let advice = [
        ("expected `,`", "; is a comma or a bracket missing before this?"),
        ("expected `:`", "; put a colon between a key and its value"),
        ("key must be", "; put it in double quotes"),
        ("expected value", "; text goes in straight double quotes"),
        ("expected ident", "; text goes in straight double quotes"),
        ("control character", "; is a closing quote missing?"),
        ("invalid escape", "; write `\\\\` for a backslash"),
        ("EOF", "; is a closing bracket missing?"),
        ("trailing characters", "; is there one closing bracket too many?"),
        ("invalid type", "; a file is one object, as in { \"items\": [] }"),
        ("recursion limit", "; brackets may nest 127 deep"),
    ];
    advice
        .into_iter()
        .find(|(start, _)| message.starts_with(start))
        .map_or("", |(_, advice)| advice)
}

/// Keys of one character are glyphs, in which case matters.
fn needs_lowering(key: &str) -> bool {
    key.len() > 1 && key.contains(char::is_uppercase)
}

fn lowered(key: String) -> String {
    if needs_lowering(&key) { key.to_ascii_lowercase() } else { key }
}

/// A fault for each key that its object has already, since reading would silently keep only one.
pub fn repeated_keys(file: &str, json: &str) -> Vec<Fault> {
    let mut waiting = Vec::from_iter(super::fault::syntax_tree(json));
    let mut repeats = Vec::new();
    while let Some(value) = waiting.pop() {
        match value {
            ast::Value::Array(array) => waiting.extend(array.elements),
            ast::Value::Object(object) => {
                let mut seen = FxHashSet::default();
                for property in object.properties {
                    let key = lowered(property.name.as_str().into());
                    if !seen.insert(key.clone()) {
                        repeats.push((property.start(), key.clone()));
                    }
                    if key != FREE_FORM {
                        waiting.push(property.value);
                    }
                }
            }
            _ => {}
        }
    }
    repeats.sort();
    let fault = |(offset, key)| {
        Fault::at(
            file,
            json,
            offset,
            &format!("`{key}` is given twice here; join the two, or keep one"),
        )
    };
    repeats.into_iter().take(MOST_FAULTS).map(fault).collect()
}

/// Lower-cases keys, and blanks and reports any text that could not be shown safely. Returns how
/// many values there are.
pub fn tidy(value: &mut Value, faults: &mut Vec<(Path, String)>) -> usize {
    let mut count = 1;
    match value {
        Value::Array(elements) => {
            for (index, inner) in elements.iter_mut().enumerate() {
                count += tidy_under(index.into(), inner, faults);
            }
        }
        Value::Object(object) => {
            if object.keys().any(|key| needs_lowering(key)) {
                let fields = std::mem::take(object).into_iter();
                *object = fields.map(|(key, inner)| (lowered(key), inner)).collect();
            }
            for (key, inner) in object {
                if key != FREE_FORM {
                    count += tidy_under(key.clone().into(), inner, faults);
                }
            }
        }
        Value::String(words) => {
            if let Some(message) = flaw(words) {
                faults.push((Path::default(), message));
                *words = "x".into();
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
    count
}

/// Tidies the value at `step`, and puts that step before the path of each fault in it.
fn tidy_under(step: Step, value: &mut Value, faults: &mut Vec<(Path, String)>) -> usize {
    let before = faults.len();
    let count = tidy(value, faults);
    for (path, _) in &mut faults[before..] {
        path.0.insert(0, step.clone());
    }
    count
}

fn flaw(words: &str) -> Option<String> {
    if words.len() > LONGEST_TEXT {
        Some(format!("text may be at most {LONGEST_TEXT} bytes long"))
    } else if words.contains(text::is_unprintable) {
        Some("text may not hold control characters".into())
    } else {
        None
    }
}
