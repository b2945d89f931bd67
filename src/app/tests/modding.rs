//! The example mod, met in play.

use super::pilot::fly;
use super::{Opening, Scratch, open, options};
use crate::app::scores;
use crate::content::{Content, Source};
use crate::game::Outcome;

#[test]
fn the_example_mod_is_clean_and_all_of_it_is_met_in_an_ordinary_run() {
    let sources = [Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/example_mod").as_ref())];
    let (_, faults) = Content::lint(&sources, |_| Vec::new());
    assert!(
        faults.errors.iter().chain(&faults.warnings).all(|fault| !fault.file.contains("bell")),
        "{faults:?}"
    );

    let storage = Scratch::default();
    let mut app = open(
        Content::with_sources(&sources).unwrap(),
        storage.clone(),
        options(1, None),
        Opening::NewGame,
    )
    .unwrap();
    let mut heard = String::new();
    while app.view().depth() < 2 && app.view().outcome() == Outcome::Playing {
        let turn = app.view().turn();
        fly(&mut app, |view| view.turn() > turn + 50);
        heard.extend(app.view().messages().map(|message| message.text.clone()));
    }
    for words in ["The Bell Reef", "bell crab", "The bells have walked off", "bell clapper"] {
        assert!(heard.contains(words), "{words}");
    }
    // An affix is named only after a dozen blows.
    assert!(serde_json::to_string(&app.game().unwrap().snapshot()).unwrap().contains("tolling"));
    while app.keys("<Space>.").view().outcome() == Outcome::Playing {}
    assert_eq!(scores(&storage).0[0].mods, ["example_mod"]);
    assert!(app.keys("<Enter>s").text().contains("(modded: example_mod)"));
}
