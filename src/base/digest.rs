//! A hash that is the same on every platform.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use twox_hash::XxHash64;

use super::Pos;

/// A fingerprint of a game's state, shown as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        Self::of_bytes(&postcard::to_allocvec(value).expect("plain data always serializes"))
    }

    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        Self(XxHash64::oneshot(0, bytes))
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::from_str_radix(&String::deserialize(deserializer)?, 16)
            .map(Self)
            .map_err(serde::de::Error::custom)
    }
}

/// A hash of facts that are given one at a time. Unlike [`Digest::of`], it does not depend on how
/// they are laid out in any struct, so the code can be rearranged without changing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    #[must_use]
    pub fn number(self, number: impl Into<i128>) -> Self {
        Self(XxHash64::oneshot(self.0, &(number.into() as u64).to_le_bytes()))
    }

    #[must_use]
    pub fn word(self, word: &str) -> Self {
        Self(XxHash64::oneshot(self.0, word.as_bytes()))
    }

    #[must_use]
    pub fn pos(self, Pos { x, y }: Pos) -> Self {
        self.number((i64::from(x) << 32) + i64::from(y))
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        self.number(other.0)
    }

    /// Treats this as a set, and adds a member that is not in it or removes one that is. The
    /// order makes no difference, so a set can be kept up to date from its changes alone.
    pub fn toggle(&mut self, member: Self) {
        self.0 ^= member.0;
    }

    pub fn of_set(members: impl IntoIterator<Item = Self>) -> Self {
        Self(members.into_iter().fold(0, |set, member| set ^ member.0))
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If an update of `twox-hash` changes this, no recording can be played again.
    #[test]
    fn fingerprints_are_pinned() {
        let fingerprint = Fingerprint::default().word("rat").number(-3).pos(Pos::new(4, 5));
        assert_eq!(fingerprint.bits(), 989_430_309_835_188_813);
    }
}
