//! Options, rebound keys, and the screen-reader mode.

use insta::assert_snapshot;

use super::pilot::CHAMPION;
use super::{App, Opening, Scratch, Stage, open, options};
use crate::app::{Document, Storage, opening};
use crate::base::Pos;
use crate::content::Content;
use crate::game::tests::scene::{ASLEEP, scene};
use crate::ui::Key;

fn with_settings(written: &str, opening: Opening) -> (App, Scratch) {
    let mut storage = Scratch::default();
    storage.replace(&Document::Settings, written.as_bytes()).unwrap();
    (
        open(Content::with_json(&[CHAMPION]), storage.clone(), options(1, None), opening).unwrap(),
        storage,
    )
}

fn file(storage: &Scratch) -> String {
    String::from_utf8(storage.fetch(&Document::Settings).unwrap().unwrap()).unwrap()
}

#[test]
fn an_option_takes_effect_at_once_and_is_kept() {
    let (mut app, storage) = with_settings("# mine\n", Opening::NewGame);
    assert!(app.keys("=<Down><Down><Enter><Esc>").text().is_ascii());
    assert_eq!(file(&storage), "ascii = true\n# mine\n");
}

#[test]
fn a_rebound_key_works_and_is_what_the_help_and_the_prompt_show() {
    let (mut app, storage) = with_settings("", Opening::NewGame);
    app.keys(&format!("={}<BS><Enter>E<Esc>", "<Down>".repeat(11)));
    assert!(app.text().contains("E explore") && app.keys("o").text().contains("o does nothing."));
    assert!(
        app.keys("?").text().contains("E             explore")
            && app.keys("<Esc>E").view().turn() > 1
    );
    assert_eq!(file(&storage).trim(), "[keys]\nexplore = [\"E\"]");
}

#[test]
fn taking_a_key_names_the_command_that_loses_it() {
    let (mut app, _) = with_settings("", Opening::NewGame);
    assert!(
        app.keys(&format!("={}<Enter>s", "<Down>".repeat(11)))
            .text()
            .contains("That key no longer means: shut or open the lamp.")
    );
}

#[test]
fn the_presets_follow_old_habits() {
    for (preset, keys, words) in [
        ("nethack", "s", "Turn 2"),
        ("nethack", "T", "take off what?"),
        ("dcss", "5", "fully rested"),
        ("dcss", "m", "Each level gives one"),
    ] {
        assert!(
            with_settings(&format!("key_preset = '{preset}'"), Opening::NewGame)
                .0
                .keys(keys)
                .text()
                .contains(words),
            "{preset} {keys}"
        );
    }
}

#[test]
fn a_file_with_a_mistake_is_reported_and_never_overwritten() {
    let written = "hints = false\npalete = \"standard\"\n";
    assert!(
        with_settings(written, Opening::Title)
            .0
            .text()
            .contains("line 2: unknown setting `palete`; did you mean `palette`?")
    );
    let (mut app, storage) = with_settings(written, Opening::NewGame);
    assert!(app.text().contains("Your settings file has a mistake. = shows it."));
    assert!(
        app.keys("=<Down><Down><Enter>").text().contains("Not saved.")
            && app.display().is_ascii
            && !app.settings().hints
    );
    assert_eq!(file(&storage), written);
}

#[test]
fn a_name_in_any_script_is_typed_shown_saved_and_shown_again() {
    for name in ["漂流者", "Zoe\u{308}", "ผู้รอด", "नमस्ते", "𠮷田"] {
        let (mut app, storage) = with_settings("", Opening::Title);
        assert!(app.keys(&format!("n{name}<Enter><Enter>")).text().contains(name));
        app.keys("S");
        assert!(
            open(Content::with_json(&[CHAMPION]), storage, options(1, None), Opening::Title)
                .unwrap()
                .text()
                .contains(name)
        );
    }
}

fn say(app: &mut App, keys: &str) -> String {
    let said = Key::parse_all(keys).unwrap().into_iter().flat_map(|key| {
        app.press(key);
        app.speak()
    });
    said.collect::<Vec<_>>().join("\n")
}

#[test]
fn a_screen_reader_is_told_the_news_and_what_has_changed() {
    let (mut app, _) = with_settings("screen_reader = true\nhints = false", Opening::NewGame);
    let mut stage = scene("######## #..c...# #@..:..+ #.>....# ########");
    stage.set_all(ASLEEP).lay("rapier", Pos::new(3, 2)).give("ration");
    app.stage = Stage::Playing(Box::new(opening::begin(stage.game, &mut app.host)));
    let keys = [
        "<Esc>",
        "v",
        "<Enter>",
        "<Esc><Esc>V",
        "<Esc>W",
        "<Esc>%",
        "<Esc>h",
        "l",
        "l",
        "l",
        "<Enter>k",
        "i",
    ];
    assert_snapshot!(keys.map(|keys| format!("> {keys}\n{}", say(&mut app, keys))).join("\n"));
}

/// Each key is chosen by what was said, and by nothing else.
#[test]
fn a_game_can_be_played_by_ear_from_the_title_screen() {
    let (mut app, _) = with_settings("screen_reader = true", Opening::Title);
    assert!(app.speak().contains(&"n: New game".into()));
    let mut heard = say(&mut app, "n<Enter><Enter>");

    let arrives = (0..3_000).any(|_| {
        let has = |words: &[&str]| words.iter().any(|words| heard.contains(words));
        let cues: [(&[&str], &str); 4] = [
            (&["Esc leave"], "<Esc>"),
            (&["after you", "in the way", "within reach"], "<Tab>"),
            (&["more to explore", "left to explore"], ">>"),
            (
                &["cannot keep", "nothing in view", "no way to reach", "Get out of the", "marks"],
                ".",
            ),
        ];
        let keys = cues.iter().find(|(words, _)| has(words)).map_or("o", |&(_, keys)| keys);
        heard = say(&mut app, keys);

        assert!(heard.is_ascii(), "{heard}");
        heard.contains("depth 2.")
    });
    assert!(arrives, "{heard}");
}
