//! Reads raws files into catalogs, and remembers where each entry was written, so that one pass
//! reports every fault with its place.
//!
//! A file is first split into its lists, which stay as text. A list is then read in one of two ways.
//!
//! - **Directly**, by serde, into its type. This is quick, but it stops at the first fault and takes
//!   keys and keywords in lower case only. It is tried for the base game, which is loaded at every start.
//! - **Entry by entry**, through a tree of JSON values. This takes any letter case, holds text to its
//!   limits and finds every fault. It is used when the direct read fails, for everything under
//!   `shipfall check`, and for mods, whose digests are made from the trees.
//!   The browser reads everything this way, since a second reader would be a tenth of its download.
//!
//! Every entry then goes through the same checks. Lines and columns are sought only for a fault.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;
use serde_json::value::RawValue;

use super::catalog::{EachKind, Fill};
use super::check::{MOST_FAULTS, Problem, Reference};
use super::entry::{self, Findings, Parse};
use super::fault::Path;
use super::reach::{self, Reach};
use super::source::SourceFile;
use super::{
    Catalog, Check, Content, Entry, Fault, Faults, Schema, Source, TemplateDef, drawing, json,
    schema,
};
use crate::base::{Digest, Id, text};

/// The limit on entries of one kind, over the base game and all mods.
const MOST_ENTRIES: usize = 5_000;

struct OpenFile<'a> {
    source: usize,
    name: String,
    text: Cow<'a, str>,
    /// The lists that are still to be read, by the kind of their entries.
    lists: BTreeMap<String, String>,
    errors: Vec<(Path, String)>,
    warnings: Vec<(Path, String)>,
}

/// Where an entry was written.
#[derive(Clone, Copy)]
struct Origin {
    /// The key of its list.
    key: &'static str,
    file: usize,
    index: usize,
}

impl Origin {
    fn path(self) -> Path {
        Path(vec![self.key.into(), self.index.into()])
    }
}

#[derive(Default)]
pub struct Loader<'a> {
    sources: &'a [&'a Source],
    /// This is given only by `shipfall check`.
    schema: Option<&'a Schema>,
    files: Vec<OpenFile<'a>>,
    /// Faults that were found with their places.
    placed: Vec<Fault>,
    origins: FxHashMap<Reference, Origin>,
    /// Entries of which only a part could be read.
    partial: FxHashMap<Reference, Findings>,
    /// All the text that could not be read. An id in it may be defined or used there, so its absence is no fault.
    unread: String,
    /// The digest of each of the mods' entries, with its source.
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
            for file in &source.files {
                if let Err(fault) = loader.open_file(index, file) {
                    loader.placed.push(fault);
                }
            }
        }
        loader
    }

    /// Whether this source is searched for the faults that a direct read would let through.
    fn is_read_closely(&self, source: usize) -> bool {
        source > 0 || self.schema.is_some()
    }

    fn open_file(&mut self, source: usize, file: &'a SourceFile) -> Result<(), Fault> {
        let name = &file.name;
        let text = text::decode(&file.bytes).map_err(|cause| Fault::of_file(name, cause))?;
        let mut lists = match self.split_into_lists(source, name, &text) {
            Ok(lists) => lists,
            Err(fault) => {
                self.unread.extend(text.to_lowercase().split_whitespace());
                return Err(fault);
            }
        };
        lists.remove(schema::KEY);
        let mut errors = Vec::new();
        let unknown = lists.iter().filter(|(key, _)| !Content::KEYS.contains(&key.as_str()));
        for (key, list) in unknown.take(MOST_FAULTS) {
            self.unread.extend(list.to_lowercase().split_whitespace());
            let help = text::suggestion(key, Content::KEYS.iter().copied());
            errors.push((Path(vec![key.clone().into()]), format!("unknown kind `{key}`{help}")));
        }
        let name = name.clone();
        self.files.push(OpenFile { source, name, text, lists, errors, warnings: Vec::new() });
        Ok(())
    }

    fn split_into_lists(
        &mut self,
        source: usize,
        name: &str,
        text: &str,
    ) -> Result<BTreeMap<String, String>, Fault> {
        let bare = json::bare(name, text)?;
        if self.is_read_closely(source) {
            // Splitting skips over the lists, so only a full parse finds a number that is too large
            // or nesting that is too deep. The search for repeated keys relies on the latter.
            json::parse::<Value>(name, text, &bare)?;
            self.placed.extend(json::repeated_keys(name, text));
        }
        let lists = json::parse::<&RawValue>(name, text, &bare)?;
        Ok(lists.into_iter().map(|(key, list)| (key, list.get().to_owned())).collect())
    }

    /// Adds a file's list to `entries`. An error is a fault of the list as a whole.
    fn read_list<T: Entry>(
        &mut self,
        file: usize,
        list: &str,
        entries: &mut Vec<T>,
    ) -> Result<(), String> {
        if let Some(read) = self.read_directly::<T>(file, list) {
            for (index, entry) in read.into_iter().enumerate() {
                let origin = Origin { key: T::KEY, file, index };
                match self.register(entry.id().as_str(), origin) {
                    Ok(()) => entries.push(entry),
                    Err(fault) => self.add_error(origin, fault),
                }
            }
            return Ok(());
        }
        for (index, value) in values_of(list, T::KEY, entries.len())?.into_iter().enumerate() {
            if self.is_hopeless(file) {
                break;
            }
            let mut read: Option<T> = None;
            let mut parse = |value: &Value| {
                Ok(read.insert(serde_path_to_error::deserialize(value)?).id().to_string())
            };
            if self.read_entry(Origin { key: T::KEY, file, index }, value, &mut parse) {
                entries.extend(read);
            }
        }
        Ok(())
    }

    /// Returns `None` if the list has to be read entry by entry.
    fn read_directly<T: Entry>(&self, file: usize, list: &str) -> Option<Vec<T>> {
        let needs_drawings = T::KEY == TemplateDef::KEY && drawing::may_name_file(list);
        if cfg!(target_arch = "wasm32")
            || needs_drawings
            || self.is_read_closely(self.files[file].source)
        {
            return None;
        }
        serde_json::from_str(list).ok()
    }

    /// Notes every fault in an entry, and returns whether as much of it as could be read is to be kept.
    fn read_entry(&mut self, origin: Origin, mut value: Value, parse: Parse) -> bool {
        let source = self.files[origin.file].source;
        let is_modded = source > 0;
        // Reading cuts the faulty parts out of the value, so its text is kept first.
        let written = if is_modded { value.to_string().to_lowercase() } else { String::new() };
        let drawing = if origin.key == TemplateDef::KEY {
            drawing::inline(&mut value, self.sources[source])
        } else {
            Ok(())
        };
        let (mut id, mut findings) = entry::read(&mut value, parse);
        if let Err(cause) = drawing {
            findings.faults.push((Path(vec!["file".into()]), cause));
        }
        if let Some(schema) = self.schema
            && let Some(fields) = value.as_object()
        {
            for field in schema.required(origin.key).filter(|&field| !fields.contains_key(field)) {
                findings.note(&Path::default(), format!("missing field `{field}`"));
            }
        }
        if let Some(own) = &id
            && let Err(fault) = self.register(own, origin)
        {
            findings.faults.push(fault);
            id = None;
        }
        if findings.faults.is_empty() {
            if is_modded {
                // Saves hold these digests, so the way that they are made must not change.
                let digest = Digest::of(&(origin.key, value.to_string().to_lowercase()));
                self.digests.push((source, digest.bits()));
            }
            return id.is_some();
        }
        self.unread += &written;
        for fault in findings.faults.drain(..) {
            self.add_error(origin, fault);
        }
        let Some(id) = id else { return false };
        self.partial.insert((origin.key, id), findings);
        true
    }

    /// Remembers where an id is defined. A source may replace an earlier source's entry, but not its own.
    fn register(&mut self, id: &str, origin: Origin) -> Result<(), (Path, String)> {
        let source = self.files[origin.file].source;
        let reference = (origin.key, id.to_owned());
        match self.origins.get(&reference).map(|earlier| &self.files[earlier.file]) {
            Some(earlier) if earlier.source == source => {
                let message =
                    format!("`{id}` is already defined in {}; rename one of the two", earlier.name);
                return Err((Path(vec!["id".into()]), message));
            }
            None if source > 0 => self.additions.push((source, id.to_string())),
            _ => {}
        }
        self.origins.insert(reference, origin);
        Ok(())
    }

    /// The fault's path starts at the entry.
    fn add_error(&mut self, origin: Origin, (path, message): (Path, String)) {
        self.files[origin.file].errors.push((origin.path().joined(&path), message));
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
        self.report(&reference(id), Problem { path, message, is_error: true, missing: None });
    }

    fn report(&mut self, entry: &Reference, problem: Problem) {
        let path = match (&problem.missing, self.partial.get(entry)) {
            (Some((_, missing)), _) if self.unread.contains(&format!("\"id\":\"{missing}\"")) => {
                return;
            }
            (Some(_), Some(findings)) => findings.as_written(&problem.path),
            // What is left of an entry need not make sense.
            (None, Some(_)) => return,
            (_, None) => problem.path,
        };
        let origin = self.origins[entry];
        let file = &mut self.files[origin.file];
        let list = if problem.is_error { &mut file.errors } else { &mut file.warnings };
        list.push((origin.path().joined(&path), problem.message));
    }

    /// Whether a file has more errors than will be shown, so that looking for others is wasted.
    fn is_hopeless(&self, file: usize) -> bool {
        self.files[file].errors.len() > MOST_FAULTS
    }

    fn is_in_hopeless_file<T: Entry>(&self, id: &Id<T>) -> bool {
        self.has_errors() && self.is_hopeless(self.origins[&reference(id)].file)
    }

    /// One broken table can put half of the base game out of reach, and warnings of that would bury the error.
    fn may_be_cut_off_by_errors<T: Entry>(&self, id: &Id<T>) -> bool {
        let source = self.files[self.origins[&reference(id)].file].source;
        self.has_errors() && (source == 0 || self.unread.contains(&format!("\"{id}\"")))
    }

    pub fn has_errors(&self) -> bool {
        !self.placed.is_empty() || self.files.iter().any(|file| !file.errors.is_empty())
    }

    pub fn into_faults(self) -> Faults {
        let mut faults = Faults { errors: self.placed, warnings: Vec::new() };
        for file in self.files {
            faults.errors.extend(located(&file.name, &file.text, file.errors));
            faults.warnings.extend(located(&file.name, &file.text, file.warnings));
        }
        for list in [&mut faults.errors, &mut faults.warnings] {
            list.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        }
        faults
    }
}

/// Gives a file's faults their lines and columns, and leaves out those beyond the limit.
fn located(name: &str, text: &str, mut found: Vec<(Path, String)>) -> Vec<Fault> {
    if found.is_empty() {
        return Vec::new();
    }
    if found.len() > MOST_FAULTS {
        found.truncate(MOST_FAULTS);
        found
            .push((Path::default(), format!("only {MOST_FAULTS} of this file's faults are shown")));
    }
    Fault::locate(name, text, &found)
}

/// The entries of a list, of a kind that has `earlier` entries already.
fn values_of(list: &str, key: &str, earlier: usize) -> Result<Vec<Value>, String> {
    let Value::Array(values) = serde_json::from_str(list).map_err(|error| error.to_string())?
    else {
        return Err(format!("`{key}` must be a list of entries, in [ ]"));
    };
    if earlier + values.len() > MOST_ENTRIES {
        return Err(format!("there may be at most {MOST_ENTRIES} `{key}` in all"));
    }
    Ok(values)
}

fn reference<T: Entry>(id: &Id<T>) -> Reference {
    (T::KEY, id.as_str().to_owned())
}

impl Fill for Loader<'_> {
    fn fill<T: Entry>(&mut self) -> Catalog<T> {
        let mut entries = Vec::new();
        for file in 0..self.files.len() {
            if let Some(list) = self.files[file].lists.remove(T::KEY)
                && let Err(message) = self.read_list(file, &list, &mut entries)
            {
                self.files[file].errors.push((Path(vec![T::KEY.into()]), message));
            }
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
            let mut check = Check::new(self.content);
            match &self.reach {
                Some(reach) => {
                    if reach.misses(entry) && !self.loader.may_be_cut_off_by_errors(entry.id()) {
                        let remedy = reach::remedy(T::KEY);
                        let id = entry.id();
                        check.warn(format!("no run can meet the {} `{id}`; {remedy}", T::NOUN));
                    }
                }
                None => {
                    if !self.loader.is_in_hopeless_file(entry.id()) {
                        entry.check(&mut check);
                    }
                }
            }
            for problem in check.problems {
                self.loader.report(&reference(entry.id()), problem);
            }
        }
    }
}
