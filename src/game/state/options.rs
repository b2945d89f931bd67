//! The choices that a run starts from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::{Seed, text};
use crate::content::{AncestryId, ClassId, Content, LevelDef, OmenId};

pub const LONGEST_NAME: usize = 32;

/// How to start a run. A class or an ancestry that is `None` takes the default that the raws name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Decides every level and every roll.
    pub seed: Seed,
    /// The id of a class.
    pub class: Option<String>,
    /// The id of an ancestry.
    pub ancestry: Option<String>,
    /// The character's name, which has no effect on the game.
    pub name: Option<String>,
    /// Starts a practice run at this depth, with a level and kit to match.
    pub depth: Option<u8>,
    /// Starts a practice run on the level with this id, which may be off the main way down.
    pub level: Option<String>,
    /// Plays the short run, of one level for each region.
    pub short: bool,
    /// The ids of the omens to play under.
    pub omens: Vec<String>,
}

impl Options {
    /// An ordinary run from this seed.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            class: None,
            ancestry: None,
            name: None,
            depth: None,
            level: None,
            short: false,
            omens: Vec::new(),
        }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.depth.is_some() || self.level.is_some()
    }

    /// The character that these options describe, and the level that it starts on.
    pub(crate) fn resolve<'a>(
        &self,
        content: &'a Content,
    ) -> Result<(Setup, &'a LevelDef), StartError> {
        let rules = content.rules();
        let class = self.class.as_deref().unwrap_or(rules.default_class.as_str());
        let ancestry = self.ancestry.as_deref().unwrap_or(rules.default_ancestry.as_str());
        let ancestry = content.ancestries.find(ancestry).map_err(StartError)?;
        if !content.is_playable(ancestry) {
            return Err(StartError(format!("the ancestry `{}` cannot be played", ancestry.id)));
        }
        let mut omens = Vec::new();
        for name in &self.omens {
            omens.push(content.omens.find(name).map_err(StartError)?.id.clone());
        }
        omens.sort();
        omens.dedup();
        let setup = Setup {
            seed: self.seed.clone(),
            name: self.name.as_deref().unwrap_or("Castaway").parse().map_err(StartError)?,
            class: content.classes.find(class).map_err(StartError)?.id.clone(),
            ancestry: ancestry.id.clone(),
            is_practice: self.is_practice(),
            is_short: self.short,
            omens,
        };
        let level = match (&self.level, self.depth) {
            (Some(_), Some(_)) => {
                return Err(StartError("give a level or a depth, not both".into()));
            }
            (Some(_), None) | (None, Some(_)) if self.short => {
                return Err(StartError(
                    "a short run cannot begin at another level or depth".into(),
                ));
            }
            (Some(id), None) => content.levels.find(id).map_err(StartError)?,
            (None, Some(depth)) => content.level_at(depth.into()).map_err(StartError)?,
            (None, None) if self.short => &content.levels[rules.short_level()],
            (None, None) => &content.levels[&rules.first_level],
        };
        Ok((setup, level))
    }
}

/// Why a run could not be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StartError(pub(crate) String);

/// The options of a run in progress, checked and with the defaults filled in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    pub name: Name,
    pub class: ClassId,
    pub ancestry: AncestryId,
    pub is_practice: bool,
    #[serde(default)]
    pub is_short: bool,
    #[serde(default)]
    pub omens: Vec<OmenId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(String);

impl FromStr for Name {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        text::short_line(written, "a name", LONGEST_NAME).map(|name| Self(name.into()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

text::written_as_string!(Name);
