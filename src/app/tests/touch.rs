//! What a touch screen is given, and what its taps do.

use super::{App, Opening, Scratch, open, options, playing, set, staging};
use crate::base::{Pos, Rect};
use crate::content::{Content, Source};
use crate::game::tests::scene::{Scene, played_by, row, scene};
use crate::ui::{Input, Verb};

fn touching(stage: Scene) -> App {
    let mut app = staging(stage);
    app.set_input(Input::Touch);
    app
}

impl App {
    /// Taps the button or the row that has these words, on whatever is on top.
    #[track_caller]
    fn touch(&mut self, words: &str) -> &mut Self {
        let panel = self.panel();
        let (controls, rows) = match panel.cover {
            Some(cover) => (cover.controls, cover.rows),
            None => (
                [panel.slots, panel.bar, Vec::from_iter(panel.alarm)]
                    .into_iter()
                    .flatten()
                    .collect(),
                Vec::new(),
            ),
        };
        let button = controls.iter().find(|it| it.is_ready && it.label.contains(words));
        let row = rows.iter().find(|(row, key)| key.is_some() && json(row).contains(words));
        let key = button.map(|it| it.key).or(row.and_then(|row| row.1));
        self.press(key.unwrap_or_else(|| panic!("no {words} in {}", json(&self.panel()))));
        self
    }

    /// With a finger that reaches the cells beside the one that it is on.
    fn tap_at(&mut self, x: i32, y: i32) -> &mut Self {
        let at = Pos::new(x, y);
        let mut near: Vec<Pos> = Rect::around(at, 1).cells().collect();
        near.sort_by_key(|pos| pos.squared_distance(at));
        self.tap(&near);
        self
    }

    fn cover(&self) -> String {
        json(&self.panel().cover)
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

const HALL: &str = "######### #.......# #.@...d.# #.......# #########";

#[test]
fn a_tap_near_a_far_foe_looks_at_it_and_no_further_tap_on_the_map_walks() {
    let mut app = touching(scene(HALL));
    assert_eq!(app.tap_at(5, 1).panel().focus, Some(Pos::new(6, 2)));
    assert!(app.cover().contains("You hit"));
    assert_eq!(app.tap_at(6, 2).tap_at(3, 2).tap_at(3, 2).view().turn(), 1);
    assert_eq!(app.tap_at(6, 2).touch("Attack").at(), [3, 2]);
}

#[test]
fn a_tap_beside_the_character_is_that_very_cell_and_one_on_it_takes_no_turn() {
    let mut app = touching(scene("##### #...# #.@d# #...# #####"));
    assert_eq!(app.tap_at(2, 2).view().turn(), 1);
    assert_eq!(app.touch("Back").tap_at(3, 1).at(), [3, 1]);
    assert!(app.tap_at(3, 2).text().contains("the dummy"));
}

#[test]
fn casting_takes_two_taps_at_either_foe_and_an_empty_cell_is_forecast_first() {
    for foe in [2, 8] {
        let mut app = touching(played_by("wizard", "human", &row(".d..@..d")));
        assert_eq!(app.touch("Spark").view().turn(), 1);
        app.tap_at(foe, 0);
        let creatures =
            app.view().creatures().iter().map(|it| (it.at.x, it.health)).collect::<Vec<_>>();
        assert!(
            creatures.iter().all(|&(x, health)| (x == foe) == (health < 1_000)),
            "{creatures:?}"
        );
    }
    let mut app = touching(played_by("wizard", "human", HALL));
    assert_eq!(app.touch("Spark").tap_at(2, 1).view().turn(), 1);
    assert!(app.cover().contains("Hits nobody"));
    assert_eq!(app.tap_at(2, 1).view().turn(), 2);
}

#[test]
fn a_tap_never_fires_at_a_foe_that_would_be_missed() {
    let mut stage = played_by("wizard", "human", &row("@.*d"));
    stage.afflict("dummy", "limned");
    let mut app = touching(stage);
    assert_eq!(app.touch("Spark").tap_at(4, 1).tap_at(4, 1).view().turn(), 1);
    assert!(app.cover().contains("Blocked") && app.cover().contains("0 mana"), "{}", app.cover());
}

#[test]
fn what_spends_a_light_or_mana_is_shown_first() {
    let mut app = touching(played_by("fighter", "human", &row("*@.")));
    assert!(app.touch("Drink light").cover().contains("out for good"));
    assert_eq!(app.touch("no").view().turn(), 1);
    assert!(app.touch("Drink light").touch("yes").view().hero().mana.0 > 0);
    assert_eq!(app.touch("Stand").view().turn(), 2);
    assert_eq!(app.touch("yes").view().turn(), 3);
}

#[test]
fn a_quick_slot_outlasts_a_reload_and_goes_with_its_item() {
    let storage = Scratch::default();
    let begin = |opening| {
        let mut app =
            open(Content::embedded(), storage.clone(), options(1, None), opening).unwrap();
        app.set_input(Input::Touch);
        app
    };
    begin(Opening::NewGame).touch("Pack").touch("cutlass").touch("Quick slot").save();
    let mut app = begin(Opening::Continue);
    app.touch("utlass").touch("Drop");
    assert!(!json(&app.panel().slots).contains("utlass"));
}

#[test]
fn the_alarm_holds_back_taps_and_hasty_buttons_until_it_is_tapped() {
    let mut app = touching(scene(&row("@^.")));
    set(&mut app, "low_health", "99");
    let turn = app.tap_at(2, 1).touch("yes").view().turn();
    assert!(app.panel().bar.iter().any(|it| it.key == Verb::Wait.into() && !it.is_ready));
    assert_eq!(app.tap_at(3, 1).view().turn(), turn);
    assert_eq!(app.touch("LOW HEALTH").tap_at(3, 1).at(), [3, 1]);
}

#[test]
fn touch_works_with_the_mouse_turned_off_and_back_closes_one_thing_at_a_time() {
    let mut app = touching(scene(HALL));
    app.host.can_quit = false;
    set(&mut app, "mouse", "off");
    assert_eq!(app.tap_at(3, 2).at(), [3, 2]);
    app.touch("More").touch("options and keys");
    assert!(!app.cover().contains("mouse") && app.cover().contains("animations"));
    for depth in [1, 0] {
        app.go_back();
        assert_eq!(app.panel().depth, depth);
    }
    assert!(app.cover().contains("Continue"));
}

#[test]
fn hints_and_help_name_buttons_and_no_keys() {
    let mut app = playing(1, None);
    app.set_input(Input::Touch);
    let log = json(&app.touch("Wait").panel().news);
    assert!(log.contains(r#"\"Stairs\" walks to the cave mouth"#), "{log}");
    let help = app.touch("More").touch("help").cover();
    assert!(help.contains("pinch") && !help.contains("Tab") && !help.contains("Ctrl"));
}

#[test]
fn every_command_can_be_left_or_finished_by_touch() {
    for verb in Verb::all().filter(|&verb| verb != Verb::SaveAndQuit) {
        let mut app = touching(played_by("wizard", "human", "##### #d.+# #*@d# #####"));
        app.press(verb.into());
        if let Some(cover) = app.panel().cover {
            let has_answers = cover.rows.iter().any(|row| row.1.is_some());
            assert!(has_answers || !cover.controls.is_empty(), "{}", verb.name());
            app.go_back();
            assert!(app.panel().cover.is_none(), "{}", verb.name());
        }
    }
}

#[test]
fn a_mod_that_is_held_in_memory_is_the_mod_that_is_in_a_folder() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/example_mod");
    let file = |name: &str| (name.to_owned(), std::fs::read(folder.join(name)).unwrap());
    let load = |files| Content::with_sources(&[Source::of_files("Example_Mod", files)]);
    let held = load(vec![file("belfry.txt"), file("bell.json")]).unwrap();
    assert!(held.mods().eq(Content::with_mods(&[&folder]).unwrap().mods()));
    assert!(load(vec![file("bell.json")]).unwrap_err().to_string().contains("belfry.txt"));
    assert!(load(vec![file("belfry.txt")]).unwrap_err().to_string().contains("no .json file"));
}
