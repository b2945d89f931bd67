//! Running, travelling, repeating, the questions, the low-health warning and the mouse.

use super::pilot::{CHAMPION, fly};
use super::{App, Opening, Scratch, open, options, set, staging};
use crate::base::Pos;
use crate::content::Content;
use crate::game::tests::scene::{ASLEEP, IDLE, Scene, You, row, scene, starring};

fn arranged(drawing: &str, arrange: impl FnOnce(&mut Scene) -> &mut Scene) -> App {
    let mut stage = scene(drawing);
    arrange(&mut stage);
    staging(stage)
}

#[test]
fn running_follows_a_corridor_round_its_bends_and_stops_where_it_divides() {
    let drawing = "######### #@..##### ###.###.# ###.....# #######.# #########";
    assert_eq!(staging(scene(drawing)).keys("L").at(), [7, 3]);
    assert!(staging(scene(drawing)).keys("<S-Right>").text().contains("The way divides."));
}

#[test]
fn running_in_the_open_stops_at_a_wall_an_item_a_door_and_a_hazard() {
    let room =
        |middle: &str, top: &str| format!("{top} #........# #{middle}# #........# ##########");
    let run = |drawing: String| staging(scene(&drawing)).keys("L").at()[0];
    assert_eq!([run(room("@.......", "##########")), run(room("@....:..", "##########"))], [8, 5]);
    assert_eq!(run("#####+#### #@.......# #........# ##########".into()), 4);
    assert_eq!(
        arranged(&room("@.......", "##########"), |stage| stage.lay("rapier", Pos::new(4, 2)))
            .keys("L")
            .at(),
        [4, 2]
    );
}

#[test]
fn exploring_stops_once_for_a_sleeper_and_then_goes_round_it() {
    let hall = |middle: &str| {
        format!(
            "{0} {1} {1} #{middle}# {1} {1} {0}",
            "#".repeat(32),
            format!("#{}#", ".".repeat(30))
        )
    };
    let mut stage = starring("stinkhorn", &hall("@..........d.................."));
    stage.set_all(ASLEEP).afflict("dummy", "stunned");
    let mut app = staging(stage);
    assert!(app.keys("o").view().foes().len() == 1 && app.at()[0] < 10);
    assert!(app.keys("o").text().contains("nothing more to explore"), "{}", app.text());
}

#[test]
fn nothing_steers_for_you_while_you_are_confused() {
    let mut app = arranged(&row("@............"), |stage| stage.afflict(You, "confused"));
    assert!(
        app.keys("o").text().contains("You are confused, and cannot keep a course.")
            && app.view().turn() == 1
    );
}

#[test]
fn travel_and_search_lead_back_through_the_levels() {
    let mut app = open(
        Content::with_json(&[CHAMPION]),
        Scratch::default(),
        options(1, None),
        Opening::NewGame,
    )
    .unwrap();
    fly(&mut app, |view| view.depth() == 2);
    let mut insist = |keys: &str, is_there: fn(&App) -> bool| {
        assert!(
            (0..200).any(|_| is_there(app.keys(keys)) || is_there(app.keys("<Esc><Tab>"))),
            "{}",
            app.text()
        );
    };
    insist("<C-f>chandler shop<Enter>", |app| app.view().shop().is_some());
    insist("G2 reef<Enter>", |app| app.view().depth() == 2);
}

#[test]
fn a_step_picks_up_by_the_rules() {
    let carried = |setting: &str, value: &str| {
        let mut app = arranged(&row("@."), |stage| {
            stage
                .lay("ration", Pos::new(2, 1))
                .lay("owl_ring", Pos::new(2, 1))
                .lay("lodestar", Pos::new(2, 1))
        });
        set(&mut app, setting, value);
        app.keys("l")
            .view()
            .pack()
            .iter()
            .map(|(_, item)| item.kind.unwrap().id.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(carried("pickup_rules", ""), "ration");
    assert_eq!(carried("pickup_rules", "Ring, lodestar, -tinned"), "owl_ring");
    assert_eq!(carried("auto_pickup", "exploring"), "");
}

#[test]
fn repeat_throws_again_at_the_likeliest_foe_until_the_stack_is_gone() {
    let mut app = arranged("######## #..d...# #@....d# ########", |stage| {
        _ = [(); 2].map(|()| stage.give("potion_stonefish"));
        stage.set_health(stage.all("dummy")[1], 500)
    });
    assert!(app.keys("`").text().contains("There is no shot"));
    let poisoned =
        |app: &App| app.view().creatures().iter().map(|it| it.statuses.len()).collect::<Vec<_>>();
    assert_eq!((poisoned(app.keys("ta<Enter>`")), app.view().pack().len()), (vec![0, 1], 0));
    assert!(app.keys("`").text().contains("There is no shot"));
}

#[test]
fn aiming_names_all_who_would_be_hit_and_asks_before_hitting_a_friend() {
    assert!(
        arranged(&row("@.d.r"), |stage| stage.set_all(ASLEEP).arm("ray_gun"))
            .keys("f")
            .text()
            .contains("Hits the dummy and bilge rat.")
    );
    let mut stage = starring("chandler", &row("@.d.X"));
    stage.set_all(IDLE).arm("ray_gun");
    let mut app = staging(stage);
    assert!(app.keys("f<Enter>").text().contains("Strike the chandler?"));
    assert_eq!(
        ["<Enter><Esc>", "f<Enter>Y"].map(|keys| app.keys(keys).view().launcher().unwrap().shots),
        [1, 0]
    );
}

#[test]
fn a_direction_is_asked_for_only_when_there_is_a_choice() {
    for (drawing, keys, turn, words) in [
        ("@+", "O", 2, "o explore"),
        ("+@+", "O", 1, "Open which way?"),
        ("+@+", "Ol", 2, "o explore"),
        ("'@+", "c", 2, "o explore"),
        ("@+", "<C-k>", 2, "closed door"),
        ("@.", "<C-k>", 1, "nothing beside you to kick"),
        ("'@'", "ck", 1, "nothing that way to close"),
    ] {
        let mut app = staging(scene(&row(drawing)));
        assert!(
            app.keys(keys).text().contains(words) && app.view().turn() == turn,
            "{drawing} {keys}\n{}",
            app.text()
        );
    }
    let mut stage = starring("chandler", &row("@X"));
    stage.set_all(IDLE);
    assert!(staging(stage).keys("A").text().contains("Strike the chandler?"));
}

#[test]
fn a_step_into_fire_or_deep_water_is_asked_about() {
    assert!(
        arranged(&row("@."), |stage| stage.kindle(2, 1))
            .keys("l")
            .text()
            .contains("Step into the fire?")
    );
    assert!(staging(scene(&row("@~"))).keys("l").text().contains("Step into the deep water?"));
}

#[test]
fn a_held_key_cannot_run_through_the_low_health_warning() {
    for held in ["l", "<Tab>", ".", "L", "A"] {
        let mut app = arranged(&row("@h"), |stage| {
            stage.give("potion_mending");
            stage
                .set_health("pale_hound", 9_000)
                .afflict("pale_hound", "potion_encrusted")
                .set_health(You, 34)
                .afflict(You, "corroded")
        });
        app.keys(&format!("{}{}", ".".repeat(9), held.repeat(200)));
        let turn = app.view().turn();
        assert!(
            app.keys("<Esc><Enter>l").text().contains("LOW HEALTH!")
                && app.view().hero().health > 16
                && app.view().turn() == turn
        );
        assert!(app.keys("i").text().contains("Your pack"));
        assert_eq!(app.keys("<Esc><Space>.").view().turn(), turn + 1);
    }
}

#[test]
fn the_mouse_looks_travels_attacks_chooses_and_scrolls() {
    let mut app = arranged("########## #@.......# #....d...# ##########", |stage| {
        stage.give("ration");
        stage.set_all(ASLEEP).afflict("dummy", "stunned")
    });
    assert!(app.mouse("hover", "d·", 0).text().contains("You hit") && app.view().turn() == 1);
    assert_eq!(app.mouse("click", "@", 2).at(), [3, 1]);
    for _ in 0..3 {
        app.mouse("click", "d·", 0);
    }
    assert!(app.text().contains("You punch the dummy"));
    assert!(app.keys("i").mouse("click", "tinned ration", 0).text().contains("e eat"));
    assert_ne!(app.keys("<Esc><Esc>?").text(), app.keys("<wheeldown-9-9>").text());
    set(app.keys("<Esc>"), "mouse", "off");
    assert_eq!(app.at(), app.mouse("click", "@", 1).at());
}

#[test]
fn the_question_before_a_step_into_harm_is_closed_by_turning_away() {
    let mut app = staging(scene(&row(".@^")));
    assert!(app.keys("llly").text().contains("Step into the"));
    assert!(!app.keys("h").text().contains("Step into the"));
    assert_eq!([app.at(), app.keys("lY").at()], [[2, 1], [3, 1]]);
}

#[test]
fn a_click_on_a_footer_presses_the_key_that_it_offers() {
    let mut stage = scene("##### #@..# #####");
    stage.give("ration");
    let mut app = staging(stage);
    app.keys("i").mouse("click", "tinned ration", 0);
    assert!(app.mouse("click", "Esc back", 7).text().contains("a-z choose"));
    app.mouse("click", "tinned ration", 0);
    assert!(app.mouse("click", "d drop", 6).text().contains("d drop"), "the gap is no key");
    assert!(app.mouse("click", "d drop", 0).text().contains("You drop"));
}

#[test]
fn a_character_can_be_made_with_the_mouse_alone() {
    let title = open(Content::embedded(), Scratch::default(), options(1, None), Opening::Title);
    let mut app = title.unwrap();
    app.resize(crate::ui::SMALLEST);
    for words in ["New game", "Wizard", "Dwarf", "Enter begin"] {
        app.mouse("click", words, 1);
    }
    let hero = app.view().hero();
    assert_eq!([hero.class.name.as_str(), &hero.ancestry.name], ["wizard", "dwarf"]);
}

#[test]
fn the_level_map_leads_to_what_is_chosen_on_it() {
    assert_eq!(staging(scene(&row("@....>"))).keys("X<Tab><Enter>").at(), [6, 1]);
}

#[test]
fn any_command_can_be_found_by_name_and_run() {
    let mut app = staging(scene(&row("@")));
    assert!(!app.keys(":lamp<Enter>").view().hero().is_lamp_open);
    assert!(app.keys(":zzz<Enter>").text().contains("Nothing matches."));
}

#[test]
fn a_refusal_is_followed_by_the_key_that_would_help() {
    assert!(
        staging(scene(&row("@..r")))
            .keys("o")
            .text()
            .contains("Not with a bilge rat after you.   Tab fight")
    );
    assert!(
        staging(scene(&row("@.>")))
            .keys("o")
            .text()
            .contains("nothing more to explore here.   > to the stairs")
    );
}

#[test]
fn tab_strikes_a_timid_creature_that_is_cornered_in_the_way() {
    let mut stage = starring("canary", &row("@X"));
    stage.set_all(ASLEEP);
    assert!(staging(stage).keys("<Tab>").text().contains("You punch the canary"));
}

#[test]
fn boons_that_gear_renews_share_a_row_and_show_no_count() {
    let mut stage = scene(&row("@.."));
    let brief = |id| format!(r#"[{{ "status": {{ "id": "{id}", "turns": 2 }} }}]"#);
    stage.befall(&brief("lit_glinting"), 1, 1).befall(&brief("heady"), 1, 1);
    let screen = staging(stage).text();
    assert!(screen.lines().any(|line| line.trim_end().ends_with("Glinting, heady")), "{screen}");
}
