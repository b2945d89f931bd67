//! A frame is a set of named lists of text, written as its differences from the frame before.
//!
//! The differences are one line, of edits with tabs between. `@NAME LENGTH` picks a list and cuts it
//! to a length. Each other edit begins with how many entries to pass over, if any, and then gives one:
//!
//! - `=TEXT` is that text.
//! - `*7` is the text that this reel's eighth `=` gave.
//! - `+1,,-2` is the entry that was there, with those amounts added to the numbers in it.

use std::collections::BTreeMap;
use std::fmt::Write;

/// A reel of real play makes a few megabytes of entries.
const MOST_MADE: usize = 128 << 20;

#[derive(Default)]
pub struct ListWriter {
    lists: BTreeMap<String, Vec<String>>,
    /// The number of each text that may be wanted again.
    numbers: BTreeMap<String, usize>,
    given: usize,
    edits: String,
}

impl ListWriter {
    pub fn len(&self, name: &str) -> usize {
        self.lists.get(name).map_or(0, Vec::len)
    }

    pub fn set(&mut self, name: &str, entries: impl IntoIterator<Item = String>) {
        self.set_from(name, 0, entries);
    }

    /// Leaves a list's first entries as they are. No name or entry may hold a tab or a line break.
    pub fn set_from(
        &mut self,
        name: &str,
        start: usize,
        entries: impl IntoIterator<Item = String>,
    ) {
        self.update(name, start, entries.into_iter().map(Some));
    }

    /// As `set_from`, where `None` stands for the entry that is there already.
    pub fn update(
        &mut self,
        name: &str,
        start: usize,
        entries: impl IntoIterator<Item = Option<String>>,
    ) {
        let mut list = self.lists.get_mut(name).map(std::mem::take).unwrap_or_default();
        let (mut edits, mut passed, mut length) = (String::new(), start, start);
        for entry in entries {
            let old = list.get_mut(length);
            length += 1;
            let Some(entry) = entry.filter(|entry| old.as_deref() != Some(entry)) else {
                passed += 1;
                continue;
            };
            edits.push('\t');
            if passed > 0 {
                _ = write!(edits, "{}", std::mem::take(&mut passed));
            }
            self.write_entry(old.as_deref().map(String::as_str), &entry, &mut edits);
            match old {
                Some(old) => *old = entry,
                None => list.push(entry),
            }
        }
        if !edits.is_empty() || length < list.len() {
            _ = write!(self.edits, "\t@{name} {length}{edits}");
        }
        list.truncate(length);
        match self.lists.get_mut(name) {
            Some(kept) => *kept = list,
            None => _ = self.lists.insert(name.into(), list),
        }
    }

    fn write_entry(&mut self, old: Option<&str>, entry: &str, edits: &mut String) {
        // Rows of the map are not JSON. They hold no numbers, and seldom come again.
        let is_json = entry.starts_with('{');
        if is_json && let Some(amounts) = old.and_then(|old| amounts_between(old, entry)) {
            _ = write!(edits, "+{amounts}");
        } else if is_json && let Some(number) = self.numbers.get(entry) {
            _ = write!(edits, "*{number}");
        } else {
            if is_json {
                self.numbers.insert(entry.into(), self.given);
            }
            self.given += 1;
            _ = write!(edits, "={entry}");
        }
    }

    /// All that has been set since this was last called.
    pub fn take_frame(&mut self) -> String {
        std::mem::take(&mut self.edits)
    }
}

/// Runs of digits, and the runs between them.
fn pieces(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let is_number = rest.chars().next()?.is_ascii_digit();
        let end = rest.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(end);
        rest = after;
        Some((piece, is_number))
    })
}

/// `None` unless the two differ only in their numbers.
fn amounts_between(old: &str, new: &str) -> Option<String> {
    let mut amounts = String::new();
    for ((before, is_number), (after, _)) in pieces(old).zip(pieces(new)) {
        if before != after {
            _ = write!(
                amounts,
                "{}",
                after.parse::<i64>().ok()?.checked_sub(before.parse().ok()?)?
            );
        }
        if is_number {
            amounts.push(',');
        }
    }
    amounts.truncate(amounts.trim_end_matches(',').len());
    (added(old, &amounts)? == new).then_some(amounts)
}

fn added(old: &str, amounts: &str) -> Option<String> {
    let mut amounts = amounts.split(',');
    let mut new = String::with_capacity(old.len());
    for (piece, is_number) in pieces(old) {
        match if is_number { amounts.next() } else { None } {
            None | Some("") => new += piece,
            Some(amount) => {
                _ = write!(new, "{}", piece.parse::<i64>().ok()?.checked_add(amount.parse().ok()?)?)
            }
        }
    }
    Some(new)
}

/// What the frames of a reel add up to.
#[derive(Default)]
pub struct Lists {
    lists: BTreeMap<String, Vec<String>>,
    given: Vec<String>,
    bytes_made: usize,
}

impl Lists {
    /// A list that has not been given is empty.
    pub fn get(&self, name: &str) -> &[String] {
        self.lists.get(name).map_or(&[], Vec::as_slice)
    }

    /// Returns `None`, perhaps half way through, if the frame is damaged.
    pub fn advance(&mut self, frame: &str) -> Option<()> {
        for edits in frame.split("\t@").skip(1) {
            let mut edits = edits.split('\t');
            let (name, length) = edits.next()?.rsplit_once(' ')?;
            let list = self.lists.entry(name.into()).or_default();
            list.truncate(length.parse().ok()?);
            let mut index: usize = 0;
            for edit in edits {
                let (passed, edit) = edit.split_at(edit.find(['=', '*', '+'])?);
                index = index.checked_add(if passed.is_empty() {
                    0
                } else {
                    passed.parse().ok()?
                })?;
                let entry = match edit.split_at(1) {
                    ("=", text) => {
                        self.given.push(text.into());
                        text.into()
                    }
                    ("*", number) => self.given.get(number.parse::<usize>().ok()?)?.clone(),
                    (_, amounts) => added(list.get(index)?, amounts)?,
                };
                self.bytes_made += entry.len();
                if index > list.len() || self.bytes_made > MOST_MADE {
                    return None;
                }
                match list.get_mut(index) {
                    Some(old) => *old = entry,
                    None => list.push(entry),
                }
                index += 1;
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_lists_are_read_as_they_were_written(frames in vec(vec(r"\{?[a0-2 =*+@,é-]{0,3}9{0,20}", 0..4), 1..12)) {
            let (mut writer, mut lists) = (ListWriter::default(), Lists::default());
            for entries in frames {
                writer.set("a list", entries.clone());
                lists.advance(&writer.take_frame()).unwrap();
                prop_assert_eq!(lists.get("a list"), entries);
            }
        }

        #[test]
        fn no_frame_panics(frame in r"(\t@a [0-3](\t[0-2]?[=*+][-0-9,é]{0,22}){0,4}){1,4}") {
            let mut lists = Lists::default();
            if lists.advance(&frame).is_some() {
                prop_assert!(lists.get("a").len() <= 16);
            }
        }
    }

    #[test]
    fn a_counter_costs_a_few_letters_and_a_repeat_its_number() {
        let mut writer = ListWriter::default();
        let frames =
            ["{Turn 9 of 20}", "{Turn 10 of 20}", "{Over}", "{Turn 9 of 20}"].map(|entry| {
                writer.set("a", ["same".into(), entry.into()]);
                writer.take_frame()
            });
        assert_eq!(frames[1..], ["\t@a 2\t1+1", "\t@a 2\t1={Over}", "\t@a 2\t1*1"]);
    }
}
