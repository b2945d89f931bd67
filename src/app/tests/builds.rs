//! Talents, arts and moving an enchantment, by keys and by mouse.

use super::staging;
use crate::app::App;
use crate::base::Pos;
use crate::game::tests::scene::{played_by, row};
use crate::ui::{Key, Mouse};

fn fighter(drawing: &str) -> App {
    staging(played_by("fighter", "human", &row(drawing)))
}

fn click(app: &mut App, words: &str) {
    let text = app.text();
    let (y, line) = text.lines().enumerate().find(|(_, line)| line.contains(words)).unwrap();
    let x = line[..line.find(words).unwrap()].chars().count();
    app.press(Key::Mouse(Mouse::Click, Pos::new(x as i32, y as i32)));
}

fn talents(app: &App) -> Vec<String> {
    app.view().talents().iter().map(|talent| talent.name.clone()).collect()
}

#[test]
fn every_tree_is_seen_whole_at_80_by_24() {
    for class in ["fighter", "rogue", "wizard", "pilot", "villager"] {
        let mut app = staging(played_by(class, "human", &row("@")));
        let mut screens = app.keys("+").text().to_lowercase();
        for _ in 0..4 {
            screens += &app.keys("<Tab>").text().to_lowercase();
        }
        for talent in app.view().skills().iter().flat_map(|skill| &skill.rows) {
            assert!(screens.contains(&talent.name), "{class}: {}", talent.name);
        }
    }
}

#[test]
fn a_click_on_a_talent_only_shows_it_and_a_click_on_the_offer_takes_it() {
    let mut app = fighter("@");
    app.keys("+");
    for words in ["Defence", "Warm blood", "Warm blood"] {
        click(&mut app, words);
    }
    assert!(talents(&app).is_empty() && app.text().contains("Light is good for you."));
    click(&mut app, "Enter take it");
    assert_eq!(talents(&app), ["warm blood"]);
}

#[test]
fn enter_takes_only_a_talent_that_is_open() {
    let mut app = fighter("@");
    assert!(talents(app.keys("+j<Enter>")).is_empty());
    assert_eq!(talents(app.keys("k<Enter>")), ["heave"]);
}

#[test]
fn the_bottom_row_shows_the_arts_that_are_ready_and_one_key_uses_one() {
    let mut app = fighter("@d....");
    let bottom = |app: &mut App| app.text().lines().last().unwrap().to_owned();
    assert!(bottom(&mut app).contains("F shove") && !bottom(&mut app).contains("charge"));
    assert_eq!(app.keys("F").view().creatures()[0].at, Pos::new(4, 1));
    assert!(!bottom(&mut app).contains("shove"));
}

#[test]
fn an_enchantment_moves_only_after_a_capital_y() {
    let mut stage = played_by("fighter", "human", &row("@"));
    stage.use_item("scroll_whetting");
    let rapier = stage.give("rapier").as_char();
    let mut app = staging(stage);
    let has_moved =
        |app: &App| app.view().pack().iter().any(|(_, it)| it.label.starts_with("+1 rapier"));
    assert!(!has_moved(app.keys(&format!("|a{rapier}<Enter><Esc>"))));
    assert!(has_moved(app.keys(&format!("|a{rapier}Y"))));
}

#[test]
fn an_arts_own_key_fires_it_where_it_is_aimed_whatever_else_that_key_does() {
    for key in ['-', '+', 'l'] {
        let mut app = super::staging(played_by("fighter", "human", "####### #.d@d.# #######"));
        let bind = crate::ui::settings::Change::Bind(
            crate::ui::Verb::Art(0),
            vec![crate::ui::Key::Char(key)],
        );
        app.host.preferences.settings.apply(&bind).unwrap();
        let aim = app.keys(&key.to_string()).panel().focus.unwrap();
        assert!(
            app.keys(&key.to_string()).view().creatures().iter().all(|it| it.at != aim),
            "{key}"
        );
    }
}
