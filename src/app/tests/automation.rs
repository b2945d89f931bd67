//! Exploring, resting and walking to the stairs.

use super::pilot::{CHAMPION, fly};
use super::{Opening, Scratch, open, options, playing, staging};
use crate::content::Content;
use crate::game::tests::scene::{row, scene};

#[test]
fn exploring_and_fighting_reach_the_next_depth_from_any_level() {
    let content = Content::with_json(&[CHAMPION]);
    for depth in 0..12 {
        let mut app =
            open(content.clone(), Scratch::default(), options(5, Some(depth)), Opening::NewGame)
                .unwrap();
        fly(&mut app, |view| view.depth() > depth.into());
        assert!(app.view().depth() > depth.into() && app.view().turn() < 4_000, "{}", app.text());
    }
}

#[test]
fn a_slow_hunter_that_is_far_off_does_not_stop_a_walk_to_the_stairs() {
    assert_eq!(staging(scene(&row(">..@..c"))).keys(">").at(), [4, 1]);
    assert_eq!(staging(scene(&row(">..@.......c"))).keys(".>").at(), [1, 1]);
}

#[test]
fn the_stairs_key_leads_from_the_craft_into_the_caves() {
    let mut app = playing(1, None);
    assert!((0..6).any(|_| app.keys(">").view().depth() == 1), "{}", app.text());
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
fn a_hunter_that_cannot_reach_you_does_not_stop_you_resting() {
    let mut stage = scene("######  #@.:c#  ######");
    stage.set_health(stage.player(), 90);
    assert_eq!(super::staging(stage).keys("R").view().hero().health, 100);
}

#[test]
fn exploring_gathers_supplies_and_keys_but_not_what_you_dropped() {
    let mut stage = scene("#########  #@..=...#  #########");
    stage.lay("red_key", [2, 1].into()).lay("ration", [7, 1].into()).give("flare");
    let mut app = super::staging(stage);
    app.keys("daooo");
    assert_eq!(
        app.view().pack().iter().map(|(_, item)| &item.label).collect::<Vec<_>>(),
        ["tinned ration"]
    );
}

#[test]
fn resting_when_whole_takes_no_time() {
    let mut app = playing(1, None);
    assert_eq!(app.keys("R").view().turn(), 1);
    assert!(app.text().contains("You are fully rested."));
}

#[test]
fn exploring_leads_up_to_a_trap_that_bars_the_only_way_and_says_so() {
    let mut stage = scene("################ #@.............# ################");
    stage.place("web", [5, 1].into());
    let mut app = super::staging(stage);
    assert!(app.keys("o").text().contains("The web is in the way, to the east."));
    assert_eq!(app.view().position().x, 4);
    assert!(app.keys("<C-k>lo").view().position().x > 6);
}

#[test]
fn tab_neither_stands_under_an_announced_blow_nor_shoots_what_is_immune() {
    let mut stage = scene("####### #.....# #@....# #.....# #######");
    stage.add("tusker", 5, 2).until(|game| !game.view().threatened().is_empty());
    let mut app = super::staging(stage);
    let turn = app.view().turn();
    assert_eq!(app.keys("<Tab>").view().turn(), turn);
    let mut stage = scene("#### #@.# ####");
    stage.arm("ray_gun").add("tinder_wisp", 2, 1);
    assert_eq!(super::staging(stage).keys("<Tab>").view().launcher().unwrap().shots, 1);
}
