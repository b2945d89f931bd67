//! What `check` finds in a mod that loads, and that none of it stops the mod from playing.

mod support;

use serde_json::{Value, json};
use support::Home;

fn level(id: &str, more: Value) -> Value {
    let mut level = json!({
        "id": id, "depth": 1, "branch": true, "region": "tide_caves", "spawns": [0, 0],
        "chains": [{ "chain": "cell" }], "entrance": { "terrain": "portal_back", "to": "depth_01" },
    });
    level.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    level
}

fn chain(id: &str, steps: Value) -> Value {
    json!({ "id": id, "size": "30x20", "builder": { "cellular": { "open": 60, "rounds": 3 } }, "steps": steps })
}

/// A mod with one level, behind a gate on depth 1.
fn branch(id: &str, of_level: Value, of_exit: Value) -> Value {
    let mut exit = json!({ "id": id, "from": "depth_01", "terrain": "portal", "to": id });
    exit.as_object_mut().unwrap().extend(of_exit.as_object().unwrap().clone());
    let cell = chain("cell", json!([{ "connect": { "extra": 10 } }, { "start": "any" }, "exits"]));
    json!({ "chains": [cell], "levels": [level(id, of_level)], "exits": [exit] })
}

/// The messages of `errors` or `warnings`, each after its file's name.
fn findings(home: &Home, arguments: &str, list: &str) -> Vec<String> {
    let report: Value =
        serde_json::from_slice(&home.run(&format!("check {arguments} --json")).stdout).unwrap();
    let line = |fault: &Value| {
        format!("{}: {}", fault["file"].as_str().unwrap(), fault["message"].as_str().unwrap())
    };
    report[list].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_found(content: Value, list: &str, words: &str) {
    let home = Home::new();
    home.write("mod.json", content.to_string());
    let found = findings(&home, "--mod mod.json", list);
    assert!(
        found.iter().any(|line| line.starts_with("mod.json") && line.contains(words)),
        "{found:?}"
    );
    assert_eq!(home.json("script --mod mod.json --class fighter --keys ..")[0]["turn"], 3);
}

#[test]
fn two_mods_each_add_a_branch_to_one_level_and_either_can_be_tried() {
    let home = Home::new();
    for id in ["cellar", "attic"] {
        home.write(
            &format!("data/mods/{id}.json"),
            branch(id, json!({ "name": id }), json!({})).to_string(),
        );
    }
    assert_eq!([findings(&home, "", "errors"), findings(&home, "", "warnings")], [[""; 0]; 2]);
    assert_eq!(home.json("map --seed 1 --depth 1")[0]["exits"].as_array().unwrap().len(), 4);
    let after = |keys: &str| {
        home.json(&format!("script --class fighter --level Attic --keys {keys}"))[0]["screen"]
            .to_string()
    };
    assert!(after(".").contains("ttic") && after(".").contains("practice"), "{}", after("."));
    assert!(after("<lt>").contains("Tide Caves"));
    home.assert_fails("script --level atic --keys .", 2, "did you mean `attic`?");
}

#[test]
fn an_entrance_that_wins_is_found() {
    let content = branch("cellar", json!({ "entrance": { "terrain": "portal_back" } }), json!({}));
    assert_found(content, "errors", "has no `to`");
}

#[test]
fn a_branch_with_no_way_out_is_found() {
    assert_found(branch("cellar", json!({ "entrance": null }), json!({})), "errors", "no way out");
}

#[test]
fn an_exit_that_needs_what_nothing_gives_is_found() {
    let mut content = branch("cellar", json!({}), json!({ "needs": "token" }));
    content["items"] =
        json!([{ "id": "token", "name": "token", "type": "food", "pick_weight": 0 }]);
    assert_found(content.clone(), "errors", "needs `token`");
    // Behind its own gate, it is no better.
    content["drop_tables"] = json!([{ "id": "token", "entries": [{ "item": "token" }] }]);
    content["levels"][0]["guaranteed"] = json!(["token"]);
    assert_found(content, "errors", "needs `token`");
}

#[test]
fn a_last_depth_that_may_have_no_lodestar_is_found() {
    let last = json!({
        "depth": 12, "branch": false, "region": "hull", "chains": [{ "chain": "core" }, { "chain": "breach" }],
        "entrance": { "terrain": "stairs_up", "to": "depth_11" },
        "exits": [{ "terrain": "lift", "to": "shaft_lower", "needs": "lodestar" }],
    });
    assert_found(json!({ "levels": [level("depth_12", last)] }), "errors", "needs `lodestar`");
}

#[test]
fn a_chain_that_fails_on_only_some_seeds_is_found() {
    let home = Home::new();
    let mut content = branch("cellar", json!({}), json!({}));
    // The sparsest cave that the first seed can still build.
    let builds_first = |open: &u32| {
        content["chains"][0]["builder"]["cellular"]["open"] = json!(open);
        home.write("mod.json", content.to_string());
        home.run("map --mod mod.json --level cellar --seed 1").status.success()
    };
    (25..60).find(builds_first).unwrap();
    assert!(!home.run("map --mod mod.json --level cellar --seeds 1..30").status.success());
    assert_found(content, "errors", "cannot build the level `cellar`");
}

#[test]
fn a_misspelt_mutator_and_an_unspawnable_item_in_a_room_are_found() {
    let table = json!({ "id": "coins", "extends": false, "mutators": { "cions": 200 }, "entries": [{ "item": "coin" }] });
    assert_found(json!({ "drop_tables": [table] }), "warnings", "`cions`; did you mean `coins`?");
    let content = json!({
        "items": [{ "id": "relic", "name": "relic", "type": "food", "spawnable": false }],
        "roomspecs": [{ "id": "nook", "name": "nook", "items": [{ "item": "relic" }] }],
    });
    assert_found(content, "warnings", "`relic` is not spawnable");
}

#[test]
fn files_that_are_not_read_are_named() {
    let home = Home::new();
    let vault = json!({ "templates": [{ "id": "nook", "type": "vault", "file": "art/nook.txt" }] });
    home.write("data/mods/mine/main.json", vault.to_string());
    home.write("data/mods/mine/art/nook.txt", " #\nE.#\n #\n");
    for name in
        ["mine/x.json.txt", "mine/more/y.json", "z.json.txt", "mine/README.md", "mine/.git/a.json"]
    {
        home.write(&format!("data/mods/{name}"), "{}");
    }
    assert_eq!(findings(&home, "", "errors"), [""; 0]);
    let warnings = findings(&home, "", "warnings");
    let is_named = |name: &str| {
        warnings.iter().any(|line| line.contains(&format!("{name}: this file is not read")))
    };
    assert!(
        warnings.len() == 3 && ["x.json.txt", "y.json", "z.json.txt"].into_iter().all(is_named),
        "{warnings:?}"
    );
}

#[test]
fn a_broken_installed_mod_is_left_out_with_a_warning_and_fails_only_the_check() {
    let home = Home::new();
    home.write("data/mods/half.json", r#"{ "items": [{ "id": "#);
    std::fs::create_dir(home.data().join("mods/empty")).unwrap();
    for command in ["saves", "script --class fighter --keys ."] {
        let output = home.run(command);
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.success() && warnings.contains("`half`") && warnings.contains("`empty`")
        );
    }
    assert!(
        home.json("script --keys <Esc>")[0]["screen"]
            .to_string()
            .contains("Left out, since the mod")
    );
    assert_eq!(findings(&home, "", "errors").len(), 2);
}
