//! Which mods are loaded, so that a run can be kept to those that it began with.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Content, Source};
use crate::base::{Digest, text};

/// What a save or a recording keeps of a mod.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModMark {
    pub name: String,
    /// Of what its entries say, however their files are laid out or named.
    pub digest: Digest,
}

impl ModMark {
    /// It may have been edited, or renamed, but not both.
    fn is_version_of(&self, other: &Self) -> bool {
        self.name == other.name || self.digest == other.digest
    }
}

pub(super) struct LoadedMod {
    pub mark: ModMark,
    pub source: Source,
}

impl Content {
    pub(crate) fn mods(&self) -> impl Iterator<Item = &ModMark> {
        self.mods.iter().map(|loaded| &loaded.mark)
    }

    /// The content for a run that was played with `needed`. A mod that has been put in the mods
    /// folder since is left out, but one that was asked for by name is not.
    pub(crate) fn for_run(self: &Arc<Self>, needed: &[ModMark]) -> Result<Arc<Self>, String> {
        let is_missing = |mark: &&ModMark| !self.mods().any(|own| own.is_version_of(mark));
        let missing: Vec<String> =
            needed.iter().filter(is_missing).map(|mark| format!("`{}`", mark.name)).collect();
        if !missing.is_empty() {
            let noun = if missing.len() == 1 { "mod" } else { "mods" };
            return Err(format!(
                "it needs the {noun} {}; use --mod, or the mods folder",
                text::listed(&missing)
            ));
        }
        let belongs = |loaded: &&LoadedMod| {
            !loaded.source.is_installed
                || needed.iter().any(|mark| mark.is_version_of(&loaded.mark))
        };
        let kept: Vec<Source> =
            self.mods.iter().filter(belongs).map(|loaded| loaded.source.clone()).collect();
        match kept.len() {
            count if count == self.mods.len() => Ok(Arc::clone(self)),
            0 => Ok(Self::embedded()),
            _ => Self::with_sources(&kept)
                .map_err(|faults| format!("its mods do not load by themselves: {faults}")),
        }
    }
}
