//! Each screen as a snapshot. To accept a change: `INSTA_UPDATE=always cargo test`.

use insta::assert_snapshot;

use super::{App, CLASSIC, Opening, Scratch, open, options, staging};
use crate::base::{Pos, Size};
use crate::content::{Beatitude, Content};
use crate::game::tests::scene::{IDLE, played_by, scene};
use crate::loot::{Item, Known};

/// A fixed room, so that snapshots do not change whenever level generation does.
fn staged(health: i32) -> App {
    let mut stage = scene(
        r#"##################
           #.......##.....*.#
           #..@..w.'...c....#
           #.>.....##...""..#
           ####+#############
           ####.#############
           ##################"#,
    );
    stage.equip("harpoon").set_all(crate::game::tests::scene::ASLEEP);
    for id in ["crab_mail", "wand_rime", "potion_mending", "potion_mending", "ration"] {
        stage.give(id);
    }
    stage.hold(stage.unknown("rapier", Beatitude::Plain, &["honed"]));
    stage.hold(stage.unknown("potion_grog", Beatitude::Cursed, &[]));
    stage.hold(Item {
        known: Known::ALL,
        ..stage.unknown("boarding_axe", Beatitude::Blessed, &["honed", "tarry"])
    });
    stage.place("traders_stall", Pos::new(3, 3)).earn(90);
    stage.set_health(stage.player(), health).lay("scroll_survey", Pos::new(2, 1));
    staging(stage)
}

const SCREENS: [(&str, &str); 32] = [
    ("level_map", "X"),
    ("commands", ":"),
    ("commands_narrowed", ":lis"),
    ("search", "<C-f>"),
    ("travel", "G"),
    ("codex", "M"),
    ("codex_entry", "M<Down><Enter>"),
    ("options", "="),
    ("options_keys", "=<End><Enter>"),
    ("scores", "$"),
    ("creatures", "v"),
    ("items", "V"),
    ("ways", "W"),
    ("status", "%"),
    ("naming", "Cgodd"),
    ("map", ""),
    ("fight", "ll"),
    ("pack", "i"),
    ("item", "ic"),
    ("gear", "ih"),
    ("unknown_gear", "if"),
    ("unknown_potion", "ig"),
    ("discoveries", "D"),
    ("quantity", "dd"),
    ("shop", "j"),
    ("drink", "q"),
    ("look", "x"),
    ("aim", "zc"),
    ("character", "@"),
    ("history", "ll<C-p>"),
    ("help", "?"),
    ("abandon", "Q"),
];

#[test]
fn screens_at_80x24() {
    for (name, keys) in SCREENS {
        assert_snapshot!(name, staged(60).keys(keys).text());
    }
    assert_snapshot!("death", staged(1).keys("zcy<Left><Left><Enter>Y").text());
    let title = open(Content::embedded(), Scratch::default(), options(1, None), Opening::Title);
    let mut title = title.unwrap();
    assert_snapshot!("title", title.text());
    assert_snapshot!("creation", title.keys("n<Right><Right><Down><Left>Ada").text());
    assert_snapshot!("prologue", title.keys("<Enter>").text());
    let hero = title.view().hero();
    assert_eq!([hero.class.name.as_str(), &hero.ancestry.name], ["wizard", "catfolk"]);
}

#[test]
fn a_step_into_harm_is_asked_about_and_a_held_key_does_not_answer() {
    let mut app = staging(scene("####  #@:#  ####"));
    assert!(app.keys("llly").text().contains("Step into the chasm?"));
    assert_eq!(app.keys("<Enter>").view().turn(), 1);
    assert_eq!(app.keys("lY").view().depth(), 2);
}

#[test]
fn a_larger_window_is_used_in_full() {
    let mut app = staged(60);
    app.resize(Size::new(120, 40));
    assert_snapshot!("map_120x40", app.text());
}

#[test]
fn too_small_a_window_says_so_ignores_keys_and_recovers() {
    let mut app = staged(60);
    let before = app.text();
    app.resize(Size::new(40, 10));
    assert!(app.keys("lll").text().contains("Window too small"));
    app.resize(CLASSIC);
    assert_eq!(app.text(), before);
}

/// Every screen there is, each in an application of its own.
fn every_screen() -> Vec<App> {
    let opened = |keys: &str, mut app: App| {
        app.keys(keys);
        app
    };
    let title =
        || open(Content::embedded(), Scratch::default(), options(1, None), Opening::Title).unwrap();
    let wizard = || staging(played_by("wizard", "elf", "##### #'@'# #####"));
    let mut all: Vec<App> = SCREENS.iter().map(|(_, keys)| opened(keys, staged(60))).collect();
    all.extend(["", "n", "n<Enter>", "s", "o", "?"].map(|keys| opened(keys, title())));
    all.extend(["m", "+", "c"].map(|keys| opened(keys, wizard())));
    all.push(opened("zcy<Left><Left><Enter>Y", staged(1)));
    all
}

#[test]
fn every_screen_fills_a_window_of_any_size() {
    let small = (1..=62)
        .flat_map(|width| (1..=22).map(move |height| (width, height)))
        .filter(|&(width, height)| width.min(height) <= 3 || (width >= 58 && height >= 18));
    let sizes: Vec<(i32, i32)> =
        small.chain([(79, 23), (80, 20), (60, 70), (133, 41), (240, 20), (240, 70)]).collect();
    for mut app in every_screen() {
        for &(width, height) in &sizes {
            app.resize(Size::new(width, height));
            let rows = app.keys("<Down><hover-59-19><wheelup-0-0>").draw().rows();
            assert!(
                rows.len() == height as usize
                    && rows.iter().all(|row| row.chars().count() == width as usize)
            );
        }
    }
}

#[test]
fn every_screen_has_a_plain_stand_in_for_every_character() {
    for mut app in every_screen() {
        let unknowns = app.text().matches('?').count();
        super::set(&mut app, "ascii", "on");
        assert!(
            app.text().is_ascii() && app.text().matches('?').count() == unknowns,
            "{}",
            app.text()
        );
    }
}

#[test]
fn esc_goes_back_from_every_screen_and_takes_no_turn() {
    for (name, keys) in SCREENS {
        let mut app = staged(60);
        let turn = app.keys(keys).view().turn();
        assert!(
            app.keys("<Esc><Esc><Esc>").text().ends_with("? help") && app.view().turn() == turn,
            "{name}"
        );
    }
}

#[test]
fn the_smallest_window() {
    let mut app = staged(60);
    app.resize(Size::new(60, 20));
    assert_snapshot!("map_60x20", app.text());
}

#[test]
fn arrows_keypad_and_letters_all_move_alike() {
    let ways = ["hjklyubn", "42867913", "<Left><Down><Up><Right><Home><PageUp><End><PageDown>"];
    let path = |keys| {
        let mut app = staging(scene("#####  #...#  #..@#  #...#  #####"));
        let step = |key| {
            app.press(key);
            <[i32; 2]>::from(app.view().position())
        };
        crate::ui::Key::parse_all(keys).unwrap().into_iter().map(step).collect::<Vec<_>>()
    };
    for keys in ways {
        assert_eq!(
            path(keys),
            [[2, 2], [2, 3], [2, 2], [3, 2], [2, 1], [2, 1], [1, 2], [2, 3]],
            "{keys}"
        );
    }
}

#[test]
fn spells_skills_and_a_guardians_warning() {
    let mut stage = played_by(
        "wizard",
        "elf",
        "############# #..........%# #.@....;;;;;# #..........%# #############",
    );
    stage.add("tide_mother", 8, 2).puff("marsh_gas", 30, 11, 2).kindle(4, 1);
    let mut app = staging(stage);
    assert_snapshot!("spells", app.keys("m").text());
    assert_snapshot!("skills", app.keys("<Esc>+").text());
    assert_snapshot!("which_way", staging(scene("##### #'@'# #####")).keys("c").text());
    assert_snapshot!("warning", app.keys("<Esc>..").text());
}

#[test]
fn a_shot_is_animated_and_its_last_frame_gives_way_to_the_same_screen_for_everyone() {
    let mut stage = scene("########## #@....d..# ##########");
    stage.arm("ray_gun");
    let mut app = staging(stage);
    let (rest, count) = (app.keys("<Tab>").draw().rows(), app.frame_count());
    let heads: Vec<_> = (0..count)
        .filter_map(|frame| {
            app.draw_frame(Some(frame)).rows().iter().find_map(|row| {
                row.split('@')
                    .nth(1)?
                    .chars()
                    .take(7)
                    .collect::<Vec<_>>()
                    .iter()
                    .rposition(|&c| c == '─')
            })
        })
        .collect();
    assert!(heads.len() >= 6 && heads.is_sorted() && heads[0] == 0, "{heads:?}");
    assert_eq!(app.draw().rows(), rest);
}

#[test]
fn the_sidebar_shows_a_creatures_status_and_its_demeanour() {
    for size in [Size::new(60, 20), CLASSIC, Size::new(120, 40)] {
        let mut stage = scene("#######  #@c...#  #######");
        stage.wait(2);
        stage.afflict(stage.the("anvil_crab"), "poisoned");
        let mut app = staging(stage);
        app.resize(size);
        let text = app.text();
        assert!(
            ["c anvil crab", "poisoned", "hunting"].iter().all(|words| text.contains(words)),
            "{text}"
        );
    }
}

#[test]
fn no_label_of_the_sidebar_is_cut_in_any_window() {
    // Unknown gear adds a question mark to the figures, and a guardian has the most health.
    let mut stage = played_by("wizard", "elf", "########  #@.....#  ########");
    let rapier = stage.hold(stage.unknown("rapier", Beatitude::Plain, &["honed"]));
    stage.apply(crate::game::Command::Equip(rapier)).earn(999_999).add("tide_mother", 5, 1);
    stage.set_health(stage.player(), 5);
    let mut apps = vec![staging(stage)];
    apps.extend([0, 2, 5, 8, 12].map(|depth| super::playing(1, Some(depth))));
    for app in &mut apps {
        for width in 60..=110 {
            app.resize(Size::new(width, 20));
            let text = app.text();
            let labels =
                ["Castaway", "HP ", "Mana ", "Level ", "Lamp", " seen ", "Depth ", "Turn "];
            let sidebar =
                text.lines().take(16).filter(|row| labels.iter().any(|label| row.contains(label)));
            assert!(
                sidebar.clone().count() >= 5 && sidebar.into_iter().all(|row| !row.contains('…')),
                "{text}"
            );
        }
    }
}

#[test]
fn look_starts_on_a_hunter_and_comes_to_the_peaceful_last() {
    let mut stage = scene("########  #.@....#  #......#  ########");
    stage.add("apothecary", 1, 1).add("bilge_rat", 4, 2).set_all(IDLE).add("anvil_crab", 6, 1);
    assert!(stage.is_hunted_by(stage.the("anvil_crab")));
    let mut app = staging(stage);
    for (key, name) in [("x", "Anvil crab"), ("<Tab>", "Bilge rat"), ("<Tab>", "Apothecary")] {
        let text = app.keys(key).text();
        assert!(
            text.lines().any(|row| row.contains('╭') && row.contains(name)),
            "{name} in\n{text}"
        );
    }
}

#[test]
fn webs_and_fire_have_glyphs_of_their_own() {
    for ascii in ["off", "on"] {
        let mut stage = scene("#######  #@.;..#  #######");
        stage.kindle(3, 1).place("web", Pos::new(5, 1));
        let mut app = staging(stage);
        super::set(&mut app, "ascii", ascii);
        let text = app.text();
        let row = text.lines().find_map(|row| row.split_once('@')).unwrap().1;
        let glyphs: Vec<char> = row.chars().collect();
        let shown = |glyph| if ascii == "on" { crate::ui::ascii_glyph(glyph) } else { glyph };

        let content = Content::embedded();
        let terrains = content
            .terrains
            .iter()
            .flat_map(|def| def.glyphs.iter().map(|glyph| (def.id.as_str(), glyph.0)));
        let props = content.props.iter().map(|def| (def.id.as_str(), def.glyph.0));
        let all: Vec<(&str, char)> = terrains.chain(props).collect();
        let drawn_as = |wanted: char| -> Vec<&str> {
            all.iter().filter(|(_, glyph)| shown(*glyph) == wanted).map(|(id, _)| *id).collect()
        };
        assert_eq!(drawn_as(glyphs[1]), ["embers"], "{text}");
        assert_eq!(drawn_as(glyphs[3]), ["web"], "{text}");
    }
}

/// A level that is too tall for the window, and has been mapped.
fn mapped_tall_level() -> App {
    let mut rows = vec![
        "####################",
        "#@......#####.....>#",
        "#.......+..........#",
        "#.......#####..::..#",
        "####.########..::..#",
    ];
    rows.extend(["####.###############"; 16]);
    rows.extend([
        "#........###########",
        "#..~~~~..###########",
        "#..~~~~............#",
        "#........###########",
        "####################",
    ]);
    let mut stage = scene(&rows.join(" "));
    stage.befall(r#"["map"]"#, 1, 1);
    staging(stage)
}

#[test]
fn a_level_that_is_too_tall_for_its_map_keeps_its_shape() {
    let mut app = mapped_tall_level();
    super::set(&mut app, "colours", "none");
    assert_snapshot!("level_map_in_blocks", app.keys("X").text());
    super::set(&mut app, "ascii", "on");
    assert_snapshot!("level_map_in_ascii", app.text());
}

#[test]
fn the_cursor_and_the_mouse_reach_the_stairs_on_a_reduced_map() {
    let keys = format!("X{}<Enter>", "l".repeat(17));
    assert_eq!(mapped_tall_level().keys(&keys).at(), [18, 1]);
    assert_eq!(mapped_tall_level().keys("X").mouse("click", ">", 0).at(), [18, 1]);
}
