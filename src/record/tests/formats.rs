//! Saves and journals, across changes to the content and the format.

use std::sync::Arc;

use super::{played, sturdy, unpacked_text};
use crate::content::{Content, ModChoice};
use crate::record::save::{FORMAT, pack};
use crate::record::{Resumed, Save};

fn refusal(content: &Arc<Content>, file: &[u8]) -> String {
    Save::decode(content, file).err().unwrap().to_string()
}

#[test]
fn a_journal_cut_anywhere_resumes_at_its_last_whole_line() {
    let content = sturdy(200);
    let mut run = played(&content, 2, 20);
    let save = run.save();
    let mut ends = vec![(0, run.game.digest())];
    for _ in 0..12 {
        let before = run.journal().len();
        run.go_on(1);
        ends.push((
            before + run.recording.text()[before..].find('\n').unwrap() + 1,
            run.game.digest(),
        ));
    }
    for cut in ends.iter().skip(1).flat_map(|&(end, _)| [end - 3, end - 1, end]).chain([0, 30]) {
        let resumed =
            Resumed::from_save(&content, ModChoice::Own, &save, &run.journal()[..cut]).unwrap();
        let expected = ends.iter().rfind(|&&(end, _)| end <= cut).unwrap().1;
        assert_eq!((resumed.save.game.digest(), resumed.left_out), (expected, 0), "cut at {cut}");
    }
}

#[test]
fn adding_reordering_and_retuning_raws_breaks_no_save() {
    let base = Content::embedded();
    let changed = Content::with_json(&[r##"{
        "terrains": [{ "id": "aaa", "name": "a", "description": "", "glyphs": ["."], "colour": "#ffffff", "background": "#000000" }],
        "items": [{ "id": "aaa", "name": "potion of a", "type": "potion", "stack": { "limit": 3 } }, { "id": "ration", "name": "crumb", "type": "food" }],
        "creatures": [{ "id": "aaa", "name": "a", "description": "", "glyph": "a", "colour": "#ffffff", "level": 1, "health": 1 },
                      { "id": "bilge_rat", "name": "rat", "description": "", "glyph": "r", "colour": "#ffffff", "level": 9, "health": 99 }],
        "skills": [{ "id": "melee", "name": "melee", "ranks": [] }],
        "affixes": [{ "id": "honed", "name": "honed", "type": "x", "modifiers": [{ "stat": "damage", "range": [1, 1] }, { "stat": "speed", "range": [1, 2] }] }]
    }"##]);
    for depth in [1, 6, 11] {
        let mut run = played(&base, depth, 20);
        let digest = run.game.digest();
        run.game = Save::decode_with(&changed, ModChoice::OwnAndNamed, &run.save()).unwrap().game;
        assert_eq!((run.game.digest(), run.game.view().mods()), (digest, vec!["test".to_owned()]));
        run.go_on(100);
    }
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
    let content = Content::embedded();
    let run = played(&content, 3, 5);
    let text = unpacked_text(&run.save()).replacen(&format!(":{FORMAT}}}"), ":1}", 1);
    let old = pack(&[&text.replacen("\"game\":", "\"first\":", 1)]);
    fn rename(stored: &mut serde_json::Value, from: &str, to: &str) {
        stored[to] = stored[from].take();
    }
    let migrations: [fn(&mut serde_json::Value); 2] =
        [|stored| rename(stored, "first", "second"), |stored| rename(stored, "second", "game")];
    assert!(Save::decode(&content, &old).is_err());
    assert_eq!(
        Save::decode_through(&migrations, &content, ModChoice::Own, &old).unwrap().game.digest(),
        run.game.digest()
    );
}
