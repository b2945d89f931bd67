//! What released versions stored, in `tests/frozen`. Those files are never edited, and must always open.

mod support;

use std::fs;
use std::path::PathBuf;

use serde_json::json;
use support::Home;

/// A home that holds all that one format froze.
fn homes() -> Vec<Home> {
    let formats = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen")).unwrap();
    let home = |folder: PathBuf| {
        let home = Home::new();
        for file in folder.read_dir().unwrap().map(Result::unwrap) {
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
fn a_recording_still_tells_of_its_run_whether_or_not_it_can_be_played() {
    for home in homes() {
        let told = String::from_utf8(home.run("replay data/died.replay --verify").stdout).unwrap();
        assert!(told.starts_with("漂流者, a level 1 human villager, on seed 3"), "{told}");
    }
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
