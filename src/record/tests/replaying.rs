//! Playing recordings again.

use std::rc::Rc;
use std::sync::Arc;

use super::{played, sturdy};
use crate::content::Content;
use crate::record::{Replay, Transcript};

fn start(content: &Arc<Content>, file: &[u8]) -> Result<Replay, String> {
    Replay::start(Rc::new(Transcript::read(file)?), content)
}

#[test]
fn a_recording_plays_the_same_from_a_save_and_however_it_was_saved() {
    let content = sturdy(200);
    let run = played(&content, 5, 300);
    let edited = format!("\u{feff}{}\r\n", run.recording.text().replace('\n', "\r\n"));
    let later = run.recording.text().replacen("\n#", "\n#{\"future\":1}\n#", 3);
    for file in [run.journal(), &run.save(), edited.as_bytes(), later.as_bytes()] {
        let mut replay = start(&content, file).unwrap();
        replay.verify().unwrap();
        assert_eq!(replay.game().digest(), run.game.digest());
    }
}

#[test]
fn the_first_turn_that_differs_is_named() {
    let content = sturdy(200);
    let mut run = played(&content, 1, 60);
    let turn = run.game.view().turn();
    let line = run.recording.text().lines().count() + 1;
    let before = run.recording.text().to_owned();
    run.recording.apply(&mut run.game, crate::game::Command::Shutter).unwrap();
    run.go_on(30);
    let verdict = |instead: &str| {
        let file = before.clone()
            + &run.recording.text()[before.len()..].replacen("\"shutter\"", instead, 1);
        start(&content, file.as_bytes()).unwrap().verify().unwrap_err().to_string()
    };
    assert_eq!(verdict("5"), format!("turn {turn} does not come out as it was recorded"));
    assert_eq!(verdict("?"), format!("it is damaged at line {line}"));
}

#[test]
fn a_recording_from_other_rules_still_tells_of_its_run() {
    let run = played(&sturdy(200), 4, 40);
    let text = run.recording.text();
    let told = [
        "Ada, a level 4 human fighter, on seed 5 (modded: test).".to_owned(),
        format!(
            "Deepest 4, {} turns. Still going, on depth {}.",
            run.game.view().turn(),
            run.game.view().depth()
        ),
    ];
    let cases = [
        (
            text.replacen("recording 2", "recording 1", 1),
            sturdy(200),
            "the rules of Shipfall 0.1.0",
        ),
        (text.into(), sturdy(300), "as it was recorded: the mod `test` has changed"),
        (text.into(), Content::embedded(), "it needs the mod `test`"),
    ];
    for (file, content, cause) in cases {
        assert_eq!(Transcript::read(file.as_bytes()).unwrap().summary(), told);
        let verdict = start(&content, file.as_bytes())
            .and_then(|mut replay| replay.verify().map_err(|error| error.to_string()));
        assert!(verdict.as_ref().unwrap_err().contains(cause), "{verdict:?}");
    }
    let newer =
        Transcript::read(text.replacen("recording 2", "recording 3", 1).as_bytes()).err().unwrap();
    assert!(newer.contains("from a newer Shipfall") && newer.ends_with(&told.join(" ")));
}

#[test]
fn a_change_that_the_run_never_met_does_not_stop_its_replay() {
    let content = |words: &str, health: u32| {
        Content::with_json(&[&format!(
            r##"{{ "creatures": [{{ "id": "overseer", "name": "boss", "description": "{words}", "glyph": "O",
                    "colour": "#ffffff", "level": 9, "health": {health} }}],
                  "roomspecs": [{{ "id": "nook", "name": "nook", "long_desc": "{words}", "weight": 9999 }}] }}"##
        )])
    };
    let run = played(&content("Big.", 100), 1, 200);
    let of_other_raws = run.recording.text().replacen("\"version\":\"", "\"version\":\"9", 1);
    let mut replay = start(&content("Bigger.", 200), of_other_raws.as_bytes()).unwrap();
    replay.verify().unwrap();
    assert_eq!(replay.game().view().turn(), run.game.view().turn());
}
