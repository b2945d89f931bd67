//! Whatever looks like a command can be clicked, and no other click takes a turn.

use super::{App, playing, staging};
use crate::base::Pos;
use crate::game::tests::scene::{played_by, row, scene};
use crate::ui::Key;

fn click<'a>(app: &'a mut App, words: &str) -> &'a mut App {
    app.mouse("click", words, 1)
}

#[test]
fn each_key_in_the_bottom_row_does_by_a_click_what_it_does_by_the_key() {
    for (words, key) in
        [("o explore", "o"), ("> to the cave", ">"), ("? help", "?"), ("i pack", "i")]
    {
        let [mut clicked, mut pressed] = [(); 2].map(|()| playing(3, None));
        assert_eq!(click(clicked.keys("."), words).text(), pressed.keys(".").keys(key).text());
    }
}

#[test]
fn the_sidebar_and_the_log_open_what_they_tell_of() {
    let mut app = staging(played_by("fighter", "human", &row("@..d")));
    let pages = [
        ("HP ", "human fighter"),
        ("Level 1", "to spend"),
        ("AC ", "Your pack"),
        (": all", "Command:"),
        ("Depth 1", "Enter go there"),
        ("d dummy", "You hit"),
    ];
    for (words, page) in pages {
        assert!(click(&mut app, words).text().contains(page), "{words}");
        assert!(!click(&mut app, "Esc back").text().contains(page), "{words}");
    }
    assert!(app.keys("<click-5-21>").text().contains("Messages"));
    assert!(!app.keys("<click-5-23>").text().contains("Messages"), "a click outside closes it");
    assert_eq!(app.view().turn(), 1);
    assert!(!click(&mut app, "Lamp open").view().hero().is_lamp_open);
}

#[test]
fn a_quantity_is_chosen_by_clicks() {
    let mut stage = scene(&row("@.."));
    let letter = [(); 6].map(|()| stage.give("ration"))[0];
    let mut app = staging(stage);
    app.keys(&format!("d{letter}"));
    for words in [" half", " -  ", "Enter do it"] {
        click(&mut app, words);
    }
    assert!(app.text().contains("You drop 2"), "{}", app.text());
}

#[test]
fn a_click_off_the_map_neither_answers_a_question_nor_walks() {
    let mut app = staging(scene(&row("d@d..")));
    for screen in ["<C-k>", "x", "X"] {
        let before = app.keys(screen).text();
        assert_eq!(app.keys("<click-78-23>").text(), before, "{screen}");
        app.keys("<Esc>");
    }
    assert_eq!(app.view().turn(), 1);
}

#[test]
fn a_click_on_the_rim_of_the_map_aims_there() {
    let mut stage = scene(&format!("{}#@# #.# #d# {}", "#.# ".repeat(9), "### ".repeat(7)));
    stage.arm("driftwood_bow");
    let mut app = staging(stage);
    let hero = app.find("@");
    app.keys(&format!("f<click-{}-0>", hero.0));
    let flight: Vec<i32> = app.view().cues().iter().map(|cue| cue.at.y).collect();
    assert!(!flight.is_empty() && flight.iter().all(|&y| y < 9), "{flight:?}");
}

#[test]
fn no_card_hides_the_health() {
    let mut app = staging(scene(&row("d...@...d")));
    for column in 0..56 {
        app.press(Key::Mouse(crate::ui::Mouse::Hover, Pos::new(column, 9)));
        assert!(app.text().contains("HP 100/100"), "{}", app.text());
    }
    assert!(app.keys("x").text().contains("You hit") && app.text().contains("HP 100/100"));
}

#[test]
fn a_click_on_the_player_asks_before_an_unusual_ending() {
    let mut stage = scene(&row("@.."));
    stage.add_exit("cockpit", Pos::new(3, 1)).add_exit("blowhole", Pos::new(1, 1));
    let mut app = staging(stage);
    assert!(app.mouse("click", "@", 0).text().contains("End the run with"), "{}", app.text());
    assert!(app.view().vigil().is_none());
}

#[test]
fn moving_the_mouse_does_not_play_the_last_animation_again() {
    let mut stage = scene(&row("@....d.."));
    stage.arm("ray_gun");
    let mut app = staging(stage);
    assert!(app.keys("<Tab>").frame_count() > 0);
    app.press(Key::Mouse(crate::ui::Mouse::Hover, Pos::new(5, 5)));
    assert_eq!(app.frame_count(), 0);
}
