//! The names of the places in a pack.

use std::fmt;

use serde::{Deserialize, Serialize};

const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A place in a pack or a shop: `a` to `z`, and then `A` to `Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Letter(u8);

/// A character is not a [`Letter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a pack letter is a to z, or A to Z")]
#[non_exhaustive]
pub struct LetterError;

impl Letter {
    pub(crate) const COUNT: usize = ALPHABET.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) fn as_char(self) -> char {
        ALPHABET[usize::from(self.0)].into()
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.as_char()
    }
}

impl TryFrom<char> for Letter {
    type Error = LetterError;

    fn try_from(written: char) -> Result<Self, Self::Error> {
        Self::all().find(|letter| letter.as_char() == written).ok_or(LetterError)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_char().fmt(f)
    }
}
