//! Exploring, resting and walking to the stairs.

use super::pilot::{CHAMPION, fly};
use super::{Opening, Scratch, open, options, playing};
use crate::content::Content;

const EMPTY_LEVELS: &str =
    r#"{ "drop_tables": [{ "id": "spawns", "entries": [{ "table": "treasure" }] }] }"#;

#[test]
fn exploring_finds_the_stairs_and_then_says_that_it_is_done() {
    let content = Content::with_json(&[EMPTY_LEVELS]);
    for depth in [1, 4, 7, 10] {
        let mut app =
            open(content.clone(), Scratch::default(), options(5, Some(depth)), Opening::NewGame)
                .unwrap();
        assert!(
            (0..60).any(|_| app.keys("o").text().contains("nothing more to explore")),
            "{}",
            app.text()
        );
        assert_eq!(app.keys(">>").view().depth(), i32::from(depth) + 1);
    }
}

#[test]
fn nothing_automatic_takes_a_turn_while_you_are_hunted() {
    let mut app = open(
        Content::with_json(&[CHAMPION]),
        Scratch::default(),
        options(1, None),
        Opening::NewGame,
    )
    .unwrap();
    fly(&mut app, |view| {
        view.creatures().iter().any(|c| c.demeanour.name() == "hunting" && !c.is_rooted)
    });
    let turn = app.view().turn();
    assert_eq!(app.keys("oR").view().turn(), turn);
    assert!(app.text().contains("after you."));
}

#[test]
fn resting_when_whole_takes_no_time() {
    let mut app = playing(1, None);
    assert_eq!(app.keys("R").view().turn(), 1);
    assert!(app.text().contains("You are fully rested."));
}
