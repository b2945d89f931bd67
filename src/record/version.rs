//! Which rules and content a run is played under.
//!
//! This never decides whether a recording can be played: its checksums do. It finds the run's
//! mods, and explains a difference once one has been met.

use serde::{Deserialize, Serialize};

use crate::base::{Digest, text};
use crate::content::{Content, ModMark, Source};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RulesVersion {
    version: String,
    raws: Digest,
    pub mods: Vec<ModMark>,
}

impl RulesVersion {
    pub fn of(content: &Content) -> Self {
        Self {
            version: env!("CARGO_PKG_VERSION").into(),
            raws: Source::embedded().digest(),
            mods: content.mods().cloned().collect(),
        }
    }

    /// What has changed between this and `now`, if anything has.
    pub fn change_to(&self, now: &Self) -> Option<String> {
        if (&self.version, self.raws) != (&now.version, now.raws) {
            return Some(format!(
                "it was played under other rules, those of Shipfall {} (raws {})",
                self.version, self.raws
            ));
        }
        if self.mods == now.mods {
            return None;
        }
        let is_changed = |then: &&ModMark| {
            now.mods.iter().any(|own| then.is_version_of(own) && own.digest != then.digest)
        };
        Some(match self.mods.iter().find(is_changed) {
            Some(mark) => format!("the mod `{}` has changed since it was played", mark.name),
            None => {
                format!("it was played with {}, and not with {}", self.mod_names(), now.mod_names())
            }
        })
    }

    fn mod_names(&self) -> String {
        let names: Vec<String> = self.mods.iter().map(|mark| format!("`{}`", mark.name)).collect();
        if names.is_empty() { "no mod".into() } else { text::listed(&names) }
    }
}
