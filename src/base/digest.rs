//! A hash that is the same on every platform.

use std::fmt;

use serde::{Serialize, Serializer};
use twox_hash::XxHash64;

/// A fingerprint of a game's state, shown as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        let bytes = postcard::to_allocvec(value).expect("plain data always serializes");
        Self(XxHash64::oneshot(0, &bytes))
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
