//! Scores, morgue files, the daily seed, and hints.

use super::{App, CLASSIC, Launch, Opening, Scratch, open, options};
use crate::app::{Document, Storage, scores};
use crate::content::Content;

/// Starves, or is killed by whatever comes by.
fn die(storage: &Scratch, seed: u64, depth: Option<u8>) -> App {
    let mut app =
        open(Content::embedded(), storage.clone(), options(seed, depth), Opening::NewGame).unwrap();
    super::pilot::wait_for_death(&mut app);
    app
}

#[test]
fn a_finished_run_leaves_a_score_and_a_morgue_file_and_practice_only_the_file() {
    let storage = Scratch::default();
    let mut app = die(&storage, 1, None);
    let (ending, turn) = (app.text(), app.view().turn());
    let morgue = String::from_utf8(
        storage.fetch(&Document::Morgue("run-1".parse().unwrap())).unwrap().unwrap(),
    )
    .unwrap();
    for words in [&app.view().epitaph(), "You die.", "Came to the Island", "Seed 1", "cutlass"] {
        assert!(morgue.contains(words), "{words}\n{morgue}");
    }
    assert!(
        ending.contains("number 1 of 1")
            && app.keys("<Enter>s").text().contains(&format!("Turn {turn}, seed 1")),
        "{ending}"
    );
    assert!(die(&storage, 2, Some(3)).text().contains("none, for practice"));
    assert_eq!(scores(&storage).0.len(), 1);
}

#[test]
fn a_line_of_the_scores_that_was_cut_short_costs_only_itself() {
    let mut storage = Scratch::default();
    storage.append(&Document::Scores, b"{\"points\": 12").unwrap();
    die(&storage, 1, None);
    let (all, trouble) = scores(&storage);
    assert_eq!(
        (all.len(), trouble.unwrap().as_str()),
        (1, "scores.jsonl: 1 line cannot be read, starting with line 1")
    );
}

#[test]
fn the_title_offers_the_days_seed_where_there_is_a_clock() {
    let launch = Launch {
        today: Some("2030-01-31".into()),
        ..Launch::new(options(1, None), Opening::Title)
    };
    let mut app =
        App::new(Content::embedded(), Box::new(Scratch::default()), launch, CLASSIC).unwrap();
    assert_eq!(app.keys("t<Enter>").view().setup().seed.to_string(), "daily-2030-01-31");
    assert_eq!(app.keys("<Enter>QYn<Enter>").view().setup().seed.to_string(), "1");
}

#[test]
fn a_hint_is_given_once_ever_and_names_the_key_as_it_is_bound() {
    let mut storage = Scratch::default();
    storage.replace(&Document::Settings, b"[keys]\ndown = \"F5\"").unwrap();
    let hints = || {
        let mut app =
            open(Content::embedded(), storage.clone(), options(1, None), Opening::NewGame).unwrap();
        app.keys("....")
            .view()
            .messages()
            .filter(|message| message.text.contains("\"F5\" walks to the cave mouth"))
            .count()
    };
    assert_eq!([hints(), hints()], [1, 0]);
}

#[test]
fn scores_that_an_editor_saved_as_utf16_are_all_kept() {
    let mut storage = Scratch::default();
    die(&storage, 1, None);
    let first = String::from_utf8(storage.fetch(&Document::Scores).unwrap().unwrap()).unwrap();
    let edited: Vec<u8> =
        format!("\u{feff}{first}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    // 0.1.0 went on adding to such a file in UTF-8.
    let mixed = [&edited[..], first.replace("run-1", "older").as_bytes()].concat();
    storage.replace(&Document::Scores, &mixed).unwrap();
    assert_eq!(scores(&storage).0.len(), 2);
    die(&storage, 2, None);
    let (all, trouble) = scores(&storage);
    assert_eq!((all.len(), trouble), (3, None));
    assert!(String::from_utf8(storage.fetch(&Document::Scores).unwrap().unwrap()).is_ok());
}
