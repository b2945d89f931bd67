//! Who notices whom: by eye, by ear and by mind.

use super::scene::{ASLEEP, IDLE, Scene, You, played_by, row, scene, starring};
use crate::base::Direction::*;
use crate::game::state::Intent;
use crate::game::{Command, Demeanour};

fn known(game: &Scene) -> Vec<(String, bool)> {
    game.view().creatures().iter().map(|it| (it.def.name.clone(), it.is_seen)).collect()
}

#[test]
fn only_those_marked_as_able_to_notice_you_ever_do() {
    for (distance, is_shut) in (1..7).flat_map(|distance| [(distance, true), (distance + 6, false)])
    {
        let mut game = scene(&row(&format!("@{}d", ".".repeat(distance - 1))));
        let dummy = game.the("dummy");
        game.afflict(You, "open_minded");
        if is_shut {
            game.apply(Command::Shutter);
        }
        let may_notice = game.set_all(IDLE).view().creatures()[0].may_notice;
        assert_eq!(may_notice, distance as i32 <= game.view().hero().notice_range);
        assert_eq!(game.wait(30).is_hunted_by(dummy), may_notice, "at {distance}");
    }
}

#[test]
fn you_are_seen_from_further_off_the_nearer_you_stand_to_a_light() {
    let mut game = scene(&row("@........*"));
    game.apply(Command::Shutter);
    let ranges: Vec<i32> = (0..8).map(|_| game.step(East).view().hero().notice_range).collect();
    assert!(ranges.is_sorted() && ranges[0] == 1 && ranges[7] == 10, "{ranges:?}");
}

#[test]
fn an_attack_from_the_dark_gives_away_your_cell_and_not_where_you_go_next() {
    let mut game = scene("############ #..........# #...@....c.# #..........# ############");
    let crab = game.arm("driftwood_bow").apply(Command::Shutter).set_all(ASLEEP).the("anvil_crab");
    game.afflict(crab, "held").fire(9, 2).step(NorthWest).step(West);
    assert_eq!(game.intent(crab).concern().map(|(_, at)| at), Some([4, 2].into()));
}

#[test]
fn an_elf_senses_minds_through_walls_but_not_machines() {
    let game = played_by("plain", "elf", &row("@#Tr..#c"));
    assert_eq!(known(&game), [("bilge rat".into(), false)]);
}

#[test]
fn blindness_leaves_only_touch_and_triples_telepathy() {
    let mut game = played_by("plain", "elf", &row("@..T.............#dd"));
    game.afflict(You, "blind");
    assert_eq!((&game.sight(1)[..5], known(&game)), ("ooo--", vec![("dummy".into(), false)]));
}

#[test]
fn a_telepath_notices_you_in_the_dark_and_through_rock() {
    let mut game = starring("dummy", &row("@###X"));
    game.afflict("dummy", "open_minded").apply(Command::Shutter);
    game.set_all(ASLEEP).until(|game| game.is_hunted_by("dummy"));
}

#[test]
fn a_blinded_hunter_loses_you() {
    let mut game = scene(&row("@...d"));
    let dummy = game.the("dummy");
    assert!(!game.afflict(dummy, "blind").set_all(IDLE).wait(30).is_hunted_by(dummy));
}

#[test]
fn a_noise_brings_those_in_earshot_to_its_source_and_walls_muffle_it() {
    let mut game = scene(&row("@#d##.....dd"));
    game.set_all(ASLEEP).befall(r#"[{ "noise": 5 }]"#, 6, 1);
    let goal = |dummy| {
        if let Intent::Searching(trail) = game.intent(dummy) { Some(trail.at.x) } else { None }
    };
    assert_eq!(game.all("dummy").into_iter().map(goal).collect::<Vec<_>>(), [None, Some(6), None]);
}

#[test]
fn a_fair_fight_is_heard_and_an_ambush_is_not() {
    let mut game = scene(&row("d#d@"));
    let sleeper = game.the("dummy");
    assert_eq!(game.set_all(ASLEEP).step(West).intent(sleeper), ASLEEP);
    assert_ne!(game.step(West).intent(sleeper), ASLEEP);
}

#[test]
fn a_lurker_is_seen_only_from_two_cells() {
    let mut game = starring("stonefish", &row("@..X"));
    assert!(known(&game).is_empty());
    assert_eq!(known(game.step(East)).len(), 1);
}

#[test]
fn a_moth_never_notices_the_unlit() {
    let mut game = scene(&row("@m"));
    let moth = game.apply(Command::Shutter).set_all(IDLE).the("lamp_moth");
    assert!(!game.wait(30).is_hunted_by(moth));
}

#[test]
fn a_groper_waits_outside_your_lamp_and_comes_when_you_shut_it() {
    let mut game = starring("groper", &row("@.......X"));
    game.afflict(You, "open_minded").wait(15);
    assert_eq!((game.wounds(You), game.view().creatures()[0].demeanour), (0, Demeanour::Fleeing));
    game.apply(Command::Shutter).until(|game| game.wounds(You) > 0);
}

#[test]
fn light_bends_a_little_way_round_a_corner_and_no_further() {
    let mut game = scene("###### #*...# ####.# ####@# ######");
    let light =
        |game: &Scene, x, y| game.view().cell([x, y].into()).unwrap().light.unwrap().brightness();
    game.apply(Command::Shutter);
    let [lit, round, beyond] = [1, 2, 3].map(|y| light(&game, 4, y));
    assert!(lit > 2 * round && round > 0 && beyond == 0, "{lit} {round} {beyond}");
}

#[test]
fn two_lights_add_up_colour_by_colour() {
    let at_you = |drawing| {
        let mut game = scene(&row(drawing));
        let view = game.apply(Command::Shutter).view();
        view.cell(view.position()).unwrap().light.unwrap().0
    };
    let [red, green, both] = ["*..@...", "...@..&", "*..@..&"].map(at_you);
    assert!(red[0] > red[1] && green[1] > green[0]);
    assert_eq!(both, [0, 1, 2].map(|channel| red[channel] + green[channel]));
}
