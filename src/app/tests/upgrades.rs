//! A kill, and then a change of rules.

use std::sync::Arc;

use super::durability::{of_run, resume};
use super::{App, Opening, Scratch, open, options};
use crate::app::{Document, Storage};
use crate::content::Content;

/// The player's health changes every checksum. `a` in the pack is a drink with these effects.
fn rules(health: u32, effects: &str) -> Arc<Content> {
    Content::with_json(&[&format!(
        r#"{{ "items": [{{ "id": "brew", "name": "brew", "type": "food", "use": {{ "verb": "drink", "power": {{ "effects": [{effects}] }} }} }}],
              "classes": [{{ "id": "fighter", "name": "x", "description": "", "kit": ["brew"], "grants": {{ "stats": {{ "health": {health} }} }} }}] }}"#
    )])
}

/// Five waits, the drink, and three more.
fn played(disk: &Scratch, effects: &str) -> App {
    let mut app =
        open(rules(100, effects), disk.clone(), options(1, None), Opening::NewGame).unwrap();
    app.keys(".....qa...");
    app
}

#[test]
fn after_a_pause_an_upgrade_costs_nothing() {
    let disk = Scratch::default();
    let mut app = played(&disk, r#"{ "damage": { "dice": 5 } }"#);
    assert!(app.is_save_due());
    app.save();
    assert!(!app.keys("i<Esc>").is_save_due());
    let mut upgraded = resume(&rules(200, ""), &disk).unwrap();
    assert_eq!(upgraded.game().unwrap().digest(), app.game().unwrap().digest());
    assert!(!upgraded.text().contains("recovered"));
}

#[test]
fn unsaved_turns_are_followed_under_new_rules_while_they_do_no_harm() {
    let disk = Scratch::default();
    let journal = played(&disk, "").export_recording().unwrap().to_owned();
    let mut app = resume(&rules(200, ""), &disk).unwrap();
    assert!(app.view().turn() == 10 && app.text().contains("9 turns may have gone differently"));
    let kept = Document::Kept(Box::new(of_run(Document::Recording)), 1);
    assert_eq!(disk.fetch(&kept).unwrap().unwrap(), journal.as_bytes());
    // The journal now holds the checksums of the game that goes on.
    app.keys("..");
    let mut again = resume(&rules(200, ""), &disk).unwrap();
    assert!(again.view().turn() == 12 && !again.text().contains("differently"));
}

#[test]
fn they_are_left_out_from_the_first_that_hurts_or_is_refused() {
    let harms = [
        r#"{ "damage": { "dice": 9999 } }"#,
        r#"{ "damage": { "dice": 150 } }"#,
        r#"{ "status": { "id": "stunned", "turns": 5 } }"#,
    ];
    let no_drink =
        Content::with_json(&[r#"{ "items": [{ "id": "brew", "name": "brew", "type": "food" }] }"#]);
    for content in harms.map(|harm| rules(200, harm)).into_iter().chain([no_drink]) {
        let disk = Scratch::default();
        played(&disk, "");
        let mut app = resume(&content, &disk).unwrap();
        assert_eq!(app.view().turn(), 6);
        assert!(app.page_text().contains("4 turns had to be left out: the mod `test` has changed"));
    }
}

#[test]
fn harm_that_comes_out_as_it_was_recorded_is_followed_through() {
    let (disk, harm) = (Scratch::default(), r#"{ "damage": { "dice": 105 } }"#);
    let turn = played(&disk, harm).view().turn();
    let reworded = rules(100, &format!(r#"{harm}, "calm""#));
    assert!(turn > 6 && resume(&reworded, &disk).unwrap().view().turn() == turn);
}

#[test]
fn a_mod_that_is_named_at_the_title_screen_leaves_old_runs_alone() {
    let disk = Scratch::default();
    open(Content::embedded(), disk.clone(), options(1, None), Opening::NewGame)
        .unwrap()
        .keys("..S");
    let mut app = open(rules(100, ""), disk.clone(), options(1, None), Opening::Title).unwrap();
    assert!(app.keys("<Enter>").view().turn() == 3 && app.view().mods().is_empty());
    app.keys("S");
    assert_eq!(resume(&rules(100, ""), &disk).unwrap().view().mods(), ["test"]);
}
