//! Reads files entry by entry, and remembers where each was written, so that one pass places every fault.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Map, Value};

use super::catalog::{EachKind, Fill};
use super::check::{MOST_FAULTS, Problem, Reference};
use super::entry::{self, Findings};
use super::fault::Path;
use super::reach::{self, Reach};
use super::source::SourceFile;
use super::{
    Catalog, Check, Content, Entry, Fault, Faults, Schema, Source, TemplateDef, drawing, json,
    schema,
};
use crate::base::{Digest, Id, text};

/// Of one kind, over the base game and all mods.
const MOST_ENTRIES: usize = 5_000;

struct OpenFile {
    source: usize,
    name: String,
    text: String,
    lists: Map<String, Value>,
    errors: Vec<(Path, String)>,
    warnings: Vec<(Path, String)>,
}

/// Where an entry was written.
#[derive(Clone, Copy)]
struct Origin {
    file: usize,
    index: usize,
}

impl Origin {
    fn path<T: Entry>(self) -> Path {
        Path(vec![T::KEY.into(), self.index.into()])
    }
}

#[derive(Default)]
pub struct Loader<'a> {
    sources: &'a [&'a Source],
    schema: Option<&'a Schema>,
    files: Vec<OpenFile>,
    /// Faults that were found with their places.
    placed: Vec<Fault>,
    origins: FxHashMap<Reference, Origin>,
    /// Entries of which only a part could be read.
    partial: FxHashMap<Reference, Findings>,
    /// All the text that could not be read. An id in it may be defined or used there, so its absence is no fault.
    unread: String,
    /// Of each of the mods' entries, with its source.
    digests: Vec<(usize, u64)>,
    /// Each id that a mod was the first to define, with its source.
    additions: Vec<(usize, String)>,
}

impl<'a> Loader<'a> {
    /// The first source is the base game.
    pub fn open(sources: &'a [&'a Source], schema: Option<&'a Schema>) -> Self {
        let mut loader = Self { sources, schema, ..Self::default() };
        for (index, source) in sources.iter().enumerate() {
            loader.placed.extend(source.faults.iter().cloned());
            source.files.iter().for_each(|file| loader.open_file(index, file));
        }
        loader
    }

    fn open_file(&mut self, source: usize, SourceFile { name, bytes }: &SourceFile) {
        let text = match text::decode(bytes) {
            Ok(text) => text,
            Err(cause) => return self.placed.push(Fault::of_file(name, cause)),
        };
        let mut lists = match json::parse(name, &text) {
            Ok(lists) => lists,
            Err(fault) => {
                self.unread.extend(text.to_lowercase().split_whitespace());
                return self.placed.push(fault);
            }
        };
        if source > 0 || self.schema.is_some() {
            self.placed.extend(json::repeated_keys(name, &text));
        }
        lists.remove(schema::KEY);
        let unknown = lists
            .iter()
            .filter(|(key, _)| !Content::KEYS.contains(&key.as_str()))
            .take(MOST_FAULTS);
        let errors = unknown
            .map(|(key, list)| {
                self.unread += &list.to_string().to_lowercase();
                let help = text::suggestion(key, Content::KEYS.iter().copied());
                (Path(vec![key.clone().into()]), format!("unknown kind `{key}`{help}"))
            })
            .collect();
        self.files.push(OpenFile {
            source,
            name: name.clone(),
            text,
            lists,
            errors,
            warnings: Vec::new(),
        });
    }

    fn read<T: Entry>(&mut self, origin: Origin, mut value: Value) -> Option<T> {
        let source = self.files[origin.file].source;
        let written = (source > 0).then(|| value.to_string().to_lowercase());
        let drawing =
            (T::KEY == TemplateDef::KEY).then(|| drawing::inline(&mut value, self.sources[source]));
        let (mut read, mut findings) = entry::read::<T>(&mut value);
        findings
            .faults
            .extend(drawing.and_then(Result::err).map(|cause| (Path(vec!["file".into()]), cause)));
        let required = self.schema.into_iter().flat_map(|schema| schema.required(T::KEY));
        for field in required.filter(|field| value.is_object() && value.get(field).is_none()) {
            findings.note(&Path::default(), format!("missing field `{field}`"));
        }
        if let Some(entry) = &read {
            match self.origins.get(&reference(entry.id())).map(|first| &self.files[first.file]) {
                Some(first) if first.source == source => {
                    let message = format!(
                        "`{}` is already defined in {}; rename one of the two",
                        entry.id(),
                        first.name
                    );
                    findings.faults.push((Path(vec!["id".into()]), message));
                    read = None;
                }
                earlier => {
                    if earlier.is_none() && source > 0 {
                        self.additions.push((source, entry.id().to_string()));
                    }
                    self.origins.insert(reference(entry.id()), origin);
                }
            }
        }
        if findings.faults.is_empty() {
            self.digests.extend(
                written.map(|_| {
                    (source, Digest::of(&(T::KEY, value.to_string().to_lowercase())).bits())
                }),
            );
            return read;
        }
        self.unread += &written.unwrap_or_default();
        let placed = findings
            .faults
            .drain(..)
            .map(|(path, message)| (origin.path::<T>().joined(&path), message));
        self.files[origin.file].errors.extend(placed);
        self.partial.extend(read.as_ref().map(|entry| (reference(entry.id()), findings)));
        read
    }

    pub fn file_of<T: Entry>(&self, id: &Id<T>) -> &str {
        &self.files[self.origins[&reference(id)].file].name
    }

    pub fn digest_of(&self, source: usize) -> Digest {
        let mut parts: Vec<u64> =
            self.digests.iter().filter(|part| part.0 == source).map(|part| part.1).collect();
        parts.sort_unstable();
        Digest::of(&parts)
    }

    pub fn additions_of(&self, source: usize) -> BTreeSet<String> {
        self.additions.iter().filter(|(own, _)| *own == source).map(|(_, id)| id.clone()).collect()
    }

    pub fn modded(&self) -> FxHashSet<Reference> {
        let modded = self.origins.iter().filter(|(_, origin)| self.files[origin.file].source > 0);
        modded.map(|(entry, _)| entry.clone()).collect()
    }

    /// Runs each entry's own check or, given a `reach`, warns of the entries outside it.
    pub fn check(&mut self, content: &Content, reach: Option<Reach>) {
        content.each_kind(&mut Checker { loader: self, content, reach });
    }

    pub fn blame<T: Entry>(&mut self, id: &Id<T>, path: Path, message: String) {
        self.report(id, Problem { path, message, is_error: true, missing: None });
    }

    fn report<T: Entry>(&mut self, id: &Id<T>, problem: Problem) {
        let path = match (&problem.missing, self.partial.get(&reference(id))) {
            (Some((_, missing)), _) if self.unread.contains(&format!("\"id\":\"{missing}\"")) => {
                return;
            }
            (Some(_), Some(findings)) => findings.as_written(&problem.path),
            // What is left of an entry need not make sense.
            (None, Some(_)) => return,
            (_, None) => problem.path,
        };
        let origin = self.origins[&reference(id)];
        let file = &mut self.files[origin.file];
        let list = if problem.is_error { &mut file.errors } else { &mut file.warnings };
        list.push((origin.path::<T>().joined(&path), problem.message));
    }

    fn is_hopeless(&self, file: usize) -> bool {
        self.files[file].errors.len() > MOST_FAULTS
    }

    pub fn has_errors(&self) -> bool {
        !self.placed.is_empty() || self.files.iter().any(|file| !file.errors.is_empty())
    }

    pub fn into_faults(self) -> Faults {
        let mut faults = Faults { errors: self.placed, warnings: Vec::new() };
        for file in self.files {
            for (mut found, into) in
                [(file.errors, &mut faults.errors), (file.warnings, &mut faults.warnings)]
            {
                if found.len() > MOST_FAULTS {
                    found.splice(
                        MOST_FAULTS..,
                        [(
                            Path::default(),
                            format!("only {MOST_FAULTS} of this file's faults are shown"),
                        )],
                    );
                }
                into.extend(
                    (!found.is_empty())
                        .then(|| Fault::locate(&file.name, &file.text, &found))
                        .into_iter()
                        .flatten(),
                );
            }
        }
        for list in [&mut faults.errors, &mut faults.warnings] {
            list.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        }
        faults
    }
}

fn reference<T: Entry>(id: &Id<T>) -> Reference {
    (T::KEY, id.to_string())
}

impl Fill for Loader<'_> {
    fn fill<T: Entry>(&mut self) -> Catalog<T> {
        let mut entries = Vec::new();
        for file in 0..self.files.len() {
            let message = match self.files[file].lists.remove(T::KEY) {
                None => continue,
                Some(Value::Array(values)) if entries.len() + values.len() <= MOST_ENTRIES => {
                    for (index, value) in values.into_iter().enumerate() {
                        entries.extend(
                            (!self.is_hopeless(file))
                                .then(|| self.read(Origin { file, index }, value))
                                .flatten(),
                        );
                    }
                    continue;
                }
                Some(Value::Array(_)) => {
                    format!("there may be at most {MOST_ENTRIES} `{}` in all", T::KEY)
                }
                Some(_) => format!("`{}` must be a list of entries, in [ ]", T::KEY),
            };
            self.files[file].errors.push((Path(vec![T::KEY.into()]), message));
        }
        Catalog::new(entries)
    }
}

struct Checker<'a, 'b> {
    loader: &'a mut Loader<'b>,
    content: &'a Content,
    reach: Option<Reach>,
}

impl EachKind for Checker<'_, '_> {
    fn visit<T: Entry>(&mut self, catalog: &Catalog<T>) {
        for entry in catalog.iter() {
            let has_errors = self.loader.has_errors();
            let (id, mut check) = (entry.id(), Check::new(self.content));
            let file = || self.loader.origins[&reference(id)].file;
            match &self.reach {
                None if has_errors && self.loader.is_hopeless(file()) => {}
                None => entry.check(&mut check),
                // One broken table can cut off half of the base game, which is no news.
                Some(_)
                    if has_errors
                        && (self.loader.files[file()].source == 0
                            || self.loader.unread.contains(&format!("\"{id}\""))) => {}
                Some(reach) if reach.misses(entry) => check.warn(format!(
                    "no run can meet the {} `{id}`; {}",
                    T::NOUN,
                    reach::remedy(T::KEY)
                )),
                Some(_) => {}
            }
            check.problems.into_iter().for_each(|problem| self.loader.report(id, problem));
        }
    }
}
