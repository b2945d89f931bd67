//! Talking, the choices before a run, and what is kept after one.

use super::pilot::{CHAMPION, fly};
use super::{Opening, Scratch, open, options, staging};
use crate::app::{App, Document, Storage, records};
use crate::content::Content;
use crate::game::Outcome;
use crate::game::tests::quarrels::false_light;
use crate::record::Logbook;

fn at_the_title(storage: &Scratch) -> App {
    open(Content::with_json(&[CHAMPION]), storage.clone(), options(1, None), Opening::Title)
        .unwrap()
}

#[test]
fn bumping_an_envoy_opens_a_talk_that_no_held_key_can_answer() {
    let mut app = staging(false_light());
    let before = app.game().unwrap().digest();
    insta::assert_snapshot!(app.keys("hhhh").text());
    assert_eq!(app.keys("<Enter>").game().unwrap().digest(), before);
    assert!(app.keys("hP").text().contains("You promise to kindle the cold beacons."));
    assert!(app.text().contains("1 left"));
}

#[test]
fn a_seed_and_omens_can_be_chosen_with_the_character() {
    let mut app = at_the_title(&Scratch::default());
    app.keys("nAda<Down><Down><Space><Right><Space><Down>1..2<Enter>");
    assert!(app.game().is_none() && app.text().contains("one seed is wanted"));
    app.keys("<BS><BS><BS><BS>Kraken<Enter>");
    let view = app.view();
    assert_eq!(
        (view.setup().seed.to_string(), view.setup().name.to_string()),
        ("kraken".into(), "Ada".into())
    );
    assert_eq!(view.omens().len(), 2);
}

#[test]
fn a_short_run_is_won_scored_apart_and_written_in_the_logbook() {
    let storage = Scratch::default();
    let mut app = at_the_title(&storage);
    fly(app.keys("r<Enter><Enter>"), |_| false);
    let last = app.text();
    assert_eq!(app.view().outcome(), Outcome::Won, "{last}");
    assert!(app.keys("<End>").text().contains("Shipfall, seed 1 (short run)"), "{}", app.text());
    let logbook = records::logbook(&storage).unwrap();
    assert!(logbook.creatures.contains("warden") && logbook.items.contains("lodestar"));
    assert!(logbook.endings.len() == 1 && !logbook.feats.contains("a_win"));
    assert!(app.keys("<Enter>s").text().contains("Short runs"));
    assert!(app.keys("<Esc>l").text().contains("Endings: 1 of"));
    assert!(!app.keys("<Esc>n<Enter>").view().setup().is_short);
}

#[test]
fn a_damaged_line_of_the_logbook_costs_only_itself() {
    let mut storage = Scratch::default();
    let file =
        "\u{feff}{\"wrecks\":[\"marigold\"]}\r\n{\"boxes\":[\"mari\r\n{\"feats\":[\"from_a_mod\"]}";
    storage.replace(&Document::Logbook, file.as_bytes()).unwrap();
    let expected = Logbook {
        wrecks: ["marigold".into()].into(),
        feats: ["from_a_mod".into()].into(),
        ..Logbook::default()
    };
    assert_eq!(records::logbook(&storage).unwrap(), expected);
    assert!(at_the_title(&storage).keys("l").text().contains("The Marigold"));
}
