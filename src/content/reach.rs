//! Which entries a run could ever meet, found by following references from where it starts.

use rustc_hash::{FxHashMap, FxHashSet};

use super::catalog::EachKind;
use super::check::Reference;
use super::{
    AncestryDef, Catalog, Check, ClassDef, Content, Entry, ItemDef, ItemTypeDef, LegendDef,
    RoomspecDef, Rules,
};

/// Kinds whose every entry is in play without being named by another.
const ROOTS: [&str; 6] = [
    LegendDef::KEY,
    RoomspecDef::KEY,
    Rules::KEY,
    ClassDef::KEY,
    AncestryDef::KEY,
    ItemTypeDef::KEY,
];

pub struct Reach(FxHashSet<Reference>);

impl Reach {
    pub fn of(content: &Content) -> Self {
        let mut graph = Graph { content, references: FxHashMap::default() };
        content.each_kind(&mut graph);
        let mut waiting: Vec<Reference> =
            graph.references.keys().filter(|(kind, _)| ROOTS.contains(kind)).cloned().collect();
        let artifacts = content.items.iter().filter(|item| item.artifact && item.spawnable);
        waiting.extend(artifacts.map(|item| (ItemDef::KEY, item.id.to_string())));
        let mut met = FxHashSet::default();
        while let Some(entry) = waiting.pop() {
            waiting.extend(graph.references.remove(&entry).unwrap_or_default());
            met.insert(entry);
        }
        Self(met)
    }

    pub fn misses<T: Entry>(&self, entry: &T) -> bool {
        !self.0.contains(&(T::KEY, entry.id().to_string()))
    }
}

struct Graph<'a> {
    content: &'a Content,
    references: FxHashMap<Reference, Vec<Reference>>,
}

impl EachKind for Graph<'_> {
    fn visit<T: Entry>(&mut self, catalog: &Catalog<T>) {
        for entry in catalog.iter() {
            let named = Check::references(self.content, entry);
            self.references.insert((T::KEY, entry.id().to_string()), named);
        }
    }
}
