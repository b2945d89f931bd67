//! Each step from a definition to an item.

use std::collections::BTreeSet;

use super::{assert_near, at, made};
use crate::base::{Seed, Within};
use crate::content::{Beatitude, Content, Quality, QualityRow};
use crate::loot::{Context, Item, Known, Namer, affix, deal_artifacts, quality};

const SMITHY: &str = r#"{
  "affix_counts": [{ "id": "many", "rows": { "uncommon": [1, 1], "rare": [9, 9] } }],
  "affixes": [
    { "id": "dull", "name": "dull", "type": "edge", "item_types": ["rod"], "weight": 3, "modifiers": [{ "stat": "damage", "range": [2, 4] }] },
    { "id": "keen", "name": "keen", "type": "edge", "item_types": ["rod"], "weight": 1 },
    { "id": "late", "name": "of age", "type": "late", "item_types": ["rod"], "level": [40, 99] },
    { "id": "fine", "name": "fine", "type": "fine", "item_types": ["rod"], "qualities": ["rare"] },
    { "id": "heavy", "name": "heavy", "type": "heavy", "item_types": ["rod"], "min_quality_level": 21 },
    { "id": "other", "name": "other", "type": "other", "item_types": ["rodent"] },
    { "id": "secret", "name": "secret", "type": "edge", "item_types": ["hat"], "spawnable": false }
  ],
  "items": [
    { "id": "rare", "name": "rod", "type": "rod.iron", "quality": "rare", "quality_level": 20, "affixes": { "counts": "many" } },
    { "id": "plain", "name": "rod", "type": "rod.iron", "affixes": { "counts": "many" } },
    { "id": "uncommon", "name": "rod", "type": "rod.iron", "quality": "uncommon", "affixes": { "counts": "many" } },
    { "id": "heirloom", "name": "rod", "type": "rod", "quality": "rare", "affixes": { "counts": "many", "predefined": ["secret"], "level": 50 } },
    { "id": "sealed", "name": "rod", "type": "rod", "quality": "rare", "affixes": { "counts": "many", "predefined": ["secret"], "only_predefined": true } },
    { "id": "narrow", "name": "rod", "type": "rod", "quality": "rare", "affixes": { "counts": "many", "pool": ["keen", "other"] } },
    { "id": "holed", "name": "rod", "type": "rod", "quality": "rare",
      "sockets": { "list": [{ "type": "a" }, { "type": "a" }, { "type": "a" }], "most": 2, "by_quality": { "rare": [1, 3] } } }
  ]
}"#;

fn all_affixes(id: &str, level: i32) -> String {
    let items = made(&Content::with_json(&[SMITHY]), id, level, 60);
    let ids: BTreeSet<String> =
        items.iter().flat_map(|item| &item.affixes).map(|affix| affix.id.to_string()).collect();
    Vec::from_iter(ids).join(" ")
}

#[test]
fn the_worked_examples_hold() {
    let level = |item, quality| affix::level(Within::clamped(item), Within::clamped(quality));
    assert_eq!([level(50, 20), level(10, 40), level(85, 60)], [40, 20, 71]);

    let row = |json| serde_json::from_str::<QualityRow>(json).unwrap();
    assert_eq!(
        quality::number(
            &row(r#"{ "quality": "legendary", "base": 400, "factor": 250 }"#),
            50,
            &at(85, 300)
        ),
        19_796
    );
    let context =
        Context { bonuses: [(Quality::Rare, Within::clamped(983))].into(), ..Context::default() };
    assert_eq!(quality::number(&row(r#"{ "quality": "rare", "floor": 6400 }"#), 1, &context), 257);
}

#[test]
fn only_eligible_affixes_are_rolled() {
    assert_eq!(all_affixes("rare", 49), "dull fine keen");
    assert_eq!(all_affixes("rare", 50), "dull fine keen late");
    assert_eq!(all_affixes("uncommon", 1), "dull keen");
    assert_eq!(all_affixes("plain", 99), "", "no row means none");
    assert_eq!(all_affixes("narrow", 99), "keen");
}

#[test]
fn predefined_affixes_skip_the_rules_but_take_their_type() {
    assert_eq!(all_affixes("heirloom", 1), "fine late secret");
    let sealed = made(&Content::with_json(&[SMITHY]), "sealed", 99, 1).remove(0);
    assert!(matches!(&sealed.affixes[..], [only] if only.is_predefined) && sealed.title.is_none());
}

#[test]
fn affixes_follow_their_weights_and_modifiers_their_ranges() {
    let items = made(&Content::with_json(&[SMITHY]), "rare", 1, 4_000);
    assert!(
        items.iter().all(|item| item.affixes.len() == 2),
        "the pool runs dry at one of each type"
    );
    let rolls: Vec<i32> = items
        .iter()
        .flat_map(|item| &item.affixes)
        .flat_map(|affix| &affix.rolls)
        .map(|roll| roll.get())
        .collect();
    for value in 2..=4 {
        assert_near(rolls.iter().filter(|&&roll| roll == value).count(), 1_000.0, "a roll of dull");
    }
    assert!(rolls.iter().all(|roll| (2..=4).contains(roll)));
}

#[test]
fn affixes_name_an_item_once_known_and_a_rare_one_has_a_title() {
    let content = Content::with_json(&[SMITHY]);
    let name = |item: &Item, known| {
        Namer { content: &content, knowledge: None }.bare(&Item { known, ..item.clone() }, 1)
    };
    let names: BTreeSet<String> =
        made(&content, "uncommon", 60, 99).iter().map(|item| name(item, Known::ALL)).collect();
    assert_eq!(Vec::from_iter(names), ["dull rod", "keen rod", "rod of age"]);
    let rare = made(&content, "rare", 1, 1).remove(0);
    assert_eq!(name(&rare, rare.known), "rod");
    assert_eq!(name(&rare, Known::ALL), format!("rod \"{}\"", rare.title.as_ref().unwrap()));
}

#[test]
fn the_quality_and_the_maximum_bound_the_sockets() {
    let counts: BTreeSet<usize> = made(&Content::with_json(&[SMITHY]), "holed", 1, 50)
        .iter()
        .map(|item| item.sockets.len())
        .collect();
    assert_eq!(Vec::from_iter(counts), [1, 2]);
}

#[test]
fn one_in_six_is_blessed_and_one_in_six_cursed_but_shops_sell_no_curses() {
    let content = Content::embedded();
    let potions = made(&content, "potion_mending", 1, 3_000);
    for wanted in [Beatitude::Blessed, Beatitude::Cursed] {
        assert_near(
            potions.iter().filter(|potion| potion.beatitude == wanted).count(),
            510.0,
            wanted.name(),
        );
    }
    assert!(
        super::rolls(&content, "trader_stock", &at(30, 0), 100)
            .iter()
            .all(|ware| ware.beatitude != Beatitude::Cursed)
    );
}

#[test]
fn each_artifact_is_dealt_in_some_run_and_never_twice_in_one() {
    let (content, mut met) = (Content::embedded(), BTreeSet::new());
    for seed in 0..200 {
        let dealt: BTreeSet<_> =
            deal_artifacts(&content, &Seed::from(seed)).iter().map(|(_, item)| &item.id).collect();
        assert_eq!(dealt.len(), 4);
        met.extend(dealt);
    }
    assert_eq!(met.len(), content.items.iter().filter(|item| item.artifact).count());
}
