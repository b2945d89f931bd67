//! Saves and journals, across changes to the content and the format.

use std::sync::Arc;

use super::{played, sturdy, unpacked_text};
use crate::content::{Content, Source};
use crate::record::save::{FORMAT, pack};
use crate::record::{Resumed, Save};

fn refusal(content: &Arc<Content>, file: &[u8]) -> String {
    Save::decode(content, file).err().unwrap().to_string()
}

#[test]
fn a_journal_cut_anywhere_resumes_at_its_last_whole_line() {
    let content = sturdy(200);
    let mut run = played(&content, 2, 20);
    let (save, mut ends) = (run.save(), vec![(0, run.game.digest())]);
    for _ in 0..12 {
        let before = run.journal().len();
        run.go_on(1);
        ends.push((
            before + run.recording.text()[before..].find('\n').unwrap() + 1,
            run.game.digest(),
        ));
    }
    for cut in ends.iter().skip(1).flat_map(|&(end, _)| [end - 3, end - 1, end]).chain([0, 30]) {
        let resumed = Resumed::from_save(&content, &save, &run.journal()[..cut]).unwrap();
        let expected = ends.iter().rfind(|&&(end, _)| end <= cut).unwrap().1;
        assert_eq!((resumed.save.game.digest(), resumed.left_out), (expected, 0), "cut at {cut}");
    }
}

#[test]
fn after_a_change_of_rules_the_journal_is_followed_as_far_as_it_agrees() {
    let slow = |speed: i32| {
        Content::with_json(&[&format!(
            r#"{{ "statuses": [{{ "id": "x", "name": "x", "description": "" }}], "ancestries": [{{ "id": "human", "name": "human", "description": "", "unarmed": {{ "verb": "hit", "dice": 1 }}, "grants": {{ "stats": {{ "speed": {speed} }} }} }}] }}"#
        )])
    };
    let mut run = played(&slow(0), 1, 10);
    let (save, digest, command) = (run.save(), run.game.digest(), run.game.view().command());
    run.go_on(30);
    let resumed = Resumed::from_save(&slow(-3), &save, run.journal()).unwrap();
    assert_eq!(
        (resumed.save.game.digest(), resumed.left_out as u32),
        (digest, run.game.view().command() - command)
    );
    assert_eq!(resumed.change.unwrap(), "the mod `test` has changed since it was played");
}

#[test]
fn adding_reordering_and_retuning_raws_breaks_no_save() {
    let base = Content::embedded();
    let changed = Content::with_json(&[r##"{
        "terrains": [{ "id": "aaa", "name": "a", "description": "", "glyphs": ["."], "colour": "#ffffff", "background": "#000000" }],
        "items": [{ "id": "aaa", "name": "potion of a", "type": "potion", "stack": { "limit": 3 } }, { "id": "ration", "name": "crumb", "type": "food" }],
        "creatures": [{ "id": "aaa", "name": "a", "description": "", "glyph": "a", "colour": "#ffffff", "level": 1, "health": 1 },
                      { "id": "bilge_rat", "name": "rat", "description": "", "glyph": "r", "colour": "#ffffff", "level": 9, "health": 1 }],
        "skills": [{ "id": "melee", "name": "melee", "ranks": [] }],
        "affixes": [{ "id": "honed", "name": "honed", "type": "x", "modifiers": [{ "stat": "damage", "range": [1, 1] }, { "stat": "speed", "range": [1, 2] }] }]
    }"##]);
    for depth in [1, 6, 11] {
        let mut run = played(&base, depth, 20);
        let digest = run.game.digest();
        run.game = Save::decode(&changed, &run.save()).unwrap().game;
        assert_eq!((run.game.digest(), run.game.view().mods()), (digest, vec!["test".to_owned()]));
        run.go_on(100);
    }
}

#[test]
fn a_run_keeps_to_its_own_mods() {
    let source = |name: &str, is_installed| {
        let mut source = Source::of_bytes(
            &format!("{name}.json"),
            format!(r#"{{ "factions": [{{ "id": "{name}", "name": "x" }}] }}"#),
        );
        source.is_installed = is_installed;
        source
    };
    let with = |sources: &[Source]| Content::with_sources(sources).unwrap();
    let save = played(&with(&[source("gulls", true)]), 1, 0).save();
    let mods = |sources: &[Source]| Save::decode(&with(sources), &save).unwrap().game.view().mods();
    assert_eq!(mods(&[source("eels", true), source("gulls", true)]), ["gulls"]);
    assert_eq!(mods(&[source("gulls", true), source("eels", false)]), ["gulls", "eels"]);
    let mut renamed = source("gulls", false);
    renamed.name = "gulls-2".into();
    assert_eq!(mods(&[renamed]), ["gulls-2"]);
    assert!(refusal(&with(&[source("eels", true)]), &save).starts_with("it needs the mod `gulls`"));
}

#[test]
fn a_newer_format_is_refused_by_its_number_and_a_bomb_by_its_size() {
    let newer = pack(&[&format!("{{\"format\":{},\"more\":1}}\nanything", FORMAT + 1)]);
    assert!(
        refusal(&Content::embedded(), &newer)
            .contains(&format!("format {}, from a newer Shipfall", FORMAT + 1))
    );
    assert!(
        refusal(&Content::embedded(), &pack(&[&" ".repeat(33 << 20)])).contains("more than 32 MiB")
    );
}

#[test]
fn migrations_run_in_order_from_the_format_that_a_save_is_in() {
    let (content, run) = (Content::embedded(), played(&Content::embedded(), 3, 5));
    let old = pack(&[&unpacked_text(&run.save()).replacen("\"game\":", "\"first\":", 1)]);
    fn rename(stored: &mut serde_json::Value, from: &str, to: &str) {
        stored[to] = stored[from].take();
    }
    let migrations: [fn(&mut serde_json::Value); 2] =
        [|stored| rename(stored, "first", "second"), |stored| rename(stored, "second", "game")];
    assert!(Save::decode(&content, &old).is_err());
    assert_eq!(
        Save::decode_through(&migrations, &content, &old).unwrap().game.digest(),
        run.game.digest()
    );
}
