//! Fire, gas and water, alone and together.

use super::scene::{ASLEEP, Scene, You, cast, row, scene, starring};
use crate::base::Direction::*;
use crate::game::Command;

fn is_still(game: &Scene) -> bool {
    game.air(1).chars().all(|mark| mark == '.')
}

#[test]
fn fire_runs_along_fuel_stops_at_bare_ground_and_leaves_ash() {
    let mut game = scene(&row(r#"@.."""".""#));
    game.kindle(4, 1).until(is_still);
    assert_eq!([4, 7, 9].map(|x| game.terrain(x, 1)), ["ash", "ash", "fronds"]);
    assert_eq!(game.wounds(You), 0);
}

#[test]
fn fire_gives_light_and_then_smoke() {
    let mut game = scene(&row("@............;.."));
    game.apply(Command::Shutter).kindle(14, 1);
    assert_eq!(game.sight(1), "oooo----??oooooooo");
    game.until(|game| game.air(1).contains('s'));
}

#[test]
fn a_door_burns_down() {
    let mut game = scene(&row("@..+."));
    game.befall(r#"[{ "damage": { "dice": 1, "type": "fire" } }]"#, 4, 1).until(is_still);
    assert_eq!(game.terrain(4, 1), "ash");
}

#[test]
fn whoever_burns_lights_the_ground_until_they_reach_water() {
    let mut game = scene(&row("@.;%"));
    game.kindle(2, 1).step(East).step(East);
    assert!(game.is(You, "burning") && game.air(1) == "..^^..");
    assert!(!game.step(East).is(You, "burning"));
}

#[test]
fn no_fire_stands_on_water_and_cold_puts_one_out() {
    let mut game = scene(&row("@.%."));
    assert_eq!(game.kindle(3, 1).kindle(4, 1).air(1), "....^.");
    assert_eq!(
        game.befall(r#"[{ "damage": { "dice": 1, "type": "cold" } }]"#, 4, 1).air(1),
        "......"
    );
}

#[test]
fn creatures_keep_out_of_fire_unless_they_are_proof_against_it_or_are_moths() {
    for (id, crosses) in [("pale_hound", false), ("tinder_wisp", true), ("lamp_moth", true)] {
        let mut game = starring(id, &row("@....X"));
        let creature = game.the(id);
        game.set_health(creature, 500).befall(r#"[{ "flames": 99 }]"#, 5, 1);
        assert_eq!(
            (0..10).any(|_| game.wait(1).all(id).iter().all(|&it| game.pos(it)[0] < 6)),
            crosses,
            "{id}"
        );
    }
}

#[test]
fn gas_spreads_is_held_by_a_door_and_thins_away() {
    let mut game = scene(&row("@.+......."));
    assert_eq!(game.puff("chokedamp", 200, 6, 1).wait(6).air(1), "....ccccccc.");
    assert_eq!(game.until(is_still).wounds(You), 0);
}

#[test]
fn a_thin_cloud_drifts() {
    let mut game = scene("####### #@#...# ###...# ###...# #######");
    game.puff("marsh_gas", 5, 4, 2).until(|game| game.air(2).as_bytes()[4] == b'.');
    assert!((1..4).any(|y| game.air(y).contains('m')));
}

#[test]
fn bad_air_harms_what_breathes() {
    let mut game = starring("sentry", &row("@#dX"));
    game.puff("chokedamp", 100, 3, 1).wait(5);
    assert!(game.wounds("dummy") > 4 && game.wounds("sentry") == 0);
}

#[test]
fn thick_smoke_blocks_sight_and_hides_you() {
    let mut game = scene(&row("@....w"));
    game.set_all(ASLEEP).puff("smoke", 50, 3, 1);
    assert_eq!(game.sight(1), "oooo----");
    assert!(game.view().creatures().is_empty());
}

#[test]
fn one_flame_sets_off_a_whole_cloud_but_not_the_next_and_a_lamp_does_not() {
    let mut game = scene(&row("@......"));
    _ = [1, 3, 4, 5, 7].map(|x| game.puff("marsh_gas", 9, x, 1).air(1));
    assert_eq!(game.air(1), ".m.mmm.m.");
    assert_eq!(game.kindle(3, 1).air(1), ".m.^^^.m.");
}

#[test]
fn a_shock_reaches_all_who_wade_in_the_same_water_and_each_only_once() {
    let mut game = cast(&[('o', "bladderwrack")], &row("@.ddodd"));
    _ = [3, 4, 5, 6].map(|x| game.befall(r#"[{ "cover": "shallows" }]"#, x, 1).air(1));
    game.befall(r#"[{ "damage": { "dice": 7, "type": "shock" } }]"#, 3, 1);
    assert_eq!(
        game.all("dummy").into_iter().map(|it| game.wounds(it)).collect::<Vec<_>>(),
        [7, 7, 7, 0]
    );
    assert_eq!(game.wounds("bladderwrack"), 0);
}

#[test]
fn a_swimmer_crosses_deep_water_and_a_flier_a_chasm() {
    for (id, gap, crosses) in [
        ("bilge_rat", '~', true),
        ("pale_hound", '~', false),
        ("bilge_rat", ':', false),
        ("shrieker_bat", ':', true),
    ] {
        let mut game = starring(id, &row(&format!("@..{gap}X")));
        assert_eq!((0..12).any(|_| game.wait(1).pos(id)[0] < 4), crosses, "{id} {gap}");
    }
}

#[test]
fn a_ray_lights_the_fungus_which_fires_the_gas_which_kills_the_swarm_and_it_is_your_doing() {
    let mut game = scene(
        "###########
         #@....&####
         #######.mm#
         #######.Mm#
         ###########",
    );
    game.set_all(ASLEEP).arm("ray_gun");
    for moth in [game.all("lamp_moth"), game.all("emperor_moth")].concat() {
        game.afflict(moth, "stunned").set_health(moth, 3);
    }
    game.puff("marsh_gas", 150, 8, 3)
        .wait(3)
        .fire(6, 1)
        .until(|game| game.all("lamp_moth").is_empty());
    assert!(game.all("emperor_moth").is_empty() && game.log().contains("The marsh gas explodes!"));
    assert_eq!((game.view().kills(), game.wounds(You)), (4, 0));
}

#[test]
fn a_popped_bladderwrack_is_a_bomb_for_whoever_brings_the_flame() {
    let mut game = starring("bladderwrack", &row("@......Xd"));
    game.set_all(ASLEEP).arm("driftwood_bow").set_health("bladderwrack", 1);
    game.fire(8, 1).wait(3).cast("kindle", 6, 1);
    assert!(game.log().contains("The marsh gas explodes!") && game.wounds("dummy") >= 3);
}

#[test]
fn a_keg_sets_off_the_next_and_the_kill_is_yours() {
    let mut game = scene(&row("@.......r"));
    game.set_all(ASLEEP).place("powder_keg", [5, 1].into()).place("powder_keg", [7, 1].into());
    game.arm("driftwood_bow").fire(5, 1);
    assert_eq!((game.view().props().len(), game.view().kills(), game.wounds(You)), (0, 1, 0));
}

#[test]
fn a_wisp_sets_the_moss_alight_and_water_is_the_end_of_it() {
    let mut game = starring("tinder_wisp", &row("@#;;X"));
    game.until(|game| game.terrain(3, 1) == "ash");
    _ = [3, 4, 5].map(|x| game.befall(r#"[{ "cover": "shallows" }]"#, x, 1).air(1));
    game.until(|game| game.all("tinder_wisp").is_empty());
}
