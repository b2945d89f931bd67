//! Drop tables: the one mechanism behind spawns, loot and starting kits.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::{CreatureId, Depth, ItemDef, ItemId, Quality, Weight};
use crate::base::{Id, Span, Tag, Within};
use crate::content::{Check, Checked, Content, check_fields};

pub type TableId = Id<TableDef>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableDef {
    pub id: TableId,
    #[serde(default = "Within::of::<1>")]
    pub picks: Within<0, 1_000>,
    #[serde(default)]
    pub no_pick: Weight,
    #[serde(default)]
    pub quality_bonus: BTreeMap<Quality, Within<-1_024, 1_024>>,
    /// Named numbers that are handed down to the items.
    #[serde(default)]
    pub mutators: BTreeMap<Tag, Within<0, 1_000_000>>,
    pub entries: Vec<TableEntry>,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "WrittenEntry")]
pub struct TableEntry {
    pub gives: Gives,
    pub weight: Weight,
    depth: Option<Span<0, 99>>,
}

#[derive(Debug)]
pub enum Gives {
    Item(ItemId),
    Collection(Collection),
    Table(TableId),
    Creature(CreatureId),
}

impl TableEntry {
    pub fn applies_at(&self, depth: Depth) -> bool {
        self.depth.is_none_or(|span| span.contains(depth.get()))
    }
}

/// The spawnable items under a type tag.
#[derive(Debug)]
pub struct Collection {
    tag: Tag,
    quality_level: Option<Span<1, 99>>,
}

impl Collection {
    pub fn members<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a ItemDef> + Clone {
        content.items.iter().filter(|item| {
            item.spawnable
                && item.pick_weight.get() > 0
                && item.tag.is_under(&self.tag)
                && self.quality_level.is_none_or(|span| span.contains(item.quality_level.get()))
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenEntry {
    item: Option<ItemId>,
    collection: Option<Tag>,
    quality_level: Option<Span<1, 99>>,
    table: Option<TableId>,
    creature: Option<CreatureId>,
    #[serde(default = "Weight::of::<1>")]
    weight: Weight,
    depth: Option<Span<0, 99>>,
}

impl TryFrom<WrittenEntry> for TableEntry {
    type Error = &'static str;

    fn try_from(entry: WrittenEntry) -> Result<Self, Self::Error> {
        let WrittenEntry { quality_level, weight, depth, .. } = entry;
        if quality_level.is_some() && entry.collection.is_none() {
            return Err("`quality_level` goes only with `collection`");
        }
        let gives = match (entry.item, entry.collection, entry.table, entry.creature) {
            (Some(item), None, None, None) => Gives::Item(item),
            (None, Some(tag), None, None) => Gives::Collection(Collection { tag, quality_level }),
            (None, None, Some(table), None) => Gives::Table(table),
            (None, None, None, Some(creature)) => Gives::Creature(creature),
            _ => {
                return Err(
                    "an entry names exactly one `item`, `collection`, `table` or `creature`",
                );
            }
        };
        Ok(Self { gives, weight, depth })
    }
}

impl Checked for TableEntry {
    fn check(&self, check: &mut Check) {
        let content = check.content;
        match &self.gives {
            Gives::Item(item) => {
                check.field("item", item);
                if content.items.get(item).is_some_and(|item| !item.spawnable) {
                    check.warn(format!("`{item}` is not spawnable, so this entry gives nothing"));
                }
            }
            Gives::Collection(collection) => {
                collection.members(content).for_each(|item| item.id.check(check));
                if collection.members(content).next().is_none() {
                    check.warn(format!("no spawnable item fits `{}` here", collection.tag));
                }
            }
            Gives::Table(table) => check.field("table", table),
            Gives::Creature(creature) => check.field("creature", creature),
        }
    }
}

impl Checked for TableDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; entries);
        let mut nesting =
            Nesting { content: check.content, way: Vec::new(), known: FxHashMap::default() };
        if let Err(message) = nesting.most_picks(self) {
            check.error(message);
        }
    }
}

/// Walks down through nested tables, to refuse those whose roll would not end soon.
struct Nesting<'a> {
    content: &'a Content,
    way: Vec<&'a str>,
    known: FxHashMap<&'a str, i32>,
}

impl<'a> Nesting<'a> {
    const DEEPEST: usize = 64;
    const MOST_PICKS: i32 = 10_000;

    fn most_picks(&mut self, table: &'a TableDef) -> Result<i32, String> {
        let name = table.id.as_str();
        if let Some(&picks) = self.known.get(name) {
            return Ok(picks);
        }
        if let Some(start) = self.way.iter().position(|&outer| outer == name) {
            return Err(format!(
                "tables form a cycle: {} -> {name}",
                self.way[start..].join(" -> ")
            ));
        }
        if self.way.len() == Self::DEEPEST {
            return Err(format!("tables may nest at most {} deep", Self::DEEPEST));
        }
        self.way.push(name);
        let mut most_per_pick = 1;
        for entry in &table.entries {
            if let Gives::Table(id) = &entry.gives
                && let Some(inner) = self.content.drop_tables.get(id)
            {
                most_per_pick = most_per_pick.max(self.most_picks(inner)?);
            }
        }
        self.way.pop();
        let picks = most_per_pick * table.picks.get();
        if picks > Self::MOST_PICKS {
            return Err(format!("one roll of `{name}` could give over {} drops", Self::MOST_PICKS));
        }
        self.known.insert(name, picks);
        Ok(picks)
    }
}
