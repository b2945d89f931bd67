//! Bows, ray guns, and how they are shown.

use super::scene::{ASLEEP, Scene, You, row, scene, starring};
use crate::base::Pos;
use crate::content::Beatitude;
use crate::game::ops::WorldWrite;
use crate::game::state::Statuses;
use crate::game::{Command, Mark, Refusal};

fn trail(game: &Scene) -> Vec<[i32; 2]> {
    game.view()
        .cues()
        .iter()
        .filter(|cue| matches!(cue.mark, Mark::Trail(..)))
        .map(|cue| cue.at.into())
        .collect()
}

#[test]
fn each_shot_spends_one_round_and_none_is_fired_without() {
    let (mut game, shot) = (scene(&row("@..d")), Command::Fire(Pos::new(4, 1)));
    assert_eq!(game.try_to(shot), Err(Refusal::NoLauncher));
    let shots = game.arm("driftwood_bow").view().launcher().unwrap().shots;
    for _ in 0..shots {
        game.apply(shot);
    }
    assert_eq!(game.try_to(shot), Err(Refusal::NoAmmunition("arrows".into())));
}

#[test]
fn shots_land_as_often_as_the_card_says() {
    let mut game = scene(&row("@..d"));
    let dummy = game.arm("ray_gun").the("dummy");
    assert_eq!(
        game.view().creature_facts(&game.view().creatures()[0])[2].value,
        "60% for 1-6, kills in 167+ hits"
    );
    let mut hits = 0;
    for _ in 0..400 {
        game.give("cell");
        // A gun that has run hot has other odds.
        game.game.world.put(game.player(), Statuses::default());
        if game.set_health(dummy, 1000).fire(4, 1).wounds(dummy) > 0 {
            hits += 1;
        }
    }
    assert!((210..270).contains(&hits));
}

#[test]
fn an_arrow_stops_at_the_first_creature_and_a_ray_goes_on() {
    for (launcher, hurt) in [("driftwood_bow", [true, false]), ("ray_gun", [true, true])] {
        let mut game = scene(&row("@..d.d"));
        game.arm(launcher).set_all(ASLEEP).fire(6, 1);
        assert_eq!(
            game.all("dummy").into_iter().map(|it| game.wounds(it) > 0).collect::<Vec<_>>(),
            hurt
        );
    }
}

#[test]
fn a_ray_lights_its_path_and_you_until_your_next_move() {
    let mut game = scene(&row("@..........."));
    game.arm("ray_gun").apply(Command::Shutter).fire(5, 1);
    assert!(game.sight(1).starts_with("ooooooooooo") && game.view().hero().is_lit);
    assert!(game.wait(1).sight(1).starts_with("oooo-------"));
}

#[test]
fn a_ray_glances_off_metal_as_the_preview_showed() {
    let mut game = scene("||||||||||| |.........| |@........| |.........| |||||||||||");
    let forecast = game.arm("ray_gun").view().forecast(Command::Fire(Pos::new(2, 1))).unwrap();
    let preview: Vec<[i32; 2]> = forecast.consequences.path.into_iter().map(Into::into).collect();
    assert_eq!(
        trail(game.fire(2, 1)),
        [[2, 1], [3, 1], [4, 2], [5, 3], [6, 3], [7, 2], [8, 1], [9, 1]]
    );
    assert_eq!(preview[..6], trail(&game)[..6]);
}

#[test]
fn a_ray_comes_back_from_metal_and_not_from_stone() {
    for (wall, is_hurt) in [('|', true), ('#', false)] {
        let mut game = scene(&row(&format!(".@..{wall}")));
        assert_eq!(game.arm("boarding_lance").fire(4, 1).wounds(You) > 0, is_hurt);
    }
}

#[test]
fn a_mirror_sends_a_ray_back_to_whoever_fired_it() {
    let mut game = starring("mirror_drone", &row("@....X"));
    game.set_all(ASLEEP).arm("boarding_lance").set_all(ASLEEP).fire(6, 1);
    assert!(game.wounds(You) > 0 && game.wounds("mirror_drone") == 0);
    let mut game = scene(&row("@....T"));
    game.afflict(You, "mirrored").wait(1);
    assert!(game.wounds(You) == 0 && game.wounds("sentry") > 0);
}

#[test]
fn a_ray_starts_fires_and_an_arrow_does_not() {
    for (launcher, air) in [("ray_gun", ".....^.."), ("driftwood_bow", "........")] {
        assert_eq!(scene(&row("@...;.")).arm(launcher).fire(6, 1).air(1), air);
    }
}

#[test]
fn a_missile_flies_cell_by_cell_and_only_then_bursts() {
    let mut game = scene(&row("@........"));
    let frames = |game: &Scene, is_burst| -> Vec<(i32, u32)> {
        game.view()
            .cues()
            .iter()
            .filter(|cue| matches!(cue.mark, Mark::Burst(_)) == is_burst)
            .map(|cue| (cue.at.x, cue.frame))
            .collect()
    };
    game.aim("blasting_cap", 5, 1);
    assert_eq!(
        (frames(&game, false), frames(&game, true)),
        (vec![(2, 1), (3, 2), (4, 3), (5, 4)], vec![(6, 6), (7, 7)])
    );
}

#[test]
fn a_gun_that_strikes_twice_clubs_nobody_from_afar() {
    for affix in ["stuttering", "echo_chip_weapon"] {
        let mut game = scene(&row("@::d"));
        let gun = game.hold(game.unknown("ray_gun", Beatitude::Plain, &[affix]));
        game.apply(Command::Equip(gun));
        for _ in 0..80 {
            game.give("cell");
            game.fire(4, 1).wait(4);
        }
        assert!(game.wounds("dummy") > 0 && !game.log().contains("club"), "{}", game.log());
    }
}
