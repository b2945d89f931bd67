//! The `loot` commands, through the real program.

mod support;

use serde_json::json;
use support::Home;

const MOD: &str = r#"{
  "items": [
    { "id": "token", "name": "token", "type": "x", "user_data": { "Mint": "Åland", "Tags": [1, null] }, "stack": { "limit": 9, "count": 3 } },
    { "id": "plate", "name": "plate", "type": "x", "quality": "rare", "sockets": { "list": [{ "type": "hole" }] }, "affixes": { "predefined": ["honed"] } }
  ],
  "drop_tables": [
    { "id": "till", "picks": 2, "no_pick": 1, "entries": [{ "item": "token", "weight": 3 }] },
    { "id": "rack", "entries": [{ "item": "plate" }] }
  ]
}"#;

fn home() -> Home {
    let home = Home::new();
    home.write("mod.json", MOD);
    home
}

#[test]
fn odds_count_a_stack_as_one_drop() {
    let drops = json!([{ "id": "token", "kind": "item", "quality": "common", "expected": 1.5 }]);
    for call in [
        "loot odds till --mod mod.json",
        "loot --mod mod.json odds TILL",
        "--mod mod.json loot odds till --level 99",
    ] {
        assert_eq!(home().json(call), [json!({ "drops": drops })]);
    }
}

#[test]
fn rolls_are_whole_items_and_follow_the_seed() {
    let home = home();
    let rolls = home.json("loot roll till --count 40 --seed kraken --mod mod.json");
    assert_eq!(rolls, home.json("loot roll till --count 40 --seed kraken --mod mod.json"));
    assert_ne!(rolls, home.json("loot roll till --count 40 --mod mod.json"));
    let token = rolls.iter().find_map(|roll| roll["drops"].get(0)).unwrap();
    assert_eq!(
        (&token["count"], &token["user_data"]),
        (&json!(3), &json!({ "Mint": "Åland", "Tags": [1, null] }))
    );

    let plate = &home.json("loot roll rack --count 1 --mod mod.json")[0]["drops"][0];
    assert_eq!(
        (&plate["quality"], &plate["sockets"], &plate["affixes"][0]["id"]),
        (&json!("rare"), &json!(["hole"]), &json!("honed"))
    );
}

#[test]
fn sources_name_tables_creatures_and_rooms() {
    let sources = Home::new().json("loot sources crab_claw");
    let chance = |kind, id| {
        sources
            .iter()
            .find(|line| line["kind"] == kind && line["id"] == id)
            .map(|line| &line["chance"])
    };
    assert_eq!(
        [chance("table", "crab_drops"), chance("creature", "anvil_crab")],
        [Some(&json!(0.5)); 2]
    );
    assert!(sources.iter().any(|line| line["kind"] == "room"));
    let crab = &sources.iter().find(|line| line["id"] == "anvil_crab").unwrap()["by_depth"];
    assert!(crab.get("2").is_some() && crab.get("12").is_none(), "only where it lives: {crab}");
}

#[test]
fn a_wrong_call_says_what_would_have_worked() {
    let home = Home::new();
    home.assert_fails("loot odds gaer", 2, "did you mean `gear`?");
    home.assert_fails("loot sources rapeir", 2, "did you mean `rapier`?");
    home.assert_fails("loot odds gear --level 100", 2, "1..=99");
}

#[test]
fn a_mistyped_range_is_not_taken_for_a_word() {
    let home = Home::new();
    home.assert_fails("catalog --seeds 1-5", 2, "A..B");
    home.assert_fails("catalog --seeds 1,2", 2, "A..B");
    home.assert_fails("map --seed 1..5 --depth 1", 2, "--seeds");
}
