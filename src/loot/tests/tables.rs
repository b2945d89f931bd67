//! Rolls, exact odds and sources.

use std::collections::BTreeMap;

use super::{assert_near, at, rolls, stream};
use crate::content::{Content, Depth, Quality};
use crate::loot::odds::{self, Outcome};
use crate::loot::sources::{self, Yielder};
use crate::loot::{Context, Drop, roll};

const POTS: &str = r#"{
  "quality_ratios": [{ "id": "pots", "rows": [{ "quality": "epic", "base": 4 }, { "quality": "rare", "base": 2 }, { "quality": "common" }] }],
  "items": [
    { "id": "cup", "name": "cup", "type": "pot.small", "pick_weight": 3, "quality_ratio": "pots", "stack": { "limit": 99, "count": 10, "mutator": "many" } },
    { "id": "jug", "name": "jug", "type": "pot.large", "quality": "epic" },
    { "id": "urn", "name": "urn", "type": "pot.large", "spawnable": false },
    { "id": "sherd", "name": "sherd", "type": "pottery" }
  ],
  "drop_tables": [
    { "id": "shelf", "entries": [{ "collection": "pot" }] },
    { "id": "kitchen", "picks": 2, "no_pick": 1, "entries": [
      { "table": "shelf" }, { "item": "urn", "weight": 50 }, { "item": "jug", "weight": 50, "depth": [5, 9] },
      { "collection": "pot", "quality_level": [50, 60], "weight": 50 }
    ] },
    { "id": "bare", "entries": [{ "item": "urn" }] },
    { "id": "humble", "forbids": ["epic"], "entries": [{ "table": "shelf" }] },
    { "id": "proud", "forbids": ["common"], "entries": [{ "item": "cup" }] },
    { "id": "inner", "mutators": { "many": 200 }, "quality_bonus": { "epic": -1024, "rare": -1024 }, "entries": [{ "item": "cup" }] },
    { "id": "outer", "mutators": { "many": 900 }, "quality_bonus": { "epic": 512 }, "entries": [{ "table": "inner" }] }
  ],
  "roomspecs": [{ "id": "pantry", "name": "pantry", "items": [{ "table": "shelf", "spawn_chance": 0.5, "min": 1, "max": 2 }] }]
}"#;

fn odds_of(content: &Content, table: &str) -> String {
    let all = odds::expected(content, content.drop_tables.find(table).unwrap(), &at(1, 0)).unwrap();
    let line = |(outcome, expected)| match outcome {
        Outcome::Item(id, quality) => {
            format!("{id} {} {}", Quality::name(quality), expected as f32)
        }
        other => format!("{other:?} {expected}"),
    };
    all.into_iter().map(line).collect::<Vec<_>>().join(", ")
}

#[test]
fn exact_odds_follow_weights_picks_depths_and_nesting() {
    let content = Content::with_json(&[POTS]);
    let shelf = "cup common 0.28125, cup rare 0.28125, cup epic 0.1875, jug epic 0.25";
    assert_eq!(odds_of(&content, "shelf"), shelf);
    assert_eq!(odds_of(&content, "kitchen"), shelf, "two picks, each half of the time");
    assert_eq!(odds_of(&content, "bare"), "");
}

#[test]
fn a_forbidden_quality_is_neither_rolled_nor_picked() {
    let content = Content::with_json(&[POTS]);
    assert_eq!(odds_of(&content, "humble"), "cup common 0.5, cup rare 0.5");
    assert_eq!(odds_of(&content, "proud"), "cup rare 0.75, cup epic 0.25");
}

#[test]
fn the_largest_bonus_holds_even_if_negative_and_the_innermost_mutator() {
    let content = Content::with_json(&[POTS]);
    assert_eq!(odds_of(&content, "outer"), "cup common 0.375, cup rare 0.125, cup epic 0.5");
    let cup = rolls(&content, "outer", &at(7, 30), 1).remove(0);
    assert_eq!((cup.count, cup.origin.item_level.get(), cup.origin.magic_find.get()), (20, 7, 30));
    assert_eq!(
        cup.origin.bonuses.values().map(|bonus| bonus.get()).collect::<Vec<_>>(),
        [-1024, 512]
    );
}

#[test]
fn every_table_of_the_game_rolls_as_its_exact_odds_say() {
    const ROLLS: usize = 5_000;
    let content = Content::embedded();
    for (table, depth) in content.drop_tables.iter().flat_map(|table| [(table, 2), (table, 9)]) {
        let context = Context::new(&content, Default::default(), Depth::clamped(depth), 25 * depth);
        let (mut stream, mut counts) = (stream(), BTreeMap::<Outcome, usize>::new());
        for drop in (0..ROLLS).flat_map(|_| roll(&content, &table.id, &context, &mut stream)) {
            let outcome = match drop {
                Drop::Item(item) => {
                    Outcome::Item(content.items[&item.id].id.as_str(), item.quality)
                }
                Drop::Creature(id) => Outcome::Creature(content.creatures[&id].id.as_str()),
                Drop::Prop(id) => Outcome::Prop(content.props[&id].id.as_str()),
            };
            *counts.entry(outcome).or_default() += 1;
        }
        for (outcome, expected) in odds::expected(&content, table, &context).unwrap() {
            assert_near(
                counts.remove(&outcome).unwrap_or(0),
                expected * ROLLS as f64,
                &format!("{} {outcome:?}", table.id),
            );
        }
        assert!(counts.is_empty(), "{} gave what it cannot: {counts:?}", table.id);
    }
}

/// There are 2^60 paths through these, so this would never end if each were walked.
#[test]
fn tables_that_share_sub_tables_are_worked_once() {
    let rung = |n: i32| {
        let entries =
            format!(r#""entries": [{{ "table": "a{0}" }}, {{ "table": "b{0}" }}]"#, n + 1);
        format!(
            r#"{{ "id": "a{n}", {entries} }}, {{ "id": "b{n}", "quality_bonus": {{ "rare": {n} }}, {entries} }}"#
        )
    };
    let foot = ["a60", "b60"]
        .map(|id| format!(r#"{{ "id": "{id}", "entries": [{{ "item": "ration" }}] }}"#));
    let tables: Vec<String> = (0..60).map(rung).chain(foot).collect();
    let content =
        Content::with_json(&[&format!(r#"{{ "drop_tables": [{}] }}"#, tables.join(", "))]);
    assert_eq!(odds_of(&content, "a0"), "ration common 1");
    let sources = sources::of(&content, content.items.find("ration").unwrap());
    assert_eq!(sources[&(Yielder::Table, "a0")][&Depth::clamped(1)], 1.0);
}

#[test]
fn a_source_gives_the_chance_of_at_least_one() {
    let content = Content::with_json(&[POTS]);
    let sources = sources::of(&content, content.items.find("jug").unwrap());
    let chance = |yielder, id| sources[&(yielder, id)][&Depth::clamped(1)];
    assert_eq!(chance(Yielder::Table, "kitchen"), 1.0 - 0.875 * 0.875);
    assert_eq!(chance(Yielder::Room, "pantry"), 0.5 * (0.25 + 0.4375) / 2.0);
    assert!(!sources.contains_key(&(Yielder::Table, "humble")));
}
