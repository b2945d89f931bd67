//! Tab and exploring never make the dangerous mistake.

use super::staging;
use crate::auto::{Activity, Errand, Pickup};
use crate::base::{Direction, Pos};
use crate::game::tests::scene::{ASLEEP, IDLE, You, played_by, row, scene, starring};
use crate::game::{Command, Demeanour, Message};

#[test]
fn tab_lets_a_sleeper_lie_while_something_else_attacks() {
    let mut stage = scene("####### #d....# #.@..r# #######");
    stage.lull("dummy");
    let mut app = staging(stage);
    assert_eq!(app.keys("<Tab>").at(), [3, 2]);
    assert!(app.view().creatures().iter().all(|it| it.health == it.most_health));
}

#[test]
fn tab_follows_nobody_into_deep_water() {
    let mut app = staging(scene(&row("@~~d")));
    assert_eq!((app.keys("<Tab>").at(), app.view().turn()), ([1, 1], 1));
}

#[test]
fn tab_has_a_wizard_cast_rather_than_walk_up() {
    let mut app = staging(played_by("wizard", "human", &row("@...d")));
    assert_eq!(app.keys("<Tab>").at(), [1, 1]);
    assert!(app.view().creatures()[0].health < 1_000);
}

#[test]
fn tab_spends_no_mana() {
    let mut stage = played_by("wizard", "human", &row("@...d"));
    stage.fill_mana();
    let mut app = staging(stage);
    let mana = app.view().hero().mana.0;
    assert_eq!(app.keys("<Tab>").view().hero().mana.0, mana);
    assert!(app.view().creatures()[0].health < 1_000);
}

#[test]
fn walking_stops_before_it_would_be_noticed_and_goes_on_if_asked_again() {
    let mut stage = starring("dummy", &row(&format!("@{}X.", ".".repeat(20))));
    stage.set_all(IDLE).afflict("dummy", "limned").wait(1);
    let mut app = staging(stage);
    let text = app.keys("o").text();
    assert!(text.contains("A step east might get you noticed."), "{text}");
    let at = app.at();
    assert!(!app.view().creatures()[0].may_notice && app.keys("o").at() != at);
}

#[test]
fn a_hunter_that_has_lost_you_does_not_keep_you_from_the_stairs() {
    let mut stage = starring("dummy", &row("X@.......>"));
    stage.apply(Command::Shutter).afflict("dummy", "limned").wait(1);
    stage.befall(r#"["map"]"#, 2, 1).carry(You, Pos::new(6, 1)).wait(1);
    assert_eq!(staging(stage).keys(">").at(), [10, 1]);
}

#[test]
fn exploring_stops_short_of_a_known_vine() {
    let mut stage =
        scene(&format!("{0} #@{1}# #{2}V{2}# {0}", "#".repeat(23), ".".repeat(20), ".".repeat(10)));
    stage.set_all(IDLE);
    let mut app = staging(stage);
    let text = app.keys("ooooo").text();
    assert!(text.contains("within reach of the noose vine"), "{text}");
    assert_eq!(app.view().hero().health, 100);
}

#[test]
fn exploring_keeps_out_of_grass_that_a_fire_is_spreading_through() {
    let mut stage = scene(&format!("{0} #@...{1}# #....{1}# {0}", "#".repeat(26), ";".repeat(20)));
    stage.befall(r#"[{ "flames": 30 }]"#, 7, 1);
    let mut app = staging(stage);
    assert!(app.keys("o").at()[0] <= 4 && app.text().contains("fire"), "{}", app.text());
}

#[test]
fn exploring_does_not_go_back_to_what_a_vent_guards() {
    let mut stage = scene(&row("......@.....>"));
    stage.place("steam_vent", Pos::new(2, 1)).lay("ration", Pos::new(1, 1));
    let mut app = staging(stage);
    let turn = app.keys("ooo").view().turn();
    assert!(app.keys("o").text().contains("past the steam vent, to the west."), "{}", app.text());
    assert_eq!((app.view().turn(), app.view().hero().health), (turn, 100));
}

#[test]
fn exploring_leaves_what_a_sleeper_guards_until_last_however_often_it_is_stopped() {
    let mut stage = starring("stonefish", &row(&format!(".X...@{}", ".".repeat(50))));
    stage.set_all(ASLEEP).afflict("stonefish", "stunned").lay("flare", Pos::new(1, 1));
    for x in [20, 30, 40] {
        stage.lay("cutlass", Pos::new(x, 1));
    }
    let mut app = staging(stage);
    // The first stop is for the news of the stonefish.
    assert_eq!(app.keys("oooo").at(), [40, 1]);
    assert!(app.view().turn() < 45);
}

#[test]
fn exploring_says_that_a_web_hides_the_rest() {
    let mut stage = scene(&row(&format!(">@{}", ".".repeat(20))));
    stage.place("web", Pos::new(5, 1));
    assert!(staging(stage).keys("oo").text().contains("left to explore is past the web"));
}

#[test]
fn travel_crosses_the_water_that_your_boots_can() {
    let mut stage = scene(&row("@.~."));
    stage.wear("skimmer_boots").lay("flare", Pos::new(4, 1));
    assert_eq!(staging(stage).keys("<C-f>flare<Enter>").at(), [4, 1]);
}

#[test]
fn a_full_pack_still_gathers_what_stacks() {
    let mut stage = scene(&row("@..."));
    stage.give("flare");
    while !stage.view().is_pack_full() {
        stage.give("owl_ring");
    }
    stage.lay("flare", Pos::new(3, 1));
    let mut app = staging(stage);
    assert!(app.keys("o").text().contains("nothing more to explore"), "{}", app.text());
    assert!(app.view().pile(Pos::new(3, 1)).is_empty());
}

#[test]
fn exploring_stops_at_the_threshold_of_an_encounter_before_anyone_there_has_noticed() {
    for seed in 1..=12 {
        let mut app = super::playing(seed, Some(2));
        for _ in 0..30 {
            if app.view().encounters().next().is_none() {
                app.keys("o");
            }
            let view = app.view();
            let Some(ground) = view.encounters().next() else { continue };
            let is_threshold = |it: &Message| view.is_fresh(it) && it.text.contains("To the ");
            assert!(view.messages().any(is_threshold), "seed {seed}");
            let mut members = view.foes().into_iter().filter(|foe| ground.contains(foe.at));
            assert!(members.all(|foe| foe.demeanour != Demeanour::Hunting), "seed {seed}");
            break;
        }
    }
}

#[test]
fn travel_stops_rather_than_turn_back_and_goes_round_if_asked_again() {
    let (wall, floor) = ("#".repeat(26), ".".repeat(22));
    let mut stage = scene(&format!("{wall} #@{floor}># #.{}.# #.{floor}.# {wall}", "#".repeat(22)));
    stage.befall(r#"["map"]"#, 1, 1).place("steam_vent", Pos::new(18, 1));
    let mut app = staging(stage);
    assert!(app.keys(">").text().contains("back the way you came"), "{}", app.text());
    assert!(app.at()[0] > 1);
    assert_eq!((app.keys(">").at(), app.view().hero().health), ([24, 1], 100));
}

#[test]
fn exploring_does_not_go_back_after_each_stop_for_what_a_rooted_foe_overlooks() {
    let mut stage = scene(&row(&format!("B....@{}", ".".repeat(50))));
    stage.afflict("brood_sac", "stunned").lay("flare", Pos::new(3, 1)).wait(1).lull("brood_sac");
    for _ in 0..20 {
        stage.step(Direction::East);
    }
    let app = staging(stage);
    assert!(app.view().foes().is_empty() && app.view().is_overlooked(Pos::new(3, 1)));
    let mut exploring = Activity::new(Errand::Explore, Pickup::default(), &app.view());
    assert_eq!(exploring.next(&app.view()), Ok(Command::Move(Direction::East)));
}

#[test]
fn tab_wastes_no_blow_on_a_shadow_in_the_dark() {
    let turns_taken = |is_shut: bool| {
        let mut stage = scene(&row("@S"));
        stage.afflict("shade", "stunned");
        if is_shut {
            stage.apply(Command::Shutter);
        }
        let mut app = staging(stage);
        let turn = app.view().turn();
        let is_told = app.keys("<Tab>").text().contains("Nothing hurts the shade until it is lit.");
        (app.view().turn() - turn, is_told)
    };
    assert_eq!((turns_taken(true), turns_taken(false)), ((0, true), (1, false)));
}

#[test]
fn asking_again_goes_ahead_when_the_way_round_is_watched_too() {
    let mut stage = starring(
        "dummy",
        "################ #.........X....# #.############.# #.@....X.......# ################",
    );
    stage.apply(Command::Shutter).befall(r#"["map"]"#, 2, 3).lay("ration", Pos::new(14, 3));
    stage.carry(You, Pos::new(13, 3)).wait(1).carry(You, Pos::new(2, 3)).wait(1);
    for dummy in stage.all("dummy") {
        stage.afflict(dummy, "limned");
    }
    stage.set_all(IDLE);
    let mut app = staging(stage);
    assert!(
        (0..6).any(|_| app.keys("o").text().contains("might get you noticed")),
        "{}",
        app.text()
    );
    let [x, y] = app.at();
    assert_eq!(app.keys("o").at(), [x + 1, y]);
}
