//! JSON as people type it: comments, trailing commas and any letter case.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

use super::fault::{Fault, Path, Step};
use crate::base::text;

/// The value of this key is a modder's own, and is kept just as it was written.
const FREE_FORM: &str = "user_data";
const LONGEST_TEXT: usize = 2_000;

/// A file's top-level object. serde_json refuses nesting deeper than 128.
pub fn parse(file: &str, json: &str) -> Result<Map<String, Value>, Fault> {
    let mut bare = json.to_owned();
    json_strip_comments::strip(&mut bare)
        .map_err(|_| Fault::of_file(file, "a comment is not closed, or a `/` stands alone"))?;
    let object: Map<String, Value> = serde_json::from_str(&bare).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string().replace(&place, "");
        Fault::new(file, error.line(), error.column().max(1), &message)
    })?;
    Ok(with_lower_keys(object))
}

/// Keys of one character are glyphs, in which case matters.
fn with_lower_keys(object: Map<String, Value>) -> Map<String, Value> {
    let needs_lowering = |key: &String| key.len() > 1 && key.contains(char::is_uppercase);
    if !object.keys().any(needs_lowering) {
        return object;
    }
    let lower = |key: String| if needs_lowering(&key) { key.to_ascii_lowercase() } else { key };
    object.into_iter().map(|(key, value)| (lower(key), value)).collect()
}

/// Lower-cases keys, and refuses text that could not be shown safely.
fn tidy(value: &mut Value) -> Result<(), (Path, String)> {
    let under = |step: Step, (mut path, message): (Path, String)| {
        path.0.insert(0, step);
        (path, message)
    };
    match value {
        Value::String(words) if words.contains(text::is_unprintable) => {
            Err((Path::default(), "text may not hold control characters".into()))
        }
        Value::String(words) if words.len() > LONGEST_TEXT => {
            Err((Path::default(), format!("text may be at most {LONGEST_TEXT} bytes long")))
        }
        Value::Array(elements) => (elements.iter_mut().enumerate())
            .try_for_each(|(index, inner)| tidy(inner).map_err(|e| under(index.into(), e))),
        Value::Object(object) => {
            *object = with_lower_keys(std::mem::take(object));
            (object.iter_mut().filter(|(key, _)| *key != FREE_FORM))
                .try_for_each(|(key, inner)| tidy(inner).map_err(|e| under(key.clone().into(), e)))
        }
        _ => Ok(()),
    }
}

/// Reads one entry, or says where inside it the fault is.
pub fn read_entry<T: DeserializeOwned>(entry: &mut Value) -> Result<T, (Path, String)> {
    tidy(entry)?;
    if super::IS_PRECHECKED {
        return T::deserialize(&*entry).map_err(|error| (Path::default(), error.to_string()));
    }
    loop {
        let error = match serde_path_to_error::deserialize(&*entry) {
            Ok(read) => return Ok(read),
            Err(error) => error,
        };
        let path = Path(error.path().iter().filter_map(to_step).collect());
        // Only a failure tells a keyword such as "Fire" from prose, whose case must be kept.
        match value_at(entry, &path) {
            Some(Value::String(word)) if word.contains(|c: char| c.is_ascii_uppercase()) => {
                word.make_ascii_lowercase();
            }
            _ => return Err((path, with_suggestion(error.into_inner().to_string()))),
        }
    }
}

fn to_step(segment: &Segment) -> Option<Step> {
    match segment {
        Segment::Seq { index } => Some((*index).into()),
        Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone().into()),
        Segment::Unknown => None,
    }
}

fn value_at<'a>(value: &'a mut Value, path: &Path) -> Option<&'a mut Value> {
    path.0.iter().try_fold(value, |value, step| match step {
        Step::Key(key) => value.get_mut(key.as_ref()),
        Step::Index(index) => value.get_mut(index),
    })
}

/// Shortens serde's "unknown field `a`, expected one of `b`, `c`" when one of them is close.
fn with_suggestion(message: String) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let help = quoted.next().map(|word| text::suggestion(word, quoted)).unwrap_or_default();
    match message.split_once(", expected") {
        Some((start, _)) if start.starts_with("unknown") && !help.is_empty() => {
            format!("{start}{help}")
        }
        _ => message,
    }
}
