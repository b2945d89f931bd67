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

    let content = Content::with_sources(&sources).unwrap();
    let meets_it_all = |seed| {
        let storage = Scratch::default();
        let mut app =
            open(content.clone(), storage.clone(), options(seed, None), Opening::NewGame).unwrap();
        let mut heard = String::new();
        while app.view().depth() < 2 && app.view().outcome() == Outcome::Playing {
            let turn = app.view().turn();
            fly(&mut app, |view| view.turn() > turn + 50);
            heard.extend(app.view().messages().map(|message| message.text.clone()));
        }
        let words = ["The Bell Reef", "bell crab", "The bells have walked off", "bell clapper"];
        // An affix is named only after a dozen blows.
        let has_affix = serde_json::to_string(&app.game()?.snapshot()).unwrap().contains("tolling");
        (has_affix && words.iter().all(|words| heard.contains(words))).then_some((app, storage))
    };
    // On some seeds the crabs are eaten, or the run ends, before they are met.
    let (mut app, storage) = (1..=3).find_map(meets_it_all).unwrap();
    super::pilot::wait_for_death(&mut app);
    assert_eq!(scores(&storage).0[0].mods, ["example_mod"]);
    assert!(app.keys("<Enter>s").text().contains("(modded:"));
}
