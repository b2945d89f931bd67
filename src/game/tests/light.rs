//! Light, sight and memory.

use super::scene::scene;
use crate::base::Direction::*;
use crate::base::Pos;
use crate::game::Command;

const HALL: &str = "
    ##############################
    #@.........................*.#
    ##############################";

#[test]
fn you_see_what_is_lit_at_any_distance_and_nothing_between() {
    assert_eq!(scene(HALL).sight(1), "oooooooo???????????????ooooooo");
}

#[test]
fn with_the_lamp_shut_you_see_two_cells_and_remember_the_rest() {
    let mut game = scene(HALL);
    game.apply(Command::Shutter);
    assert_eq!(game.sight(1), "oooo----???????????????ooooooo");
    assert_eq!(game.view().turn(), 2);
}

#[test]
fn gear_changes_how_far_you_see() {
    assert_eq!(&scene(HALL).equip("miners_helm").sight(1)[..13], "ooooooooooo??");
    assert_eq!(&scene(HALL).apply(Command::Shutter).equip("owl_ring").sight(1)[..9], "ooooooo-?");
}

#[test]
fn a_door_holds_back_light_until_it_is_opened() {
    let mut game = scene(
        "#########
         #.@+.*..#
         #########",
    );
    let red =
        |game: &super::scene::Scene| game.view().cell(Pos::new(2, 1)).unwrap().light.unwrap().0[0];
    game.apply(Command::Shutter);
    assert_eq!((game.sight(1).as_str(), red(&game)), ("oooo?????", 0));
    game.step(East);
    assert_eq!(game.sight(1), "ooooooooo");
    assert!(red(&game) > 0);
    game.apply(Command::Close(East));
    assert_eq!((game.sight(1).as_str(), red(&game)), ("oooo-----", 0));
}

#[test]
fn a_wall_lit_from_behind_stays_dark() {
    let mut game = scene(
        "##############
         #@.........#*#
         ##############",
    );
    assert_eq!(game.wait(1).sight(1), "oooooooo??????");
}

#[test]
fn fronds_block_sight_until_trodden_down() {
    let mut game = scene(
        r#"######
           #@"..#
           ######"#,
    );
    assert_eq!(game.sight(1), "ooo???");
    assert_eq!(game.step(East).step(West).sight(1), "oooooo");
}

#[test]
fn a_flare_lights_where_it_lands_and_burns_out() {
    let mut game = scene(HALL);
    game.apply(Command::Shutter).aim("flare", 11, 1);
    assert!(game.sight(1)[9..14].chars().all(|mark| mark == 'o'));
    assert!(!game.view().hero().is_lit);
    assert!(game.wait(60).sight(1)[9..14].chars().all(|mark| mark == '-'));
}

#[test]
fn the_lodestar_kills_fixed_lights_and_cannot_be_shuttered() {
    let mut game = scene(HALL);
    game.lay("lodestar", Pos::new(1, 1)).apply(Command::PickUp(0)).apply(Command::Shutter);
    assert!(game.view().hero().is_lit);
    assert!(game.sight(1).ends_with("-------"));
}

#[test]
fn what_happens_out_of_sight_is_not_known() {
    let mut game = scene(
        "########
         #@'....#
         ########",
    );
    game.apply(Command::Close(East)).lay("ration", Pos::new(5, 1));
    assert_eq!(game.view().piles().count(), 0);
    assert_eq!(game.step(East).view().piles().count(), 1);
    assert_eq!(game.apply(Command::Close(East)).view().piles().count(), 1);
}
