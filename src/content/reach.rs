//! Which entries a run could ever meet, found by following references from where it starts.

use rustc_hash::{FxHashMap, FxHashSet};

use super::catalog::EachKind;
use super::check::Reference;
use super::{
    AddedExit, AncestryDef, Catalog, ChainDef, ChainId, Check, ClassDef, Content, EndingDef, Entry,
    FeatDef, ItemTypeDef, LegendDef, LevelDef, OmenDef, QuarrelDef, RegionDef, Rules, SkillDef,
    TalentDef, WreckDef,
};

/// Kinds whose every entry is in play without being named by another.
const ROOTS: [&str; 13] = [
    EndingDef::KEY,
    FeatDef::KEY,
    OmenDef::KEY,
    QuarrelDef::KEY,
    WreckDef::KEY,
    AddedExit::KEY,
    LegendDef::KEY,
    Rules::KEY,
    ClassDef::KEY,
    AncestryDef::KEY,
    ItemTypeDef::KEY,
    SkillDef::KEY,
    TalentDef::KEY,
];

pub struct Reach(FxHashSet<Reference>);

fn reference<T: Entry>(entry: &T) -> Reference {
    (T::KEY, entry.id().to_string())
}

impl Reach {
    /// What can turn up on any level that a run can reach.
    pub fn of(content: &Content) -> Self {
        let first = content.levels.get(&content.rules().first_level);
        let mut whole = first.map_or(Self(FxHashSet::default()), |level| Self::on(content, level));
        let mut unvisited: Vec<&LevelDef> = content.levels.iter().collect();
        while let Some(index) = unvisited.iter().position(|level| !whole.misses(*level)) {
            whole.0.extend(Self::on(content, unvisited.swap_remove(index)).0);
        }
        whole
    }

    /// What can turn up on one level. The levels that it leads to are met, but not entered.
    pub fn on(content: &Content, level: &LevelDef) -> Self {
        Self::by_chain(content, level, None)
    }

    /// As `on`, when the level is built by one of its chains, or with `None` by any.
    pub(super) fn by_chain(content: &Content, level: &LevelDef, chain: Option<&ChainId>) -> Self {
        let mut graph = Graph { content, level, references: FxHashMap::default() };
        content.each_kind(&mut graph);
        let here = reference(level);
        let region = (RegionDef::KEY, level.region.to_string());
        graph.references.retain(|entry, _| entry.0 != LevelDef::KEY || *entry == here);
        if let Some(chain) = chain {
            graph.references.retain(|(kind, id), _| *kind != ChainDef::KEY || id == chain.as_str());
        }
        let mut waiting: Vec<Reference> =
            graph.references.keys().filter(|(kind, _)| ROOTS.contains(kind)).cloned().collect();
        let rooms = content.roomspecs.iter();
        waiting
            .extend(rooms.filter(|spec| spec.weight.get() > 0 && spec.suits(level)).map(reference));
        let artifacts = content.items.iter().filter(|item| item.artifact && item.spawnable);
        waiting.extend(artifacts.map(reference).chain([here]));
        let mut met = FxHashSet::default();
        while let Some(entry) = waiting.pop() {
            // A room names the other regions that it suits, which does not lead to them.
            if entry.0 != RegionDef::KEY || entry == region {
                waiting.extend(graph.references.remove(&entry).unwrap_or_default());
                met.insert(entry);
            }
        }
        Self(met)
    }

    pub fn misses<T: Entry>(&self, entry: &T) -> bool {
        !self.0.contains(&reference(entry))
    }
}

/// What would bring an entry of this kind into play.
pub(super) fn remedy(kind: &str) -> &'static str {
    match kind {
        "creatures" | "items" | "props" => {
            "list it in a drop table that is used, or put it in a template"
        }
        "affixes" => "check that its `item_types` and `min_quality_level` fit some item",
        "chains" => "list it in a level's `chains`",
        "levels" => "give another level an exit to it",
        "templates" | "roomspecs" => {
            "check that its type, `regions`, `depth` and `weight` fit some level"
        }
        _ => "nothing that is in play names it",
    }
}

struct Graph<'a> {
    content: &'a Content,
    level: &'a LevelDef,
    references: FxHashMap<Reference, Vec<Reference>>,
}

impl EachKind for Graph<'_> {
    fn visit<T: Entry>(&mut self, catalog: &Catalog<T>) {
        for entry in catalog.iter() {
            let named = Check::references(self.content, entry, self.level);
            self.references.insert(reference(entry), named);
        }
    }
}
