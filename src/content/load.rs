//! From files to checked content, entry by entry, so that one pass finds every fault.

use std::sync::Arc;

use lazy_static::lazy_static;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Map, Value};

use super::catalog::{EachKind, Fill};
use super::check::Reference;
use super::fault::Path;
use super::reach::Reach;
use super::source::SourceFile;
use super::{
    Catalog, ChainDef, ChainId, Check, Content, Entry, Fault, Faults, Source, TemplateDef, drawing,
    json,
};
use crate::base::text;

/// More than anyone reads at once, and it bounds the time that a hopeless file takes.
const MOST_FAULTS_PER_FILE: usize = 100;

lazy_static! {
    static ref EMBEDDED: Arc<Content> = match Content::load(&[], None) {
        (content, faults) if faults.errors.is_empty() => Arc::new(content),
        (_, faults) => panic!("the built-in raws are broken:\n{faults}"),
    };
}

/// Runs the chains, which this layer cannot, and says what went wrong with each that failed.
pub type Trial = fn(&Content) -> Vec<(ChainId, String)>;

impl Content {
    /// The base game.
    pub fn embedded() -> Arc<Self> {
        Arc::clone(&EMBEDDED)
    }

    /// The base game with mods on top, each a folder or one file. Later entries replace earlier
    /// ones that have the same id.
    pub fn with_mods(paths: &[impl AsRef<std::path::Path>]) -> Result<Arc<Self>, Faults> {
        Self::with_sources(&read_mods(paths)?)
    }

    pub(crate) fn with_sources(mods: &[Source]) -> Result<Arc<Self>, Faults> {
        match Self::load(mods, None) {
            (content, faults) if faults.errors.is_empty() => Ok(Arc::new(content)),
            (_, faults) => Err(faults),
        }
    }

    /// Every error and warning, and the content if there was no error.
    pub(crate) fn lint(
        paths: &[impl AsRef<std::path::Path>],
        trial: Trial,
    ) -> (Option<Self>, Faults) {
        match read_mods(paths).map(|mods| Self::load(&mods, Some(trial))) {
            Ok((content, faults)) => (faults.errors.is_empty().then_some(content), faults),
            Err(faults) => (None, faults),
        }
    }

    /// With a `trial`, also looks for the faults that only `check` has time for.
    fn load(mods: &[Source], trial: Option<Trial>) -> (Self, Faults) {
        let base = Source::embedded();
        let sources: Vec<&Source> = std::iter::once(&base).chain(mods).collect();
        let mut loader = Loader { sources: &sources, ..Loader::default() };
        for (source, Source { files, .. }) in sources.iter().enumerate() {
            files.iter().for_each(|file| loader.open(source, file));
        }
        let mut content = Content::filled_by(&mut loader);
        let file_of = |id: &ChainId| {
            loader.files[loader.origins[&(ChainDef::KEY, id.to_string())].file].name.clone()
        };
        content.chain_files =
            content.chains.iter().map(|chain| (chain.id.clone(), file_of(&chain.id))).collect();
        if !super::IS_PRECHECKED {
content.each_kind(&mut Checker { loader: &mut loader, content: &content, reach: None });
}
        if let Some(trial) = trial.filter(|_| !loader.has_errors()) {
            for (chain, message) in trial(&content) {
                let origin = loader.origins[&(ChainDef::KEY, chain.to_string())];
                loader.files[origin.file].errors.push((origin.path::<ChainDef>(), message));
            }
            let reach = Some(Reach::of(&content));
            content.each_kind(&mut Checker { loader: &mut loader, content: &content, reach });
        }
        (content, loader.into_faults())
    }
}

fn read_mods(paths: &[impl AsRef<std::path::Path>]) -> Result<Vec<Source>, Faults> {
    let sources = paths.iter().map(|path| Source::read(path.as_ref()));
    sources.collect::<Result<_, _>>().map_err(|f| Faults { errors: vec![f], warnings: vec![] })
}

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

#[derive(Default)]
struct Loader<'a> {
    sources: &'a [&'a Source],
    files: Vec<OpenFile>,
    unreadable: Vec<Fault>,
    origins: FxHashMap<Reference, Origin>,
    /// Entries that failed to read. References to them are not reported as further faults.
    broken: FxHashSet<Reference>,
}

impl Loader<'_> {
    fn open(&mut self, source: usize, SourceFile { name, bytes }: &SourceFile) {
        let read = text::decode(bytes)
            .map_err(|error| Fault::of_file(name, error))
            .and_then(|text| Ok((json::parse(name, &text)?, text)));
        let (lists, text) = match read {
            Ok(read) => read,
            Err(fault) => return self.unreadable.push(fault),
        };
        let errors = (lists.keys().filter(|key| !Content::KEYS.contains(&key.as_str())))
            .map(|key| {
                let help = text::suggestion(key, Content::KEYS.iter().copied());
                (Path(vec![key.clone().into()]), format!("unknown kind `{key}`{help}"))
            })
            .collect();
        let name = name.clone();
        self.files.push(OpenFile { source, name, text, lists, errors, warnings: Vec::new() });
    }

    fn read<T: Entry>(&mut self, origin: Origin, mut value: Value) -> Option<T> {
        let inlined = match T::KEY {
            TemplateDef::KEY => {
                drawing::inline(&mut value, self.sources[self.files[origin.file].source])
            }
            _ => Ok(()),
        };
        let inlined = inlined.map_err(|cause| (Path(vec!["file".into()]), cause));
        let (path, message) = match inlined.and_then(|()| json::read_entry::<T>(&mut value)) {
            Ok(entry) => match self.origins.insert((T::KEY, entry.id().to_string()), origin) {
                Some(first) if self.files[first.file].source == self.files[origin.file].source => {
                    let (id, file) = (entry.id(), &self.files[first.file].name);
                    (Path(vec!["id".into()]), format!("`{id}` is already defined in {file}"))
                }
                _ => return Some(entry),
            },
            Err(fault) => fault,
        };
        self.broken.extend(value["id"].as_str().map(|id| (T::KEY, id.to_lowercase())));
        self.files[origin.file].errors.push((origin.path::<T>().joined(&path), message));
        None
    }

    fn has_errors(&self) -> bool {
        !self.unreadable.is_empty() || self.files.iter().any(|file| !file.errors.is_empty())
    }

    fn into_faults(self) -> Faults {
        let mut faults = Faults { errors: self.unreadable, warnings: Vec::new() };
        for file in self.files {
            for (found, into) in
                [(&file.errors, &mut faults.errors), (&file.warnings, &mut faults.warnings)]
            {
                if !found.is_empty() {
                    let first = &found[..found.len().min(MOST_FAULTS_PER_FILE)];
                    let mut located = Fault::locate(&file.name, &file.text, first);
                    located.sort_by_key(|fault| (fault.line, fault.column));
                    into.extend(located);
                }
            }
        }
        faults
    }
}

impl Origin {
    fn path<T: Entry>(self) -> Path {
        Path(vec![T::KEY.into(), self.index.into()])
    }
}

impl Fill for Loader<'_> {
    fn fill<T: Entry>(&mut self) -> Catalog<T> {
        let mut entries = Vec::new();
        for file in 0..self.files.len() {
            match self.files[file].lists.remove(T::KEY) {
                None => {}
                Some(Value::Array(values)) => {
                    let values = values.into_iter().enumerate();
                    entries.extend(
                        values
                            .filter_map(|(index, value)| self.read(Origin { file, index }, value)),
                    );
                }
                Some(_) => {
                    let message = format!("`{}` must be a list of entries, in [ ]", T::KEY);
                    self.files[file].errors.push((Path(vec![T::KEY.into()]), message));
                }
            }
        }
        Catalog::new(entries)
    }
}

/// Runs each entry's own check or, given a `reach`, warns of the entries outside it.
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
                None => entry.check(&mut check),
                Some(reach) if reach.misses(entry) => {
                    check.warn(format!("no run can meet the {} `{}`", T::NOUN, entry.id()));
                }
                Some(_) => {}
            }
            for problem in check.problems {
                if problem.missing.is_some_and(|missing| self.loader.broken.contains(&missing)) {
                    continue;
                }
                let origin = self.loader.origins[&(T::KEY, entry.id().to_string())];
                let file = &mut self.loader.files[origin.file];
                let list = if problem.is_error { &mut file.errors } else { &mut file.warnings };
                list.push((origin.path::<T>().joined(&problem.path), problem.message));
            }
        }
    }
}
