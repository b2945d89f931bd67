//! Names for content: typed ids and dotted tags.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const LONGEST: usize = 80;

/// Lower-cases a name, and checks that it is safe to print anywhere.
fn normalize(written: &str) -> Result<Arc<str>, String> {
    let is_plain = |c: char| c.is_alphanumeric() || "_-.:".contains(c);
    if written.is_empty() || written.len() > LONGEST || !written.chars().all(is_plain) {
        return Err(format!("an id or tag is 1 to {LONGEST} letters, digits and `_-.:`"));
    }
    // Nearly every name is in lower case already, and this saves an allocation for each.
    if written.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return Ok(written.into());
    }
    Ok(written.to_lowercase().into())
}

/// The name of a `T` in the raws. Ids of different kinds cannot be mixed up.
pub struct Id<T> {
    name: Arc<str>,
    /// The hash of the name, kept because the rules look ids up many times a turn.
    hash: u64,
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub fn as_str(&self) -> &str {
        &self.name
    }
}

impl<T> FromStr for Id<T> {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        normalize(written).map(|name| Self {
            hash: FxBuildHasher.hash_one(&name),
            name,
            kind: PhantomData,
        })
    }
}

// These are written out because deriving them would demand the same of `T`.

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        Self { name: Arc::clone(&self.name), ..*self }
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.name == other.name
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(&other.name)
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{self}`")
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// A dotted type such as `weapon.blade`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tag(Id<Tag>);

impl Tag {
    /// `weapon.blade` is under `weapon` and under itself, but `weaponry` is under neither.
    pub fn is_under(&self, parent: &Tag) -> bool {
        let rest = self.0.as_str().strip_prefix(parent.0.as_str());
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    /// Whether it is under any of a list, where an empty list allows all.
    pub fn is_among(&self, allowed: &[Tag]) -> bool {
        allowed.is_empty() || allowed.iter().any(|parent| self.is_under(parent))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// The part before the first dot.
    pub fn root(&self) -> &str {
        self.0.as_str().split('.').next().unwrap_or_default()
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_match_whole_parts_only() {
        let tag = |text: &str| Tag(text.parse().unwrap());
        assert!(tag("Weapon.blade").is_under(&tag("weapon")));
        assert!(tag("weapon").is_under(&tag("weapon")));
        assert!(!tag("weaponry").is_under(&tag("weapon")));
        assert!(!tag("weapon").is_under(&tag("weapon.blade")));
    }

    #[test]
    fn an_id_cannot_be_a_path_or_an_escape() {
        for bad in ["", "a/b", "a\\b", "a b", "\x1b[0m"] {
            assert!(bad.parse::<Id<()>>().is_err(), "{bad:?}");
        }
    }
}
