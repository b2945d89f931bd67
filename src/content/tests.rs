//! Loading: what is forgiven, and how the rest is reported.

use std::sync::Arc;

use super::loader::Loader;
use super::{Content, DamageType, GearChange, Need, Power, Source};

impl Content {
    /// The base game with each text as a mod.
    pub(crate) fn with_json(mods: &[&str]) -> Arc<Self> {
        let sources: Vec<Source> =
            mods.iter().map(|&json| Source::of_bytes("test.json", json)).collect();
        Self::with_sources(&sources).unwrap_or_else(|faults| panic!("{faults}"))
    }
}

fn load(bytes: impl Into<Vec<u8>>) -> Result<Arc<Content>, Vec<String>> {
    let loaded = Content::with_sources(&[Source::of_bytes("mod.json", bytes)]);
    loaded.map_err(|faults| faults.errors.iter().map(ToString::to_string).collect())
}

fn errors(json: &str) -> Vec<String> {
    load(json).expect_err("it should not load")
}

#[test]
fn the_base_game_has_no_fault_of_any_kind() {
    let (_, faults) = Content::lint(&[], crate::mapgen::trial);
    assert_eq!(faults, Default::default());
}

#[test]
fn a_file_loads_however_it_was_typed_or_saved() {
    let clean = r#"{ "items": [{ "id": "poker", "name": "Poker of Åke", "type": "weapon",
        "equip": { "slot": "weapon", "attack": { "verb": "poke", "dice": "1d6", "type": "fire" } } }] }"#;
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        clean.into(),
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into(),
        format!("// mine\n{}", clean.replace("}]", "}, /* that's all */ ]")).into(),
        clean
            .replace("items", "Items")
            .replace("slot", "SLOT")
            .replace("fire", "Fire")
            .replace("poker", "POKER")
            .into(),
        utf16,
    ];
    for bytes in variants {
        let content = load(bytes).unwrap();
        let poker = content.items.find("poker").unwrap();
        let kind = poker.equip.as_ref().unwrap().attack.as_ref().unwrap().kind;
        assert_eq!((poker.name.as_str(), kind), ("Poker of Åke", DamageType::Fire));
    }
}

#[test]
fn a_mod_replaces_an_entry_with_the_same_id() {
    let content =
        load(r#"{ "items": [{ "id": "ration", "name": "biscuit", "type": "food" }] }"#).unwrap();
    assert_eq!(content.items.find("ration").unwrap().name, "biscuit");
    assert_eq!(content.items.iter().len(), Content::embedded().items.iter().len());
}

#[test]
fn rules_that_name_no_short_level_or_tagline_keep_those_that_they_replace() {
    let later = include_str!("../../tests/frozen/1/mods/rules.json");
    let both = r#""short_level": "island", "tagline": "Dig.", "first_level""#;
    let earlier = later.replace(r#""first_level""#, both);
    let sources =
        [Source::of_bytes("earlier.json", earlier), Source::of_bytes("later.json", later)];
    let content = Content::with_sources(&sources).unwrap();
    assert_eq!(
        (content.rules().short_level().as_str(), content.rules().tagline()),
        ("island", "Dig.")
    );
}

#[test]
fn a_power_summons_and_asks_for_an_item_from_inside_an_if() {
    let json = r#"{ "effects": [{ "if": { "when": [],
        "then": [{ "summon": "creatures" }],
        "otherwise": [{ "gear": { "change": "bless", "of": "chosen" } }] } }] }"#;
    let power: Power = serde_json::from_str(json).unwrap();
    assert!(power.summons());
    assert_eq!(power.need(), Need::Item(GearChange::Bless));
}

#[test]
fn every_fault_is_found_in_one_pass_with_its_place() {
    let found = errors(
        r#"{
  "items": [
    { "id": "a", "name": "a", "type": "x", "descripton": "" },
    { "id": "b", "name": "b", "type": "x", "stack": { "limit": 0 } },
    { "id": "c", "name": "c\u001b[2J", "type": "x" },
    { "id": "d", "name": "d", "type": "x" },
    { "id": "d", "name": "d", "type": "x" }
  ],
  "drop_tables": [
    { "id": "t", "entries": [{ "item": "raton" }, { "item": "a" }] },
    { "id": "u", "entries": [{ "item": "d", "depth": [5, 2] }] }
  ],
  "creatrues": []
}"#,
    );
    assert_eq!(
        found,
        [
            "mod.json:3:44: unknown field `descripton`; did you mean `description`?",
            "mod.json:4:55: 0 is outside 1 to 1000000",
            "mod.json:5:18: text may not hold control characters",
            "mod.json:7:7: `d` is already defined in mod.json; rename one of the two",
            "mod.json:10:32: unknown item `raton`; did you mean `ration`?",
            "mod.json:11:45: the range [5, 2] is reversed",
            "mod.json:13:3: unknown kind `creatrues`; did you mean `creatures`?",
        ]
    );
}

#[test]
fn broken_json_is_reported_with_its_line() {
    assert_eq!(
        errors("{\n \"items\": [ {]\n}"),
        ["mod.json:2:14: key must be a string; put it in double quotes"]
    );
    assert!(errors(&"[".repeat(100_000))[0].starts_with("mod.json:1:"));
    assert!(errors(&format!("{{\"items\":{}", "[".repeat(100_000)))[0].contains("recursion limit"));
    assert!(load(b"{ \"\xe9\": 1 }").err().unwrap()[0].contains("save it as UTF-8"));
}

#[test]
fn a_table_whose_roll_would_not_end_is_refused() {
    let cycle = r#"{ "drop_tables": [{ "id": "a", "entries": [{ "table": "b" }] }, { "id": "b", "entries": [{ "table": "a" }] }] }"#;
    assert!(errors(cycle)[0].ends_with("tables form a cycle: a -> b -> a"));
    let blast = r#"{ "drop_tables": [{ "id": "a", "picks": 999, "entries": [{ "table": "b" }] },
        { "id": "b", "picks": 999, "entries": [{ "item": "ration" }] }] }"#;
    assert!(errors(blast)[0].contains("over 10000 drops"));
}

#[test]
fn impossible_loot_is_refused_with_its_place() {
    let item = |fields: &str| {
        format!(r#"{{ "items": [{{ "id": "a", "name": "a", "type": "x", {fields} }}] }}"#)
    };
    let affix = |fields: &str| {
        format!(r#"{{ "affixes": [{{ "id": "a", "name": "a", "type": "x", {fields} }}] }}"#)
    };
    let table = |fields: &str| format!(r#"{{ "drop_tables": [{{ "id": "a", {fields} }}] }}"#);
    let cases = [
        (item(r#""stack": { "limit": 5 }, "sockets": { "list": [] }"#), "1:52: an item stacks or has sockets, never both"),
        (item(r#""fits": ["x"], "sockets": { "list": [] }"#), "1:52: an item with sockets cannot go in one"),
        (item(r#""affixes": { "predefined": ["honde"] }"#), "1:80: unknown affix `honde`; did you mean `honed`?"),
        (item(r#""quality_ratio": "none""#), "1:52: unknown quality ratio `none`"),
        (item(r#""use": { "verb": "read", "power": { "effects": [] }, "cursed": { "shape": { "bolt": 3 }, "effects": [] } }"#), "1:105: this may ask for a cell"),
        (item(r#""stack": { "limit": 5, "agree_on": [] }, "use": { "verb": "zap", "charges": 2, "power": { "effects": [] } }"#), "1:52: `agree_on` must list `charges`"),
        (affix(r#""modifiers": [{ "stat": "damage", "range": [3, 1] }]"#), "1:88: the range [3, 1] is reversed"),
        (affix(r#""grants": { "triggers": [{ "on": "unlit", "effects": [] }] }"#), "1:79: nobody else is there"),
        (table(r#""entries": [{ "item": "ration", "weight": 99999999999 }]"#), "1:64: 99999999999 is outside 0 to 1000000"),
        (table(r#""picks": 1000000, "entries": []"#), "1:32: 1000000 is outside 0 to 1000"),
        (r#"{ "quality_ratios": [{ "id": "a", "rows": [{ "quality": "rare", "divisor": 0 }] }] }"#.into(), "1:65: 0 is outside 1 to"),
    ];
    for (json, expected) in cases {
        let found = errors(&json);
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("mod.json:{expected}")),
            "{found:?}"
        );
    }
}

#[test]
fn what_a_level_would_drop_or_garble_is_refused() {
    let template = |fields: &str| {
        format!(r#"{{ "templates": [{{ "id": "a", "type": "vault", "rows": ["g"], {fields} }}] }}"#)
    };
    let cases = [
        (template(r#""description": "A.", "legend": { "g": {} }"#), "needs a `name`"),
        (
            template(r#""legend": { "g": { "role": "goal", "item": "ration" } }"#),
            "holds nothing else",
        ),
        (
            r#"{ "chains": [{ "id": "a", "size": "40x20", "builder": { "maze": { "width": 1 } },
            "steps": [{ "start": "any" }, "exits", { "wfc": {} }] }] }"#
                .into(),
            "put it before `exits`",
        ),
    ];
    for (json, cause) in cases {
        let found = errors(&json);
        assert!(found.len() == 1 && found[0].ends_with(cause), "{found:?}");
    }
}

#[test]
fn a_long_chain_of_tables_is_refused_in_whatever_order_it_is_walked() {
    let table = |n: usize| {
        let entries: Vec<String> =
            (n + 1..100).rev().map(|next| format!(r#"{{ "table": "t{next}" }}"#)).collect();
        format!(r#"{{ "id": "t{n}", "entries": [{}] }}"#, entries.join(","))
    };
    let json =
        format!(r#"{{ "drop_tables": [{}] }}"#, (0..100).map(table).collect::<Vec<_>>().join(","));
    assert!(errors(&json)[0].ends_with("tables may nest at most 64 deep"));
}

#[test]
fn the_base_game_has_as_many_items_as_it_should_and_each_has_its_forms() {
    let content = Content::embedded();
    let count =
        |is_wanted: fn(&&super::ItemDef) -> bool| content.items.iter().filter(is_wanted).count();
    assert!(count(|item| !item.artifact && item.fits.is_empty()) >= 120);
    assert!(count(|item| item.artifact) >= 16 && count(|item| !item.fits.is_empty()) >= 12);
    for item in content.items.iter().filter(|item| item.appearances(&content).is_some()) {
        let forms = item.usage.as_ref().unwrap().forms();
        assert!(forms.blessed.is_some() && forms.cursed.is_some(), "{}", item.id);
    }
}

fn linted(files: &[&str]) -> Vec<String> {
    let sources: Vec<Source> =
        files.iter().map(|&json| Source::of_bytes("mod.json", json)).collect();
    let (_, faults) = Content::lint(&sources, |_| Vec::new());
    faults
        .errors
        .iter()
        .chain(&faults.warnings)
        .map(|fault| fault.to_string().replace("mod.json:", ""))
        .collect()
}

#[test]
fn every_fault_inside_one_entry_is_found_and_none_twice() {
    let found = linted(&[
        r#"{ "creatures": [{
  "id": "gull", "nmae": "gull", "level": 100, "health": 3, "faction": "vermn",
  "attacks": [{ "verb": "peck", "dice": "1d0" }, { "verb": "claw", "dice": 1, "type": "fier" }] }],
  "drop_tables": [{ "id": "t", "piks": 1, "entries": [{ "item": "ration", "depth": [9, 1] }, {}, { "item": "raton" }, { "creature": "gull" }] }],
  "statuses": [{ "id": "a", "name": "a", "Name": "b", "description": "" }] }"#,
        "{ \"é\": [ 'x' ] }",
    ]);
    insta::assert_snapshot!(found.join("\n"));
}

#[test]
fn a_table_is_extended_by_each_mod_in_turn() {
    let adding = |item: &str| {
        format!(
            r#"{{ "drop_tables": [{{ "id": "chest", "extends": true, "entries": [{{ "item": "{item}" }}] }}] }}"#
        )
    };
    let (base, modded) =
        (Content::embedded(), Content::with_json(&[&adding("ration"), &adding("flare")]));
    let [before, after] =
        [&base, &modded].map(|content| content.drop_tables.find("chest").unwrap());
    assert_eq!((after.entries.len(), after.picks), (before.entries.len() + 2, before.picks));
    assert!(
        errors(&adding("raton"))[0].starts_with("mod.json:1:67: unknown item `raton`"),
        "{:?}",
        errors(&adding("raton"))
    );
    assert!(errors(&adding("ration").replace("chest", "chset"))[0].contains("no earlier table"));
}

#[test]
fn a_mod_is_the_same_mod_however_it_was_typed() {
    let digest = |json: &str| load(json).unwrap().mods().next().unwrap().digest;
    let clean =
        digest(r#"{ "factions": [{ "id": "a", "name": "x" }, { "id": "b", "name": "y" }] }"#);
    assert_eq!(
        clean,
        digest(
            "\u{feff}{ // mine\r\n\"Factions\": [{ \"NAME\": \"y\", \"id\": \"B\" }, { \"id\": \"a\", \"name\": \"x\" }, ] }"
        )
    );
    assert_ne!(
        clean,
        digest(
            r#"{ "factions": [{ "id": "a", "name": "x", "flees": ["b"] }, { "id": "b", "name": "y" }] }"#
        )
    );
}

#[test]
fn too_much_of_anything_is_refused() {
    let list = |element: &str, count| vec![element; count].join(",");
    let cases = [
        (format!(r#"{{ "factions": [{}] }}"#, list("{}", 5_001)), "at most 5000 `factions`"),
        (
            format!(r#"{{ "factions": [{{ "flees": [{}] }}] }}"#, list("1", 50_001)),
            "at most 50000 values",
        ),
        (format!(r#"{{ "factions": [{}] }}"#, list("{}", 4_000)), "only 100 of this file's faults"),
    ];
    for (json, limit) in cases {
        assert!(errors(&json).iter().any(|fault| fault.contains(limit)), "{limit}");
    }
}

#[test]
fn the_examples_in_the_docs_replace_nothing_by_accident() {
    let page = include_str!("../../docs/creatures.md");
    let example = page.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let swarm = |content: &Content| content.drop_tables.find("swarm").unwrap().entries.len();
    assert_eq!(swarm(&Content::with_json(&[example])), swarm(&Content::embedded()) + 1);
}

#[test]
fn a_first_source_that_cannot_be_read_directly_is_read_entry_by_entry() {
    let faults = |json: &str| {
        let base = Source::of_bytes("base.json", json);
        let sources = [&base];
        let mut loader = Loader::open(&sources, None);
        Content::filled_by(&mut loader);
        loader.into_faults().to_string()
    };
    assert_eq!(faults(r#"{ "Factions": [{ "ID": "a", "name": "x" }] }"#), "");
    assert_eq!(
        faults(r#"{ "factions": [{ "id": "a", "nmae": "x" }] }"#),
        "base.json:1:29: unknown field `nmae`; did you mean `name`?"
    );
    assert_eq!(
        faults(r#"{ "factions": [{ "id": "a", "name": "x" }, { "id": "a", "name": "y" }] }"#),
        "base.json:1:46: `a` is already defined in base.json; rename one of the two"
    );
}

/// A save finds its mods by these digests. This is the one that 0.1.0 wrote for this mod.
#[test]
fn a_mods_digest_is_pinned() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/1/killed/mods/bell-1.0");
    let content = Content::with_mods(&[folder]).unwrap();
    assert_eq!(content.mods().next().unwrap().digest.to_string(), "4e555a1ff9589e42");
}

#[test]
fn a_whole_number_may_have_a_point_and_a_fraction_is_refused_in_plain_words() {
    let item = |level| {
        format!(
            r#"{{ "items": [{{ "id": "poker", "name": "poker", "type": "tool", "quality_level": {level} }}] }}"#
        )
    };
    let content = load(item("12.0")).unwrap();
    assert_eq!(content.items.find("poker").unwrap().quality_level.get(), 12);
    for level in ["1.5", "\"12\""] {
        assert!(errors(&item(level))[0].ends_with("expected a whole number"), "{level}");
    }
}
