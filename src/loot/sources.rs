//! Everything that can yield one kind of item, with the exact chance. No rule reads these floats.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::odds::shares;
use super::{Context, artifact, table};
use crate::content::{
    Content, Depth, Entry, Gives, ItemDef, ItemId, LevelDef, QualitySet, Reach, RoomspecDef,
    TableId, TemplateDef,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Yielder {
    Kit,
    Creature,
    Chest,
    Shop,
    Room,
    Template,
    Table,
}

/// For each thing that can yield the item, its chance of yielding at least one, at each depth.
pub type Sources<'a> = BTreeMap<(Yielder, &'a str), BTreeMap<Depth, f64>>;

/// Each is counted at the depths where it can be met, or at all of them if no run meets it.
pub fn of<'a>(content: &'a Content, item: &ItemDef) -> Sources<'a> {
    let mut sources = Sources::new();
    let anywhere = Reach::of(content);
    for level in content.levels.iter() {
        let mut search = Search {
            content,
            item,
            known: BTreeMap::new(),
            context: Context::floor(content, level.depth),
        };
        let reach = Reach::on(content, level);
        let mut note = |yielder, id: &'a str, miss: f64| {
            if miss < 1.0 {
                sources.entry((yielder, id)).or_default().insert(level.depth, 1.0 - miss);
            }
        };
        for table in content.drop_tables.iter().filter(|def| counts(*def, &reach, &anywhere)) {
            note(Yielder::Table, table.id.as_str(), search.table(Some(&table.id)));
        }
        for creature in content.creatures.iter().filter(|def| counts(*def, &reach, &anywhere)) {
            note(Yielder::Creature, creature.id.as_str(), search.table(creature.loot.as_ref()));
        }
        for prop in content.props.iter().filter(|def| counts(*def, &reach, &anywhere)) {
            note(Yielder::Chest, prop.id.as_str(), search.table(prop.holds.as_ref()));
            note(Yielder::Shop, prop.id.as_str(), search.table(prop.sells.as_ref()));
        }
        for spec in content
            .roomspecs
            .iter()
            .filter(|def| def.suits(level) && counts(*def, &reach, &anywhere))
        {
            note(Yielder::Room, spec.id.as_str(), search.room(spec));
        }
        for template in content
            .templates
            .iter()
            .filter(|def| def.suits(level) && counts(*def, &reach, &anywhere))
        {
            note(Yielder::Template, template.id.as_str(), search.template(template));
        }
        for class in content
            .classes
            .iter()
            .filter(|class| level.id == content.rules().first_level && class.kit.contains(&item.id))
        {
            note(Yielder::Kit, class.id.as_str(), 0.0);
        }
    }
    sources
}

fn counts(def: &impl Entry, here: &Reach, anywhere: &Reach) -> bool {
    !here.misses(def) || anywhere.misses(def)
}

/// The levels that an artifact may be dealt to.
pub fn hiding_places<'a>(content: &'a Content, item: &ItemDef) -> Vec<&'a LevelDef> {
    content
        .levels_in_order()
        .into_iter()
        .filter(|level| artifact::suits(content, item, level))
        .collect()
}

/// Each of its methods gives the chance of yielding none of the item.
struct Search<'a> {
    content: &'a Content,
    item: &'a ItemDef,
    context: Arc<Context>,
    known: BTreeMap<(&'a TableId, QualitySet), f64>,
}

impl<'a> Search<'a> {
    fn table(&mut self, id: Option<&'a TableId>) -> f64 {
        id.map_or(1.0, |id| self.nested(id, &Arc::clone(&self.context)))
    }

    fn nested(&mut self, id: &'a TableId, outer: &Arc<Context>) -> f64 {
        if let Some(&miss) = self.known.get(&(id, outer.forbidden)) {
            return miss;
        }
        let content = self.content;
        let item = self.item;
        let table = &content.drop_tables[id];
        let context = outer.through(table);
        let mut hit = 0.0;
        for (gives, share) in shares(table::choices(content, table, &context)) {
            hit += share
                * match gives {
                    Some(Gives::Item(id)) => 1.0 - self.named(Some(id)),
                    Some(Gives::Collection(collection)) => {
                        shares(table::members(content, collection, &context))
                            .find(|(def, _)| def.id == item.id)
                            .map_or(0.0, |(_, share)| share)
                    }
                    Some(Gives::Table(inner)) => 1.0 - self.nested(inner, &context),
                    _ => 0.0,
                };
        }
        let miss = (1.0 - hit).max(0.0).powi(table.picks.get());
        self.known.insert((id, outer.forbidden), miss);
        miss
    }

    fn named(&self, id: Option<&ItemId>) -> f64 {
        if id == Some(&self.item.id) { 0.0 } else { 1.0 }
    }

    /// A cap that is sure to be reached is counted; one that only might be is not.
    fn room(&mut self, spec: &'a RoomspecDef) -> f64 {
        let mut miss = 1.0;
        let mut space = spec.item_cap.get();
        for entry in &spec.items {
            let each = self.named(entry.item.as_ref()) * self.table(entry.table.as_ref());
            let quantities = entry.min.get()..=entry.max.get();
            let choices = f64::from(entry.max.get() - entry.min.get() + 1);
            let mean =
                quantities.map(|quantity| each.powi(quantity.min(space))).sum::<f64>() / choices;
            miss *= 1.0 - entry.spawn_chance.as_fraction() * (1.0 - mean);
            if entry.item.is_some() && entry.spawn_chance.as_fraction() >= 1.0 {
                space = (space - entry.min.get()).max(0);
            }
        }
        miss
    }

    fn template(&mut self, template: &'a TemplateDef) -> f64 {
        let cells = template.cells(self.content);
        let misses = cells.values().iter().map(|cell| {
            let each = self.named(cell.item.as_ref()) * self.table(cell.table.as_ref());
            1.0 - f64::from(cell.chance.get()) / 100.0 * (1.0 - each)
        });
        misses.product()
    }
}
