//! Which mods are loaded, and which of them a saved run is played with.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Content, Faults, Source};
use crate::base::{Digest, text};

/// What a save or a recording keeps of a mod, by which to find it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModMark {
    pub name: String,
    /// This is made from what its entries say, however their files are laid out or named.
    pub digest: Digest,
    /// A few of the ids that it adds to the game. They outlast both an edit and a new name.
    #[serde(default)]
    adds: Vec<String>,
}

impl ModMark {
    /// Whether two marks may be of one mod, at different times.
    pub fn is_version_of(&self, other: &Self) -> bool {
        self.likeness(other, &other.adds.iter().cloned().collect()).is_some()
    }

    /// `adds` is what the other mod adds to the game.
    fn likeness(&self, other: &Self, adds: &BTreeSet<String>) -> Option<ModMatch> {
        let shared = self.adds.iter().filter(|id| adds.contains(*id)).count();
        let has_like_name = without_version(&self.name) == without_version(&other.name);
        if self.name == other.name {
            Some(ModMatch::SameName)
        } else if self.digest == other.digest {
            Some(ModMatch::SameEntries)
        } else if has_like_name && (shared > 0 || self.adds.is_empty()) {
            Some(ModMatch::OtherVersion)
        } else if 2 * shared > self.adds.len() {
            Some(ModMatch::SameIds)
        } else {
            None
        }
    }
}

/// Reasons to think that a loaded mod is the one that a run was played with, strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ModMatch {
    SameName,
    SameEntries,
    OtherVersion,
    SameIds,
}

/// `bell-1.0`, `bell_v2` and `bell (1)` are all `bell`.
fn without_version(name: &str) -> &str {
    let is_version =
        |rest: &str| rest.trim_start_matches(['v', '(']).starts_with(|c: char| c.is_ascii_digit());
    let mut separators = name.match_indices(['-', '_', ' ', '.']).map(|(at, _)| at);
    match separators.find(|&at| is_version(&name[at + 1..])) {
        Some(at) => &name[..at],
        None => name,
    }
}

pub(super) struct LoadedMod {
    mark: ModMark,
    source: Source,
    adds: BTreeSet<String>,
}

impl LoadedMod {
    pub(super) fn new(source: &Source, digest: Digest, adds: BTreeSet<String>) -> Self {
        const MOST_IDS_KEPT: usize = 8;
        let sample = adds.iter().take(MOST_IDS_KEPT).cloned().collect();
        let mark = ModMark { name: source.name.clone(), digest, adds: sample };
        Self { mark, source: source.clone(), adds }
    }
}

/// A mod in the mods folder that does not load, and so has been left out.
#[derive(Debug, thiserror::Error)]
#[error("the mod `{name}` does not load: {cause}")]
pub struct BrokenMod {
    name: String,
    cause: String,
}

impl BrokenMod {
    fn new(source: &Source, faults: &Faults) -> Self {
        let fault = faults.errors.iter().find(|fault| source.is_blamed_by(fault));
        let cause = fault.or(faults.errors.first()).map(ToString::to_string).unwrap_or_default();
        Self { name: source.name.clone(), cause }
    }
}

/// Which of the loaded mods a saved run is opened with.
#[derive(Clone, Copy, PartialEq)]
pub enum ModChoice {
    Own,
    /// Its own, and those that `--mod` names.
    OwnAndNamed,
}

impl Content {
    pub(crate) fn mods(&self) -> impl Iterator<Item = &ModMark> {
        self.mods.iter().map(|loaded| &loaded.mark)
    }

    pub(crate) fn broken_mods(&self) -> &[BrokenMod] {
        &self.broken_mods
    }

    /// Leaves out each installed mod that does not load, since nobody asked for it this time.
    /// A fault in a mod that was named is an error.
    pub(crate) fn with_usable(mut mods: Vec<Source>) -> Result<Arc<Self>, Faults> {
        let mut broken_mods = Vec::new();
        let mut first_faults = None;
        loop {
            let (content, faults) = Self::load(&mods, None);
            if faults.errors.is_empty() {
                return Ok(Arc::new(Self { broken_mods, ..content }));
            }
            let Some(index) = Self::installed_culprit(&mods, &faults) else {
                return Err(first_faults.unwrap_or(faults));
            };
            broken_mods.push(BrokenMod::new(&mods.remove(index), &faults));
            first_faults.get_or_insert(faults);
        }
    }

    fn installed_culprit(mods: &[Source], faults: &Faults) -> Option<usize> {
        let has_fault = |source: &Source| faults.errors.iter().any(|f| source.is_blamed_by(f));
        if mods.iter().any(has_fault) {
            return mods.iter().position(|source| source.is_installed && has_fault(source));
        }
        // A mod can also break an entry of the base game, by replacing something that it uses.
        (0..mods.len()).rev().filter(|&index| mods[index].is_installed).find(|&index| {
            let others = [&mods[..index], &mods[index + 1..]].concat();
            Self::load(&others, None).1.errors.len() < faults.errors.len()
        })
    }

    /// The content for a run that was played with `needed`.
    pub(crate) fn for_run(
        self: &Arc<Self>,
        needed: &[ModMark],
        choice: ModChoice,
    ) -> Result<Arc<Self>, String> {
        let found = self.find_mods(needed);
        let missing: Vec<&ModMark> = needed
            .iter()
            .zip(&found)
            .filter(|(_, at)| at.is_none())
            .map(|(mark, _)| mark)
            .collect();
        if !missing.is_empty() {
            return Err(self.explain_missing(&missing));
        }
        let mut kept = Vec::new();
        for (index, LoadedMod { source, .. }) in self.mods.iter().enumerate() {
            let is_taken_up = choice == ModChoice::OwnAndNamed && !source.is_installed;
            if is_taken_up || found.contains(&Some(index)) {
                kept.push(source.clone());
            }
        }
        if kept.len() == self.mods.len() {
            Ok(Arc::clone(self))
        } else if kept.is_empty() {
            Ok(Self::embedded())
        } else {
            Self::with_sources(&kept)
                .map_err(|faults| format!("its mods do not load by themselves: {faults}"))
        }
    }

    /// For each mark, the place of the loaded mod that is most like it. No mod is used twice.
    fn find_mods(&self, marks: &[ModMark]) -> Vec<Option<usize>> {
        let mut pairs = Vec::new();
        for (wanted, mark) in marks.iter().enumerate() {
            // While the very mod is there but broken, another version must not slip into its place.
            if self.broken_mods.iter().any(|broken| broken.name == mark.name) {
                continue;
            }
            for (place, loaded) in self.mods.iter().enumerate() {
                if let Some(likeness) = mark.likeness(&loaded.mark, &loaded.adds) {
                    pairs.push((likeness, wanted, place));
                }
            }
        }
        pairs.sort();
        let mut found = vec![None; marks.len()];
        for (_, wanted, place) in pairs {
            if found[wanted].is_none() && !found.contains(&Some(place)) {
                found[wanted] = Some(place);
            }
        }
        found
    }

    fn explain_missing(&self, missing: &[&ModMark]) -> String {
        let names: Vec<String> = missing.iter().map(|mark| format!("`{}`", mark.name)).collect();
        let noun = if names.len() == 1 { "mod" } else { "mods" };
        let is_wanted = |broken: &&BrokenMod| {
            missing.iter().any(|mark| without_version(&mark.name) == without_version(&broken.name))
        };
        let advice = match self.broken_mods.iter().find(is_wanted) {
            Some(broken) => broken.to_string(),
            None if cfg!(target_arch = "wasm32") => "add what it needs in the menu".into(),
            None => "use --mod, or the mods folder".into(),
        };
        format!("it needs the {noun} {}; {advice}", text::listed(&names))
    }
}
