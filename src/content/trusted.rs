//! Loads the built-in raws in a release build. The tests have checked them, so this leaves out all
//! that finds and places faults, which would cost time and memory at every start, and be a large part
//! of the browser's download.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::catalog::Fill;
use super::source::SourceFile;
use super::{Catalog, Content, Entry, Source, TemplateDef, drawing};
use crate::base::json::lean;

/// A file's entries by their kind, each still as text.
type Lists<'a> = BTreeMap<&'a str, Vec<&'a RawValue>>;

const BROKEN: &str = "the built-in raws are broken; `shipfall check` says where";

pub fn content() -> Content {
    let source = Source::embedded();
    let texts: Vec<String> = source.files.iter().map(|file| bare(file).expect(BROKEN)).collect();
    let lists = texts.iter().map(|text| serde_json::from_str(text).expect(BROKEN)).collect();
    let mut content = Content::filled_by(&mut Files { lists, source: &source });
    content.join_added_exits();
    content
}

fn bare(file: &SourceFile) -> Option<String> {
    let mut json = String::from_utf8(file.bytes.to_vec()).ok()?;
    json_strip_comments::strip(&mut json).ok().map(|()| json)
}

struct Files<'a> {
    lists: Vec<Lists<'a>>,
    source: &'a Source,
}

impl Files<'_> {
    /// One at a time, since all their trees together would be several megabytes.
    fn each_entry(&self, key: &str, visit: &mut dyn FnMut(&Value)) {
        for text in self.lists.iter().filter_map(|lists| lists.get(key)).flatten() {
            let mut entry = serde_json::from_str(text.get()).expect(BROKEN);
            if key == TemplateDef::KEY {
                drawing::inline(&mut entry, self.source).expect(BROKEN);
            }
            visit(&entry);
        }
    }
}

impl Fill for Files<'_> {
    fn fill<T: Entry>(&mut self) -> Catalog<T> {
        let mut entries = Vec::new();
        self.each_entry(T::KEY, &mut |entry| {
            entries.push(lean::read(entry).unwrap_or_else(|| refuse(entry)))
        });
        Catalog::new(entries)
    }
}

fn refuse(entry: &Value) -> ! {
    panic!(
        "the built-in `{}` needs keys and keywords in lower case, and an object for each set of fields",
        entry["id"]
    )
}

#[cfg(test)]
mod tests {
    use super::super::catalog::EachKind;
    use super::*;

    struct Ids(Vec<String>);

    impl EachKind for Ids {
        fn visit<T: Entry>(&mut self, catalog: &Catalog<T>) {
            self.0.extend(catalog.iter().map(|entry| format!("{} {}", T::KEY, entry.id())));
        }
    }

    #[test]
    fn it_finds_every_entry_that_the_checking_loader_does() {
        let (mut trusted, mut checked) = (Ids(Vec::new()), Ids(Vec::new()));
        content().each_kind(&mut trusted);
        Content::embedded().each_kind(&mut checked);
        assert_eq!(trusted.0, checked.0);
    }
}
