//! Checks that need the whole of the content: references, and sense across fields.

use super::fault::{Path, Step};
use super::{Content, Entry, LevelDef};
use crate::base::Id;

/// The limit for one file. It is more than anyone reads at once, and it bounds the time that a hopeless file takes.
pub(super) const MOST_FAULTS: usize = 100;

/// A value that may refer to content. Raws and saves are both checked through this.
pub trait Checked {
    fn check(&self, _check: &mut Check) {}

    /// Keeps what it wants of an earlier entry that it replaces.
    fn take_over(&mut self, _earlier: &mut Self) {}
}

/// An entry's kind and id.
pub(super) type Reference = (&'static str, String);

#[derive(Debug)]
pub(super) struct Problem {
    pub path: Path,
    pub message: String,
    pub is_error: bool,
    /// The entry that was not found, if that is the problem.
    pub missing: Option<Reference>,
}

/// Gathers problems, and knows the path of the value being looked at.
pub struct Check<'a> {
    pub content: &'a Content,
    path: Path,
    pub(super) problems: Vec<Problem>,
    errors: usize,
    /// These are kept only when someone has asked what is named on that level.
    references: Option<(&'a LevelDef, Vec<Reference>)>,
}

impl<'a> Check<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self { content, path: Path::default(), problems: Vec::new(), errors: 0, references: None }
    }

    /// Every entry that `value` names, less those that it could not bring to `level`.
    pub(super) fn references(
        content: &'a Content,
        value: &impl Checked,
        level: &'a LevelDef,
    ) -> Vec<Reference> {
        let mut check = Self { references: Some((level, Vec::new())), ..Self::new(content) };
        value.check(&mut check);
        check.references.map(|(_, named)| named).unwrap_or_default()
    }

    /// The first error in a value from outside the raws.
    pub fn first_error(content: &'a Content, value: &impl Checked) -> Result<(), String> {
        let mut check = Self::new(content);
        value.check(&mut check);
        match check.problems.into_iter().find(|problem| problem.is_error) {
            Some(problem) => Err(problem.message),
            None => Ok(()),
        }
    }

    /// Whether the aim is to list references, including those that are only implied.
    pub fn is_tracing(&self) -> bool {
        self.references.is_some()
    }

    /// Whether to pass over something, because references are being listed for a level that it does not suit.
    pub fn rules_out(&self, suits: impl FnOnce(&LevelDef) -> bool) -> bool {
        self.references.as_ref().is_some_and(|(level, _)| !suits(level))
    }

    pub fn at(&mut self, step: impl Into<Step>, look: impl FnOnce(&mut Self)) {
        self.path.0.push(step.into());
        look(self);
        self.path.0.pop();
    }

    pub fn field(&mut self, name: impl Into<Step>, value: &impl Checked) {
        self.at(name, |check| value.check(check));
    }

    pub fn error(&mut self, message: impl Into<String>) {
        self.report(message.into(), true, None);
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.report(message.into(), false, None);
    }

    /// Reports an error at `field`, unless `holds` is true.
    pub fn require(&mut self, holds: bool, field: &'static str, message: &str) {
        if !holds {
            self.at(field, |check| check.error(message));
        }
    }

    fn report(&mut self, message: String, is_error: bool, missing: Option<Reference>) {
        if is_error {
            self.errors += 1;
        }
        self.problems.push(Problem { path: self.path.clone(), message, is_error, missing });
    }
}

/// Checks the named fields of a struct, each under its own name.
macro_rules! check_fields {
    ($check:expr, $value:expr; $($field:ident),+) => {
        $($check.field(stringify!($field), &$value.$field);)+
    };
}
pub(crate) use check_fields;

impl<T: Entry> Checked for Id<T> {
    fn check(&self, check: &mut Check) {
        if let Some((_, references)) = &mut check.references {
            references.push((T::KEY, self.to_string()));
        }
        let catalog = T::catalog(check.content);
        if catalog.get(self).is_none() && !check.is_tracing() {
            // Suggestions are slow to find, and nobody reads so many.
            if check.errors < MOST_FAULTS {
                check.report(
                    catalog.unknown(self.as_str()),
                    true,
                    Some((T::KEY, self.to_string())),
                );
            }
        }
    }
}

impl<T: Checked> Checked for Option<T> {
    fn check(&self, check: &mut Check) {
        if let Some(value) = self {
            value.check(check);
        }
    }
}

impl<T: Checked> Checked for Vec<T> {
    fn check(&self, check: &mut Check) {
        for (index, value) in self.iter().enumerate() {
            check.field(index, value);
        }
    }
}
