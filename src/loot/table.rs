//! Rolling a drop table.

use std::sync::Arc;

use super::{Context, Inventory, Item, Known, Source};
use crate::base::Stream;
use crate::content::{
    Collection, Content, CreatureId, Depth, Gives, ItemDef, PropDef, PropId, TableDef, TableId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drop {
    Item(Item),
    Creature(CreatureId),
    Prop(PropId),
}

impl Drop {
    pub fn item_mut(&mut self) -> Option<&mut Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }

    pub fn into_item(self) -> Option<Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

/// Makes all of a table's picks, and those of the tables that they lead to.
pub fn roll(
    content: &Content,
    table: &TableId,
    context: &Arc<Context>,
    stream: &mut Stream,
) -> Vec<Drop> {
    let mut drops = Vec::new();
    roll_into(&mut drops, content, &content.drop_tables[table], context, stream);
    drops
}

/// What a prop has for sale, all of it identified.
pub fn stock(
    content: &Content,
    prop: &PropDef,
    depth: Depth,
    stream: &mut Stream,
) -> Option<Inventory> {
    let context = Context::new(content, Source::Prop(prop.id.clone()), depth, 0);
    let drops = roll(content, prop.sells.as_ref()?, &context, stream);
    let mut wares: Vec<Item> = drops.into_iter().filter_map(Drop::into_item).collect();
    wares.sort_by_key(|ware| (content.items[&ware.id].order(content), ware.id.clone()));
    let mut shelves = Inventory::default();
    for ware in wares {
        // Whatever does not fit on the shelves is not for sale.
        shelves.add(Item { known: Known::ALL, ..ware }.into(), content);
    }
    Some(shelves)
}

fn roll_into(
    drops: &mut Vec<Drop>,
    content: &Content,
    table: &TableDef,
    outer: &Arc<Context>,
    stream: &mut Stream,
) {
    let context = &outer.through(table);
    for _ in 0..table.picks.get() {
        match stream.pick_weighted(choices(content, table, context)).flatten() {
            None => {}
            Some(Gives::Item(id)) => {
                drops.push(Drop::Item(Item::found(content, &content.items[id], context, stream)))
            }
            Some(Gives::Collection(collection)) => {
                if let Some(def) = stream.pick_weighted(members(content, collection, context)) {
                    drops.push(Drop::Item(Item::found(content, def, context, stream)));
                }
            }
            Some(Gives::Table(inner)) => {
                roll_into(drops, content, &content.drop_tables[inner], context, stream)
            }
            Some(Gives::Creature(id)) => drops.push(Drop::Creature(id.clone())),
            Some(Gives::Prop(id)) => drops.push(Drop::Prop(id.clone())),
        }
    }
}

/// What one pick chooses among, with `None` for no pick. An entry with nothing to give is left
/// out. Rolls and exact odds both come from this.
pub fn choices<'a>(
    content: &'a Content,
    table: &'a TableDef,
    context: &Context,
) -> impl Iterator<Item = (Option<&'a Gives>, u32)> + Clone {
    let has_something = |gives: &Gives| match gives {
        Gives::Item(id) => content.items[id].can_drop() && is_allowed(&content.items[id], context),
        Gives::Collection(collection) => members(content, collection, context).next().is_some(),
        Gives::Table(_) | Gives::Creature(_) | Gives::Prop(_) => true,
    };
    (table.entries.iter())
        .filter(move |entry| entry.applies_at(context.depth) && has_something(&entry.gives))
        .map(|entry| (Some(&entry.gives), entry.weight.get().unsigned_abs()))
        .chain([(None, table.no_pick.get().unsigned_abs())])
}

pub fn members<'a>(
    content: &'a Content,
    collection: &'a Collection,
    context: &Context,
) -> impl Iterator<Item = (&'a ItemDef, u32)> + Clone {
    (collection.members(content))
        .filter(|def| is_allowed(def, context))
        .map(|def| (def, def.pick_weight.get().unsigned_abs()))
}

fn is_allowed(def: &ItemDef, context: &Context) -> bool {
    def.quality.is_none_or(|own| !context.forbidden.contains(own))
}
