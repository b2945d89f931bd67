//! Which rules and content a run is played under.

use serde::{Deserialize, Serialize};

use crate::base::{Digest, text};
use crate::content::{Content, ModMark, Source};

/// Goes up with each release whose code makes a different game of the same commands.
const RULES: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Edition {
    /// Only for telling people which Shipfall to look for.
    version: String,
    rules: u32,
    raws: Digest,
    pub mods: Vec<ModMark>,
}

impl Edition {
    pub fn of(content: &Content) -> Self {
        let (version, raws) = (env!("CARGO_PKG_VERSION").into(), Source::embedded().digest());
        Self { version, rules: RULES, raws, mods: content.mods().cloned().collect() }
    }

    /// Why what was played under this cannot be played again under `now`, if it cannot.
    pub fn conflict_with(&self, now: &Self) -> Option<String> {
        let digests =
            |edition: &Self| edition.mods.iter().map(|mark| mark.digest).collect::<Vec<_>>();
        if (self.rules, self.raws) != (now.rules, now.raws) {
            return Some(format!(
                "it was played under other rules, those of Shipfall {} (raws {})",
                self.version, self.raws
            ));
        }
        let changed = self.mods.iter().find(|then| {
            now.mods.iter().any(|own| own.name == then.name && own.digest != then.digest)
        });
        (digests(self) != digests(now)).then(|| match changed {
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
