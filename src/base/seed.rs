//! The number or word that a whole run grows from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Digest, Stream, text};

/// A number or any word. Letter case and leading zeros make no difference.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Seed(Form);

/// Why a text is not a seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SeedError(String);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
enum Form {
    Number(u64),
    Word(String),
}

impl Seed {
    /// The seed for a day that is written `2030-01-31`. The short run has one of its own.
    pub(crate) fn daily(date: &str, is_short: bool) -> Self {
        format!("{}-{date}", if is_short { "short" } else { "daily" })
            .parse()
            .expect("a date is a short line")
    }

    pub(crate) const LONGEST: usize = 64;

    /// A number short enough to read out to a friend, made from anything at all.
    pub(crate) fn made_from(entropy: &impl Serialize) -> Self {
        Self::from(Digest::of(entropy).bits() % 1_000_000_000)
    }

    /// The stream for one purpose, which no draw for another purpose disturbs.
    pub(crate) fn stream(&self, purpose: impl Serialize) -> Stream {
        Stream::new(Digest::of(&(self.to_string(), purpose)).bits())
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(Form::Number(number))
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(written: &str) -> Result<Self, SeedError> {
        let word = text::short_line(&written.to_lowercase(), "a seed", Self::LONGEST)
            .map_err(SeedError)?
            .to_owned();
        if word.split_once("..").is_some_and(|(first, _)| first.parse::<u64>().is_ok()) {
            return Err(SeedError("one seed is wanted here; a range goes with --seeds".into()));
        }
        Ok(Self(word.parse().map_or(Form::Word(word), Form::Number)))
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::deserialize(deserializer)? {
            Form::Word(word) => word.parse().map_err(serde::de::Error::custom),
            number => Ok(Self(number)),
        }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Number(number) => number.fmt(f),
            Form::Word(word) => word.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_does_not_change_a_seed() {
        assert_eq!("007".parse(), Ok(Seed::from(7)));
        assert_eq!(" Kraken".parse::<Seed>(), "kraken".parse());
    }

    #[test]
    fn a_seed_is_one_short_line() {
        for bad in ["", "a\x1b[2J", &"x".repeat(65)] {
            assert!(bad.parse::<Seed>().is_err());
            assert!(serde_json::from_value::<Seed>(bad.into()).is_err());
        }
    }
}
