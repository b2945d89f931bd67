//! The lamp as gear, and what goes in it.

use super::scene::{Scene, You, played_by, row};
use crate::base::{Direction::*, Pos};
use crate::game::{Command, Game, Refusal};
use crate::loot::Letter;

const ROOM: &str =
    "########### #.........# #.........# #....@....# #.........# #.........# ###########";

fn lamp(stage: &Scene) -> Letter {
    stage.view().pack().iter().find(|(_, item)| item.label.contains("lamp")).unwrap().0
}

fn with_lens(lens: &str, drawing: &str) -> Scene {
    let mut stage = played_by("fighter", "human", drawing);
    let (lamp, lens) = (lamp(&stage), stage.give(lens));
    stage.apply(Command::Socket(lamp, lens));
    stage
}

fn lit(stage: &Scene) -> String {
    let view = stage.view();
    let cell = |x, y| if view.is_lit(Pos::new(x, y)) { 'o' } else { '.' };
    (1..6).map(|y| (3..8).map(|x| cell(x, y)).collect::<String>()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_shutter_shapes_the_light() {
    assert_eq!(lit(&with_lens("hood", ROOM)), "ooooo o...o o...o o...o ooooo");
    assert_eq!(lit(&with_lens("star_plate", ROOM)), "o.o.o .ooo. ooooo .ooo. o.o.o");
    assert_eq!(
        lit(with_lens("bullseye", ROOM).step(East).step(West)),
        "o.... oo... ooo.. oo... o...."
    );
}

#[test]
fn a_glass_colours_the_light_and_works_on_the_foes_in_it_and_no_others() {
    let mut stage = with_lens("blue_glass", &row("d.@.d#d"));
    let [friend, near, hidden] = stage.all("dummy")[..] else { panic!() };
    let [red, _, blue] = stage.view().cell(Pos::new(4, 1)).unwrap().light.unwrap().0;
    assert!(blue > red);
    stage.befriend(friend).wait(3);
    assert_eq!([friend, near, hidden].map(|it| stage.is(it, "hobbled")), [false, true, false]);
    assert!(
        !stage.apply(Command::Shutter).wait(2).is(near, "hobbled") && !stage.is(You, "hobbled")
    );
}

#[test]
fn a_socket_refuses_the_wrong_sort_of_lens_and_the_wrong_quality() {
    let mut stage = with_lens("blue_glass", &row("@"));
    let (own, red, green) = (lamp(&stage), stage.give("red_glass"), stage.give("green_glass"));
    assert_eq!(stage.try_to(Command::Socket(own, red)), Err(Refusal::NoSocket));
    let lantern = stage.give("storm_lantern");
    assert_eq!(stage.try_to(Command::Socket(lantern, red)), Err(Refusal::NoSocket));
    assert_eq!(stage.try_to(Command::Socket(lantern, green)), Ok(()));
}

#[test]
fn a_lamp_can_be_changed_but_not_done_without() {
    let mut stage = played_by("fighter", "human", &row("@"));
    let old = lamp(&stage);
    for command in
        [Command::Unequip(old), Command::Drop(old, 1), Command::Throw(old, Pos::new(2, 1))]
    {
        assert_eq!(stage.try_to(command), Err(Refusal::LastLamp));
    }
    assert_eq!(stage.equip("storm_lantern").try_to(Command::Drop(old, 1)), Ok(()));
}

#[test]
fn a_run_from_before_lamps_were_gear_is_given_one() {
    let stage = played_by("fighter", "human", &row("@"));
    let before = stage.labels();
    crate::game::ops::belongings::take(&stage.game.world, stage.player(), lamp(&stage), 1);
    let loaded = Scene { game: Game::restore(stage.content(), stage.game.snapshot()).unwrap() };
    assert_eq!(loaded.labels(), before);
}
