//! What generation promises beyond each level's own layout, which `tests/levels.rs` checks.

mod variety;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Plan, Request, build, generate, raws_name};
use crate::base::{Seed, Size};
use crate::content::{ChainDef, Check, Content, TemplateDef, TemplateKind};

fn chains_as_written() -> Vec<Value> {
    let mut text = include_str!("../../../raws/chains.json").to_owned();
    json_strip_comments::strip(&mut text).unwrap();
    serde_json::from_str::<Value>(&text).unwrap()["chains"].as_array().unwrap().clone()
}

/// The keywords that a raws enum accepts, which serde lists when it meets another.
fn keywords<T: serde::de::DeserializeOwned>() -> BTreeSet<String> {
    let error = serde_json::from_value::<T>(json!("?")).err().unwrap().to_string();
    error.split('`').skip(3).step_by(2).map(String::from).collect()
}

#[test]
fn every_builder_step_and_style_is_used_by_the_game() {
    use crate::content::*;
    let content = Content::embedded();
    let steps = content
        .chains
        .iter()
        .flat_map(|chain| &chain.steps)
        .chain(content.regions.iter().flat_map(|r| &r.dressing));
    assert_eq!(steps.map(|step| raws_name(step)).collect::<BTreeSet<_>>(), keywords::<Step>());
    assert_eq!(
        content.chains.iter().map(|chain| raws_name(&chain.builder)).collect::<BTreeSet<_>>(),
        keywords::<Builder>()
    );
    let written = Value::from(chains_as_written()).to_string();
    let styles = [
        (keywords::<WalkStyle>(), r#""style":"#),
        (keywords::<Aggregation>(), r#""style":"#),
        (keywords::<CorridorStyle>(), r#""corridors":"#),
        (keywords::<Spread>(), r#""by":"#),
    ];
    for (words, key) in styles {
        assert!(
            words.len() > 2
                && words.iter().all(|word| written.contains(&format!(r#"{key}"{word}""#))),
            "{words:?}"
        );
    }
}

#[test]
fn every_template_and_roomspec_turns_up_in_runs_and_keeps_to_its_limits() {
    let content = Content::embedded();
    let mut met = BTreeSet::new();
    for seed in (0..120).map(Seed::from) {
        let levels: Vec<_> = content
            .levels
            .iter()
            .map(|level| generate(&content, &seed, level).unwrap().rooms)
            .collect();
        for spec in content.roomspecs.iter() {
            let counts = levels.iter().map(|rooms| {
                rooms.iter().filter(|room| room.description == spec.long_desc).count() as i32
            });
            assert!(counts.clone().all(|count| count <= spec.per_level.get()), "{}", spec.id);
            for is_short in [false, true] {
                let in_run = counts
                    .clone()
                    .zip(content.levels.iter())
                    .filter(|(_, level)| level.short == is_short);
                let count: i32 = in_run.map(|(count, _)| count).sum();
                assert!(spec.per_run.is_none_or(|limit| count <= limit.get()), "{}", spec.id);
            }
        }
        met.extend(levels.into_iter().flatten().map(|room| room.description));
    }
    // Every labyrinth of the game's own is a hold, which has a bridge in place of these.
    let for_mods = &content.labyrinths.find("labyrinth").unwrap().treasure;
    let templates =
        content.templates.iter().filter(|def| for_mods.all(&content).all(|it| it.id != def.id));
    let described = templates.filter_map(|def| def.description.as_ref());
    let specs = content.roomspecs.iter().map(|spec| &spec.long_desc);
    assert!(described.clone().count() >= 80 && specs.len() >= 30);
    assert_eq!(
        described.chain(specs).filter(|words| !met.contains(*words)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_vault_is_placed_in_all_eight_orientations() {
    let content = Content::with_json(&[
        r#"{ "templates": [{ "id": "hook", "type": "vault", "weight": 0,
        "rows": ["1.2", "3.."], "legend": { "1": { "item": "cutlass" }, "2": { "item": "flight_jacket" }, "3": { "item": "lodestar" } } }] }"#,
    ]);
    let request = Request {
        template: content.templates.find("hook").ok(),
        ..content.level_at(1).unwrap().into()
    };
    let shape = |seed: u64| {
        let items = build(&content, &Seed::from(seed), request).unwrap().plan.items;
        [1, 2].map(|n| (items[n].at.x - items[0].at.x, items[n].at.y - items[0].at.y))
    };
    assert_eq!((0..80).map(shape).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn every_vault_fits_every_region_that_it_names() {
    let (content, seed) = (Content::embedded(), Seed::from(1));
    for def in content.templates.iter().filter(|def| def.kind() == Some(TemplateKind::Vault)) {
        for level in content.levels.iter().filter(|level| {
            def.suits(level)
                && [3, 6, 9, 10].contains(&level.depth.get())
                && !level.branch
                && !level.short
        }) {
            let built = build(&content, &seed, Request { template: Some(def), ..level.into() });
            assert!(built.is_ok_and(|built| built.retries.len() < 8), "{} on {}", def.id, level.id);
        }
    }
}

#[test]
fn any_chain_at_any_size_builds_or_says_why_not() {
    let (content, chains, mut stream) =
        (Content::embedded(), chains_as_written(), Seed::from(1).stream("test"));
    let steps: Vec<&Value> =
        chains.iter().flat_map(|chain| chain["steps"].as_array().unwrap()).collect();
    let (mut built, mut refused) = (0, 0);
    while built + refused < 300 {
        let mut chain = stream.pick(&chains).unwrap().clone();
        let list = chain["steps"].as_array_mut().unwrap();
        for _ in 0..stream.between(0, 4) {
            list.insert(
                stream.between(0, list.len() as i32) as usize,
                (*stream.pick(&steps).unwrap()).clone(),
            );
        }
        let chain: ChainDef = serde_json::from_value(chain).unwrap();
        if Check::first_error(&content, &chain).is_ok() {
            let level = content.level_at(stream.between(0, 12)).unwrap();
            let size = Some(Size::new(stream.between(1, 90), stream.between(1, 46)));
            let is_built = build(
                &content,
                &Seed::from(1),
                Request { chain: Some(&chain), size, ..level.into() },
            )
            .is_ok();
            *(if is_built { &mut built } else { &mut refused }) += 1;
        }
    }
    assert!(built > 50 && refused > 50, "{built} built, {refused} refused");
}

fn plans(json: &str, level: &str) -> Vec<Plan> {
    let content = Content::with_json(&[json]);
    let level = content.levels.find(level).unwrap();
    (1..=4).map(|seed| generate(&content, &Seed::from(seed), level).unwrap()).collect()
}

#[test]
fn an_escort_gives_way_to_whoever_its_cell_was_meant_for() {
    let room = r######"{ "templates": [{ "id": "pair", "type": "room.maze", "weight": 100000,
        "rows": ["#####", "E.Rc#", "#..cX", "#####"], "legend": { "R": { "creature": "rat_king" }, "c": { "creature": "anvil_crab" } } }] }"######;
    let den = r#"{ "drop_tables": [{ "id": "kings", "entries": [{ "creature": "rat_king" }] }],
        "roomspecs": [{ "id": "den", "name": "den", "weight": 1000000, "short_desc": "A den.", "long_desc": "A den.",
        "items": [{ "table": "kings", "min": 4, "max": 4 }] }] }"#;
    for Plan { creatures, .. } in [plans(room, "tide_labyrinth"), plans(den, "depth_03")].concat() {
        let cells: BTreeSet<_> = creatures.iter().map(|spawn| spawn.at).collect();
        assert_eq!(cells.len(), creatures.len());
    }
}

#[test]
fn roads_and_guardians_go_by_the_way_on_and_not_by_the_entrance() {
    let json = r#"{ "chains": [{ "id": "paved", "size": "80x44", "builder": { "cellular": { "open": 55, "rounds": 4 } },
        "steps": [{ "connect": { "extra": 0 } }, { "start": "any" }, "exits", { "roads": { "terrain": "mosaic" } }] }],
        "levels": [{ "id": "loop", "depth": 3, "branch": true, "region": "tide_caves", "chains": [{ "chain": "paved" }],
        "guardian": "tide_mother", "spawns": [0, 0], "entrance": { "terrain": "stairs_up", "to": "depth_02" },
        "exits": [{ "terrain": "portal", "to": "depth_02" }] }] }"#;
    let road = Content::with_json(&[json]).terrains.handle(&"mosaic".parse().unwrap());
    for plan in plans(json, "loop") {
        let onward_exit = plan.exits[1].at;
        assert!(onward_exit.sides().iter().any(|&side| plan.terrain[side] == road));
        let guardian = plan.creatures.iter().find(|spawn| spawn.id.as_str() == "tide_mother");
        assert!(guardian.unwrap().at.steps_to(onward_exit) < 6);
    }
}

#[test]
fn a_chain_that_asks_too_much_is_refused_with_the_cause() {
    let cases = [
        (
            r#""size": "80x44", "builder": { "island": { "roughness": 58, "land": [{ "terrain": "grass", "extent": 40 }],
            "sea": [{ "terrain": "surf", "extent": 44 }] } }, "steps": ["#,
            "no room for land",
        ),
        (
            r#""size": "520x520", "builder": { "bsp": { "smallest": "4x4" } },
            "steps": [{ "draw_rooms": "box" }, { "corridors": "nearest" },"#,
            "at most 8000 rooms",
        ),
        (
            r#""size": "80x44", "builder": { "maze": { "width": 1 } },
            "steps": [{ "vaults": { "from": "scout_craft", "count": [1, 1], "required": true } },"#,
            "no room for `scout_craft`",
        ),
    ];
    for (fields, cause) in cases {
        let content = Content::with_json(&[&format!(
            r#"{{ "chains": [{{ "id": "a", {fields} {{ "start": "any" }}, "exits"] }}] }}"#
        )]);
        let request =
            Request { chain: content.chains.find("a").ok(), ..content.level_at(1).unwrap().into() };
        let refusal = build(&content, &Seed::from(1), request).err().unwrap().to_string();
        assert!(refusal.ends_with(cause), "{refusal}");
    }
}

#[test]
fn a_template_that_was_asked_for_counts_as_the_required_one() {
    let content = Content::embedded();
    let template = content.templates.find("scout_craft").ok();
    let request = Request { template, ..content.level_at(0).unwrap().into() };
    assert!(build(&content, &Seed::from(1), request).is_ok());
}

#[test]
fn a_run_meets_no_encounter_twice_and_at_most_half_of_a_region_s() {
    let content = Content::embedded();
    let is_encounter = |def: &&TemplateDef| def.kind() == Some(TemplateKind::Encounter);
    for seed in (1..=6).map(Seed::from) {
        for depths in [1..=3, 4..=6, 7..=9, 10..=12] {
            let levels: Vec<_> = depths.map(|depth| content.level_at(depth).unwrap()).collect();
            let mut met = Vec::new();
            for level in &levels {
                let plan = super::generate(&content, &seed, level).unwrap();
                assert!((2..=4).contains(&plan.encounters.len()), "{}", level.id);
                for encounter in plan.encounters {
                    let has_light = |pos| content.terrains[plan.terrain[pos]].drains_to.is_some();
                    assert!(encounter.bounds().cells().any(has_light), "{}", encounter.name);
                    assert!(!met.contains(&encounter.name), "{}", encounter.name);
                    met.push(encounter.name);
                }
            }
            let suits = |def: &&TemplateDef| levels.iter().any(|level| def.suits(level));
            assert!(
                2 * met.len()
                    <= content.templates.iter().filter(is_encounter).filter(suits).count() + 1
            );
        }
    }
}
