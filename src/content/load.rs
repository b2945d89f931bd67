//! From sources to checked content: the order in which things are read and checked.

use std::path::Path;
use std::sync::Arc;

use lazy_static::lazy_static;

use super::loader::Loader;
use super::mods::LoadedMod;
use super::reach::Reach;
use super::routes::{self, Blamed, Finding};
use super::{ChainId, Content, Faults, Schema, Source, fault};

lazy_static! {
    static ref EMBEDDED: Arc<Content> = Content::with_sources(&[])
        .unwrap_or_else(|faults| panic!("the built-in raws are broken:\n{faults}"));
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
    pub fn with_mods(paths: &[impl AsRef<Path>]) -> Result<Arc<Self>, Faults> {
        Self::with_sources(
            &paths.iter().map(|path| Source::read(path.as_ref())).collect::<Vec<_>>(),
        )
    }

    pub(crate) fn with_sources(mods: &[Source]) -> Result<Arc<Self>, Faults> {
        match Self::load(mods, None) {
            (content, faults) if faults.errors.is_empty() => Ok(Arc::new(content)),
            (_, faults) => Err(faults),
        }
    }

    /// Every error and warning, and the content if there was no error.
    pub(crate) fn lint(mods: &[Source], trial: Trial) -> (Option<Self>, Faults) {
        let (content, mut faults) = Self::load(mods, Some((trial, &Schema::of_raws())));
        faults.warnings.extend(mods.iter().flat_map(Source::strays));
        if faults.errors.is_empty() { (Some(content), faults) } else { (None, faults) }
    }

    /// With `linting`, also looks for the faults that only `check` has time for.
    pub(super) fn load(mods: &[Source], linting: Option<(Trial, &Schema)>) -> (Self, Faults) {
        let base = Source::embedded();
        let sources: Vec<&Source> = std::iter::once(&base).chain(mods).collect();
        let mut loader = Loader::open(&sources, linting.map(|(_, schema)| schema));
        let mut content = Content::filled_by(&mut loader);
        content.chain_files = content
            .chains
            .iter()
            .map(|chain| (chain.id.clone(), loader.file_of(&chain.id).into()))
            .collect();
        content.mods = (1..)
            .zip(mods)
            .map(|(n, source)| LoadedMod::new(source, loader.digest_of(n), loader.additions_of(n)))
            .collect();
        content.modded = loader.modded();
        // The tests hold the base game to its checks, so a release build need not repeat them at every start.
        if cfg!(debug_assertions) || !mods.is_empty() || linting.is_some() {
            loader.check(&content, None);
        }
        content.join_added_exits();
        if let Some((trial, _)) = linting {
            content.look_deeper(&mut loader, trial);
        }
        (content, loader.into_faults())
    }

    /// A new kind of finding belongs here, or is a warning, so that it stops no mod that played before.
    fn look_deeper(&self, loader: &mut Loader, trial: Trial) {
        if !loader.has_errors() {
            for (chain, message) in trial(self) {
                loader.blame(&chain, fault::Path::default(), message);
            }
            for Finding { entry, path, message } in routes::findings(self) {
                match entry {
                    Blamed::Level(id) => loader.blame(id, path, message),
                    Blamed::Exit(id) => loader.blame(id, path, message),
                }
            }
        }
        loader.check(self, Some(Reach::of(self)));
    }
}
