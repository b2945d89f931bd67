//! Handling of text that comes from outside, and a little English.

use std::borrow::Cow;

/// Lets `#[serde(try_from = "String", into = "String")]` use a type's `FromStr` and `Display`.
macro_rules! written_as_string {
    ($type:ty) => {
        impl TryFrom<String> for $type {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }
    };
}
pub(crate) use written_as_string;

/// UTF-8, or whatever a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (_, encoding, true) => Err(format!("not valid {} text; save it as UTF-8", encoding.name())),
    }
}

/// As `decode`, with a replacement character for whatever is not valid.
pub fn decode_lossy(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whether lines in UTF-8 would spoil this file if they were added to it.
pub fn is_utf16(bytes: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(bytes).1 != encoding_rs::UTF_8
}

/// Whether a terminal might act on this character rather than show it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Line breaks are kept; other control characters become `�`.
pub fn printable(text: &str) -> String {
    text.replace(|c| c != '\n' && is_unprintable(c), "\u{fffd}")
}

/// Trims a name or seed that a player typed, and refuses what could not be shown.
pub fn short_line<'a>(written: &'a str, what: &str, longest: usize) -> Result<&'a str, String> {
    let line = written.trim();
    if line.is_empty() || line.chars().count() > longest || line.contains(is_unprintable) {
        return Err(format!("{what} is 1 to {longest} characters, with no control characters"));
    }
    Ok(line)
}

/// `; did you mean …?` if one of `known` is close to `word`, or else nothing.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    known
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= 1 + word.len() / 4)
        .map(|candidate| (strsim::damerau_levenshtein(word, candidate), candidate))
        .filter(|&(distance, _)| distance <= 1 + word.len() / 4)
        .min()
        .map_or_else(String::new, |(_, best)| format!("; did you mean `{best}`?"))
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or_else(String::new, |first| first.to_uppercase().chain(chars).collect())
}

pub fn with_article(noun: &str) -> String {
    let starts_with_vowel = noun.starts_with(|c: char| "aeiouAEIOU".contains(c));
    format!("{} {noun}", if starts_with_vowel { "an" } else { "a" })
}

/// The head noun takes the ending: `potions of healing`, `tin rations`.
pub fn plural(noun: &str) -> String {
    let (head, tail) = noun.split_at(noun.find(" of ").unwrap_or(noun.len()));
    with_s(head) + tail
}

/// `1 turn`, `3 turns`.
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {}", plural(noun)),
    }
}

/// The form of a verb phrase that follows `it`: `lash at` gives `lashes at`.
pub fn third_person(verb: &str) -> String {
    let (head, tail) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
    let head = match head {
        "are" => "is".to_owned(),
        "have" => "has".to_owned(),
        "do" | "go" => format!("{head}es"),
        _ => with_s(head),
    };
    head + tail
}

fn with_s(word: &str) -> String {
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'i', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "x", "z", "ch", "sh"].iter().any(|end| word.ends_with(end)) => {
            format!("{word}es")
        }
        _ => format!("{word}s"),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(parts: &[String]) -> String {
    match parts {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_is_regular_where_it_can_be() {
        assert_eq!(plural("potion of glass"), "potions of glass");
        assert_eq!(plural("brine jelly"), "brine jellies");
        assert_eq!(plural("torch"), "torches");
        assert_eq!(third_person("lash at"), "lashes at");
        assert_eq!(third_person("are hit"), "is hit");
        assert_eq!(third_person("flay"), "flays");
        assert_eq!(third_person("go off"), "goes off");
        assert_eq!(with_article("arc hound"), "an arc hound");
        assert_eq!(listed(&["a".into(), "b".into(), "c".into()]), "a, b and c");
    }

    #[test]
    fn escapes_never_survive() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\nb"), "a�[2J��\nb");
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(suggestion("figther", ["fighter", "rogue"]), "; did you mean `fighter`?");
        assert_eq!(suggestion("bard", ["fighter", "rogue"]), "");
    }
}
