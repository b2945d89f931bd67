//! Drop tables: the one mechanism behind spawns, loot and starting kits.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{CreatureId, Depth, ItemDef, ItemId, PropId, Quality, QualitySet, Weight};
use crate::base::{Id, Span, Tag, Within, text};
use crate::content::{Check, Checked, Content, Handle, check_fields};

pub type TableId = Id<TableDef>;
pub type QualityBonus = Within<-1_024, 1_024>;
pub type Mutators = BTreeMap<Tag, Within<0, 1_000_000>>;

/// These two scale an item's chances of a blessing and a curse. Any other scales a stack that names it.
pub const BLESSED_MUTATOR: &str = "blessed";
pub const CURSED_MUTATOR: &str = "cursed";

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TableDef {
    pub id: TableId,
    /// Its entries are added to the table that has this id already, which is otherwise left as it is.
    #[serde(default)]
    extends: bool,
    #[serde(default = "Within::<0, 1_000>::of::<1>")]
    pub picks: Within<0, 1_000>,
    #[serde(default)]
    pub no_pick: Weight,
    #[serde(default)]
    pub quality_bonus: BTreeMap<Quality, QualityBonus>,
    #[serde(default)]
    pub forbids: QualitySet,
    /// This is added to the item level of all that it gives.
    #[serde(default)]
    pub item_level_bonus: Within<0, 99>,
    /// Named numbers that are handed down to the items.
    #[serde(default)]
    pub mutators: Mutators,
    pub entries: Vec<TableEntry>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenEntry")]
#[schemars(with = "WrittenEntry")]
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
    Prop(PropId),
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
    members: OnceLock<Vec<Handle<ItemDef>>>,
}

impl Collection {
    pub fn members<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a ItemDef> + Clone {
        let belongs = |item: &ItemDef| {
            item.can_drop()
                && item.pick_weight.get() > 0
                && item.tag.is_under(&self.tag)
                && self.quality_level.is_none_or(|span| span.contains(item.quality_level.get()))
        };
        let members = self.members.get_or_init(|| content.items.handles(belongs).collect());
        members.iter().map(|&member| &content.items[member])
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenEntry {
    item: Option<ItemId>,
    collection: Option<Tag>,
    quality_level: Option<Span<1, 99>>,
    table: Option<TableId>,
    creature: Option<CreatureId>,
    prop: Option<PropId>,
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
        let named = [
            entry.item.map(Gives::Item),
            entry.collection.map(|tag| {
                Gives::Collection(Collection { tag, quality_level, members: OnceLock::new() })
            }),
            entry.table.map(Gives::Table),
            entry.creature.map(Gives::Creature),
            entry.prop.map(Gives::Prop),
        ];
        let mut named = named.into_iter().flatten();
        match (named.next(), named.next()) {
            (Some(gives), None) => Ok(Self { gives, weight, depth }),
            _ => Err(
                "an entry names exactly one `item`, `collection`, `table`, `creature` or `prop`",
            ),
        }
    }
}

impl Checked for TableEntry {
    fn check(&self, check: &mut Check) {
        if check.rules_out(|level| self.weight.get() > 0 && self.applies_at(level.depth)) {
            return;
        }
        let content = check.content;
        match &self.gives {
            Gives::Item(item) => {
                check.field("item", item);
                if content.items.get(item).is_some_and(|item| !item.can_drop()) {
                    check.warn(format!("`{item}` is not spawnable, so this entry gives nothing"));
                }
            }
            Gives::Collection(collection) => {
                for item in collection.members(content) {
                    item.id.check(check);
                }
                if collection.members(content).next().is_none() {
                    check.warn(format!("no spawnable item fits `{}` here", collection.tag));
                }
            }
            Gives::Table(table) => check.field("table", table),
            Gives::Creature(creature) => check.field("creature", creature),
            Gives::Prop(prop) => check.field("prop", prop),
        }
    }
}

impl Checked for TableDef {
    /// Its own entries stay first, so that their faults keep their places.
    fn take_over(&mut self, earlier: &mut Self) {
        if self.extends {
            std::mem::swap(self, earlier);
            self.entries.splice(..0, earlier.entries.drain(..));
        }
    }

    fn check(&self, check: &mut Check) {
        check.require(!self.extends, "extends", "there is no earlier table with this id to extend");
        check_fields!(check, self; entries);
        check.at("mutators", |check| check_mutators(check, &self.mutators));
        let mut nesting =
            Nesting { content: check.content, way: Vec::new(), known: FxHashMap::default() };
        if let Err(message) = nesting.measure(self) {
            check.error(message);
        }
    }
}

/// A mutator that nothing reads does nothing, and is probably misspelt.
fn check_mutators(check: &mut Check, mutators: &Mutators) {
    let items = check.content.items.iter();
    let of_stacks = items.filter_map(|item| item.stack.as_ref()?.mutator.as_ref());
    let known = of_stacks.map(Tag::as_str).chain([BLESSED_MUTATOR, CURSED_MUTATOR]);
    for name in mutators.keys().map(Tag::as_str) {
        if !known.clone().any(|read| read == name) {
            let help = text::suggestion(name, known.clone());
            let message = format!("no item reads the mutator `{name}`{help}");
            check.at(name.to_owned(), |check| check.warn(message));
        }
    }
}

/// Walks down through nested tables, to refuse those whose roll would not end soon.
struct Nesting<'a> {
    content: &'a Content,
    way: Vec<&'a str>,
    known: FxHashMap<&'a str, Extent>,
}

#[derive(Clone, Copy)]
struct Extent {
    most_picks: i32,
    height: usize,
}

impl<'a> Nesting<'a> {
    const DEEPEST: usize = 64;
    const MOST_PICKS: i32 = 10_000;

    fn measure(&mut self, table: &'a TableDef) -> Result<Extent, String> {
        let name = table.id.as_str();
        if let Some(start) = self.way.iter().position(|&outer| outer == name) {
            return Err(format!(
                "tables form a cycle: {} -> {name}",
                self.way[start..].join(" -> ")
            ));
        }
        let known = self.known.get(name).copied();
        if self.way.len() + known.map_or(1, |extent| extent.height) > Self::DEEPEST {
            return Err(format!("tables may nest at most {} deep", Self::DEEPEST));
        }
        if let Some(extent) = known {
            return Ok(extent);
        }
        self.way.push(name);
        let mut most_per_pick = 1;
        let mut below = 0;
        for entry in &table.entries {
            if let Gives::Table(id) = &entry.gives
                && let Some(inner) = self.content.drop_tables.get(id)
            {
                let inner = self.measure(inner)?;
                most_per_pick = most_per_pick.max(inner.most_picks);
                below = below.max(inner.height);
            }
        }
        self.way.pop();
        let extent = Extent { most_picks: most_per_pick * table.picks.get(), height: below + 1 };
        if extent.most_picks > Self::MOST_PICKS {
            return Err(format!("one roll of `{name}` could give over {} drops", Self::MOST_PICKS));
        }
        self.known.insert(name, extent);
        Ok(extent)
    }
}
