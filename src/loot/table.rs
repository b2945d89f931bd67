//! Rolling a drop table.

use super::{Context, Item};
use crate::base::Stream;
use crate::content::{Content, CreatureId, Depth, Gives, TableEntry, TableId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drop {
    Item(Item),
    Creature(CreatureId),
}

impl Drop {
    pub fn item_mut(&mut self) -> Option<&mut Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

/// Makes all of a table's picks, and those of the tables that they lead to.
pub fn roll(content: &Content, table: &TableId, depth: Depth, stream: &mut Stream) -> Vec<Drop> {
    roll_in(content, table, &Context::at(content, depth), stream)
}

fn roll_in<'a>(
    content: &'a Content,
    table: &TableId,
    outer: &Context<'a>,
    stream: &mut Stream,
) -> Vec<Drop> {
    let table = &content.drop_tables[table];
    let context = &outer.through(table);
    let choices = (table.entries.iter())
        .filter(|entry| entry.applies_at(context.depth) && has_something(content, entry))
        .map(|entry| (Some(&entry.gives), entry.weight.get().unsigned_abs()))
        .chain([(None, table.no_pick.get().unsigned_abs())]);
    let mut drops = Vec::new();
    for _ in 0..table.picks.get() {
        match stream.pick_weighted(choices.clone()).flatten() {
            None => {}
            Some(Gives::Item(id)) => {
                drops.push(Drop::Item(Item::found(content, &content.items[id], context, stream)))
            }
            Some(Gives::Collection(collection)) => {
                let members = collection.members(content);
                let def = stream
                    .pick_weighted(members.map(|def| (def, def.pick_weight.get().unsigned_abs())));
                drops.extend(def.map(|def| Drop::Item(Item::found(content, def, context, stream))));
            }
            Some(Gives::Table(inner)) => drops.extend(roll_in(content, inner, context, stream)),
            Some(Gives::Creature(id)) => drops.push(Drop::Creature(id.clone())),
        }
    }
    drops
}

/// An entry with nothing to give is taken out before the weights are summed.
fn has_something(content: &Content, entry: &TableEntry) -> bool {
    match &entry.gives {
        Gives::Item(id) => content.items[id].spawnable,
        Gives::Collection(collection) => collection.members(content).next().is_some(),
        Gives::Table(_) | Gives::Creature(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Seed;

    #[test]
    fn inner_mutators_win_and_the_largest_quality_bonus_holds() {
        let content = Content::with_json(&[r#"{
            "quality_ratios": [{ "id": "stingy", "rows": [{ "quality": "epic", "base": 9999 }, { "quality": "common" }] }],
            "items": [{ "id": "coin", "name": "coin", "type": "coin", "quality_ratio": "stingy",
                        "stack": { "limit": 99, "count": 10, "mutator": "coins" } }],
            "drop_tables": [
              { "id": "inner", "mutators": { "coins": 200 }, "quality_bonus": { "epic": -5 }, "entries": [{ "item": "coin" }] },
              { "id": "outer", "mutators": { "coins": 900 }, "quality_bonus": { "epic": 1024 }, "entries": [{ "table": "inner" }] } ] }"#]);
        let drops = roll(
            &content,
            &"outer".parse().unwrap(),
            Depth::default(),
            &mut Seed::from(1).stream("test"),
        );
        let coins = Item {
            count: 20,
            quality: crate::content::Quality::Epic,
            ..Item::plain("coin".parse().unwrap())
        };
        assert_eq!(drops, [Drop::Item(coins)]);
    }

    #[test]
    fn picks_follow_weights_depths_and_nesting() {
        let content = Content::with_json(&[r#"{ "items": [
                   { "id": "cup", "name": "cup", "type": "test.pot", "pick_weight": 3 },
                   { "id": "jug", "name": "jug", "type": "test.pot" },
                   { "id": "urn", "name": "urn", "type": "test.pot", "spawnable": false } ],
                 "drop_tables": [
                   { "id": "inner", "entries": [{ "collection": "test.pot" }] },
                   { "id": "outer", "picks": 2, "no_pick": 1, "entries": [
                     { "table": "inner" },
                     { "item": "urn", "weight": 50 },
                     { "item": "jug", "weight": 50, "depth": [5, 9] } ] } ] }"#]);
        let (table, mut stream) = ("outer".parse().unwrap(), Seed::from(1).stream("test"));
        let drops: Vec<Drop> = (0..4_000)
            .flat_map(|_| roll(&content, &table, Depth::clamped(1), &mut stream))
            .collect();
        let count = |name| {
            drops.iter().filter(|d| matches!(d, Drop::Item(i) if i.id.as_str() == name)).count()
        };
        assert!((2_850..3_150).contains(&count("cup")), "{}", count("cup"));
        assert!((900..1_100).contains(&count("jug")), "{}", count("jug"));
        assert_eq!(count("urn"), 0);
    }
}
