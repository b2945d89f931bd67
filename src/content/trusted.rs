//! Loads the built-in raws for the browser. The tests have checked them, so this leaves out all the
//! code that finds and places faults, which would be a large part of the download.

use serde_json::{Map, Value};

use super::catalog::Fill;
use super::source::SourceFile;
use super::{Catalog, Content, Entry, Source, TemplateDef, drawing};
use crate::base::json::lean;

pub fn content() -> Content {
    let source = Source::embedded();
    let lists = source.files.iter().map(|file| {
        lists_in(file).unwrap_or_else(|| panic!("the built-in {} is not JSON", file.name))
    });
    Content::filled_by(&mut Files { lists: lists.collect(), source: &source })
}

fn lists_in(file: &SourceFile) -> Option<Map<String, Value>> {
    let mut json = String::from_utf8(file.bytes.to_vec()).ok()?;
    json_strip_comments::strip(&mut json).ok()?;
    if let Value::Object(lists) = serde_json::from_str(&json).ok()? { Some(lists) } else { None }
}

struct Files<'a> {
    lists: Vec<Map<String, Value>>,
    source: &'a Source,
}

impl Files<'_> {
    fn take(&mut self, key: &str) -> Vec<Value> {
        let mut entries = Vec::new();
        for list in self.lists.iter_mut().filter_map(|lists| lists.get_mut(key)?.as_array_mut()) {
            entries.append(list);
        }
        for template in entries.iter_mut().filter(|_| key == TemplateDef::KEY) {
            drawing::inline(template, self.source).expect("the built-in drawings are whole");
        }
        entries
    }
}

impl Fill for Files<'_> {
    fn fill<T: Entry>(&mut self) -> Catalog<T> {
        let mut entries = Vec::new();
        for entry in &self.take(T::KEY) {
            entries.push(lean::read(entry).unwrap_or_else(|| refuse(entry)));
        }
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
