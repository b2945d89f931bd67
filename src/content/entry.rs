//! Reads one entry, and finds all its faults.
//!
//! serde stops at the first. So each faulty value is cut out and the entry is read again, until it
//! reads or nothing is left. A fault that only follows from such a cut is not reported.

use serde_json::Value;
use serde_path_to_error::Segment;

use super::fault::{Path, Step};
use super::json;
use crate::base::text;

const MOST_VALUES: usize = 50_000;
const MOST_READINGS: usize = 500;

#[derive(Default)]
pub struct Findings {
    pub faults: Vec<(Path, String)>,
    /// The values that were cut out, in order, each by the path that it had at the time.
    cuts: Vec<Path>,
}

/// Reads a value into its type, keeps that, and returns its id. Nothing else here knows the type,
/// so the rest is compiled once and not for each kind of entry.
pub type Parse<'a> =
    &'a mut dyn FnMut(&Value) -> Result<String, serde_path_to_error::Error<serde_json::Error>>;

/// Returns the entry's id, if it was read. With faults, what was read is only what was left of it.
pub fn read(entry: &mut Value, parse: Parse) -> (Option<String>, Findings) {
    let mut findings = Findings::default();
    let mut excess = format!("an entry may hold at most {MOST_VALUES} values");
    if json::tidy(entry, &mut findings.faults) <= MOST_VALUES {
        for _ in 0..MOST_READINGS {
            let error = match parse(entry) {
                Ok(id) => return (Some(id), findings),
                Err(error) => error,
            };
            let path = Path(error.path().iter().filter_map(to_step).collect());
            if let Some(value) = value_at(entry, &path.0)
                && let Some(plainer) = respelled(value)
            {
                *value = plainer;
                continue;
            }
            let message =
                error.into_inner().to_string().replace("expected i64", "expected a whole number");
            findings.note(&path, with_suggestion(message));
            if cut(entry, &path).is_none() {
                return (None, findings);
            }
            findings.cuts.push(path);
        }
        excess = format!(
            "an entry may have at most {MOST_READINGS} faults, keywords with capitals and whole numbers with a point"
        );
    }
    findings.faults.push((Path::default(), excess));
    (None, findings)
}

impl Findings {
    /// Reports a fault, given its path in the entry as it now is, unless it is known already.
    pub fn note(&mut self, path: &Path, message: String) {
        let path = self.as_written(path);
        let inner = || {
            self.faults.iter().filter(|(earlier, _)| {
                earlier.0.len() > path.0.len() && earlier.0.starts_with(&path.0)
            })
        };
        let is_echo =
            match message.strip_prefix("missing field `").map(|rest| rest.trim_end_matches('`')) {
                Some(field) => inner().any(|(earlier, words)| {
                    earlier.0[path.0.len()] == Step::from(field.to_owned())
                        || words.ends_with(&format!("`{field}`?"))
                }),
                None => !message.starts_with("unknown field") && inner().next().is_some(),
            };
        let fault = (path, message);
        if !is_echo && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// Cutting an element out of a list has moved those after it.
    pub fn as_written(&self, path: &Path) -> Path {
        let mut path = path.clone();
        for cut in self.cuts.iter().rev() {
            if let Some((Step::Index(gone), list)) = cut.0.split_last()
                && path.0.starts_with(list)
                && let Some(Step::Index(index)) = path.0.get_mut(list.len())
                && *index >= *gone
            {
                *index += 1;
            }
        }
        path
    }
}

/// Another spelling of a value that could not be read. Only a failure tells a keyword such as "Fire"
/// from prose, whose case must be kept, or a count written as `2.0` from a fraction.
fn respelled(value: &Value) -> Option<Value> {
    match value {
        Value::String(word) if word.contains(|c: char| c.is_ascii_uppercase()) => {
            Some(word.to_ascii_lowercase().into())
        }
        Value::Number(number) if number.is_f64() => {
            let whole: i64 = number.to_string().strip_suffix(".0")?.parse().ok()?;
            Some(whole.into())
        }
        _ => None,
    }
}

fn cut(entry: &mut Value, path: &Path) -> Option<Value> {
    let (last, parent) = path.0.split_last()?;
    match (last, value_at(entry, parent)?) {
        (Step::Key(key), Value::Object(object)) => object.remove(key.as_ref()),
        (&Step::Index(index), Value::Array(list)) if index < list.len() => Some(list.remove(index)),
        _ => None,
    }
}

fn to_step(segment: &Segment) -> Option<Step> {
    match segment {
        Segment::Seq { index } => Some((*index).into()),
        Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone().into()),
        Segment::Unknown => None,
    }
}

fn value_at<'a>(value: &'a mut Value, path: &[Step]) -> Option<&'a mut Value> {
    path.iter().try_fold(value, |value, step| match step {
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
