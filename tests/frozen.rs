//! What released versions stored, in `tests/frozen`. Those files are never edited, and must always open.

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use support::Home;

/// A home that holds all that one format froze.
fn homes() -> Vec<Home> {
    let formats = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen")).unwrap();
    let home = |folder: PathBuf| {
        let home = Home::new();
        for file in
            folder.read_dir().unwrap().map(Result::unwrap).filter(|file| file.path().is_file())
        {
            let name = file.file_name().into_string().unwrap();
            let place = if name.ends_with(".save") { "data/saves" } else { "data" };
            home.write(&format!("{place}/{name}"), fs::read(file.path()).unwrap());
        }
        home
    };
    let homes: Vec<Home> = formats.map(|format| home(format.unwrap().path())).collect();
    assert!(!homes.is_empty());
    homes
}

#[test]
fn every_save_loads_whole_and_plays_on() {
    for home in homes() {
        assert_eq!(String::from_utf8(home.run("saves").stderr).unwrap(), "");
        let mut saves = home.json("saves");
        saves.sort_by_key(|save| save["turn"].as_u64());
        let depths: Vec<_> = saves.iter().map(|save| &save["depth"]).collect();
        assert_eq!(depths, [1, 11, 8]);
        for (save, words) in saves.iter().zip(["cutlass", "Potions", "Lodestar"]) {
            home.write("copy.save", fs::read(save["path"].as_str().unwrap()).unwrap());
            let after = |keys: &str| {
                home.json(&format!("script --continue copy.save --size 100x80 --keys {keys}"))
                    .remove(0)
            };
            assert_eq!([&save["name"], &save["turn"]], [&json!("Zoë"), &after("i")["turn"]]);
            assert!(after("i")["screen"].to_string().contains(words), "{words}");
            let later = after(&"<Space><Tab>.<Esc>o".repeat(20));
            assert!(later["turn"].as_u64() > save["turn"].as_u64().map(|turn| turn + 3));
        }
    }
}

#[test]
fn scores_keep_all_that_they_said() {
    for home in homes() {
        let (listed, stored) =
            (home.json("scores"), fs::read_to_string(home.data().join("scores.jsonl")).unwrap());
        assert!(!listed.is_empty());
        for line in stored.lines().filter(|line| !line.is_empty()) {
            let fields: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
            assert!(
                listed.iter().any(|score| fields.iter().all(|(key, value)| score[key] == *value)),
                "{line}"
            );
        }
    }
}

#[test]
fn a_recording_of_0_1_0_tells_of_its_run_and_why_it_cannot_be_played() {
    let home = Home::new();
    copy(&frozen("1/died.replay"), &home, "died.replay");
    let output = home.run("replay died.replay --verify");
    let [told, complaint] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(1));
    assert!(complaint.contains("0.1.0"), "{complaint}");
    assert!(told.starts_with("漂流者, a level 1 human villager, on seed 3"), "{told}");
}

#[test]
fn a_recording_of_0_2_0_is_watched_from_its_film() {
    let home = Home::new();
    copy(&frozen("2/died.replay"), &home, "died.replay");
    assert!(home.run("replay died.replay --cast died.cast").status.success());
    let cast = fs::read_to_string(home.0.path().join("died.cast")).unwrap();
    assert!(cast.lines().count() > 50);
}

#[cfg(unix)]
#[test]
fn the_logbook_of_0_2_0_keeps_what_was_met() {
    let home = Home::new();
    copy(&frozen("2/logbook.jsonl"), &home, "data/logbook.jsonl");
    let mut terminal = support::terminal::Terminal::start(&home, "");
    terminal.expect("Logbook").send("l\x1b[F").expect("wrecker");
}

#[cfg(unix)]
#[test]
fn settings_still_take_effect_with_no_complaint() {
    for home in homes() {
        let mut terminal = support::terminal::Terminal::start(&home, "--seed 1 --class fighter");
        terminal.expect("F1 help").send("S").expect_exit();
        let written = String::from_utf8_lossy(&terminal.drain().bytes).into_owned();
        assert!(written.is_ascii() && !written.contains("mistake") && !written.contains("warning"));
    }
}

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(name)
}

fn copy(from: &Path, home: &Home, to: &str) {
    match from.read_dir() {
        Ok(entries) => {
            for entry in entries.map(Result::unwrap) {
                copy(&entry.path(), home, &format!("{to}/{}", entry.file_name().display()));
            }
        }
        Err(_) => home.write(to, fs::read(from).unwrap()),
    }
}

#[test]
fn mods_that_followed_the_docs_of_0_1_0_pass_the_check_and_take_effect() {
    let home = Home::new();
    copy(&frozen("1/mods"), &home, "data/mods");
    assert_eq!(home.json("check")[0]["errors"], json!([]));
    let screen = |options: &str| {
        home.json(&format!("script --size 100x60 {options}"))[0]["screen"].to_string()
    };
    assert_eq!(home.json("map --seed 1 --depth 1")[0]["chain"], "bell_reef");
    assert!(screen("--class fighter --keys >>").contains("The Bell Reef"));

    // The skill's first rank gives 100 health, and its second 200 more.
    let health = |options: &str| -> u32 {
        let screen = screen(&format!("--class stoic {options} --keys ."));
        screen.split("HP ").nth(1).unwrap().split('/').next().unwrap().parse().unwrap()
    };
    assert!((100..200).contains(&health("")) && health("--depth 4") > 300);
    let outcomes = home.json("sim --seeds 1..2 --bot reckless");
    assert!(outcomes.iter().all(|run| run["outcome"] == "died"));
}

/// Ada's run has the example mod, and was killed on turn 70, after a fight and 39 turns since its
/// save. Bo's has none, and was killed on turn 18, after only waiting.
#[cfg(unix)]
#[test]
fn a_data_folder_with_killed_runs_opens_and_plays_under_changed_rules() {
    let home = Home::new();
    copy(&frozen("1/killed"), &home, "data");
    let (old, new) = (home.data().join("mods/bell-1.0"), home.data().join("mods/bell-1.1"));
    fs::rename(old, &new).unwrap();
    let edited =
        fs::read_to_string(new.join("bell.json")).unwrap().replace("\"speed\": -4", "\"speed\": 1");
    fs::write(new.join("bell.json"), edited.replace("\"1d3\"", "\"1d3\", \"sure\": true")).unwrap();

    let mut saves = home.json("saves");
    saves.sort_by_key(|save| save["seed"].as_u64());
    assert_eq!([&saves[0]["mods"], &saves[1]["mods"]], [&json!(["bell-1.1"]), &json!([])]);
    let turns = [0, 1].map(|run| saves[run]["turn"].as_u64().unwrap());
    assert!((32..70).contains(&turns[0]) && turns[1] == 18, "{turns:?}");

    for (save, words) in saves.iter().zip(["had to be left out", "may have gone differently"]) {
        let [path, recording] = ["path", "recording"].map(|file| save[file].as_str().unwrap());
        let journal = fs::read(recording).unwrap();
        let mut terminal = support::terminal::Terminal::start(&home, &format!("--continue {path}"));
        terminal.expect(words).send("\x1b sS").expect_exit();
        assert_eq!(fs::read(format!("{recording}.kept1")).unwrap(), journal);
    }
    let mut after = home.json("saves");
    after.sort_by_key(|save| save["seed"].as_u64());
    assert_eq!([0, 1].map(|run| after[run]["turn"].as_u64().unwrap()), turns.map(|turn| turn + 1));
    assert_eq!(String::from_utf8(home.run("saves").stderr).unwrap(), "");
}

#[test]
fn a_frozen_film_is_watched_to_its_end_under_other_rules() {
    let home = Home::new();
    let film = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen_films/died.replay");
    home.write("died.replay", fs::read(film).unwrap());
    home.write(
        "data/mods/giants.json",
        r#"{ "classes": [{ "id": "fighter", "name": "giant", "description": "" }] }"#,
    );
    assert!(home.run("replay died.replay --cast died.cast").status.success());
    home.assert_fails("replay died.replay --verify", 1, "it needs the mod `lost`");
    let mut screen = vt100::Parser::new(24, 80, 0);
    let cast = fs::read_to_string(home.0.path().join("died.cast")).unwrap();
    for line in cast.lines().skip(1) {
        let event: serde_json::Value = serde_json::from_str(line).unwrap();
        screen.process(event[2].as_str().unwrap().as_bytes());
    }
    let last = screen.screen().contents();
    assert!(
        ["You die.", "HP 0/", "Depth 1", "Lamp open"].iter().all(|it| last.contains(it)),
        "{last}"
    );
}
