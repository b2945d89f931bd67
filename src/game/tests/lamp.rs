//! Setting the lamp down, and snuffing, kindling, kicking and drinking the fixed lights.

use super::scene::{You, played_by, row, scene};
use crate::auto::{Activity, Errand, Pickup};
use crate::base::{Direction::*, Pos};
use crate::game::{Command, Refusal};

#[test]
fn a_lamp_on_the_ground_lights_only_the_cells_beside_it() {
    let mut stage = scene(&row(".....@.."));
    assert!(stage.apply(Command::SetLamp).step(West).view().hero().is_lit);
    assert!(!stage.step(West).view().hero().is_lit);
    assert!(stage.view().is_lit(Pos::new(5, 1)));
    assert_eq!(stage.try_to(Command::Shutter), Err(Refusal::LampAway));
    assert_eq!(stage.step(East).step(East).view().lamp_at(), None);
}

#[test]
fn exploring_and_the_stairs_fetch_the_lamp() {
    let mut stage = scene(&row("@..>"));
    stage.apply(Command::SetLamp).step(East).step(East);
    let mut exploring = Activity::new(Errand::Explore, Pickup::default(), &stage.view());
    assert_eq!(exploring.next(&stage.view()), Ok(Command::Move(West)));
    assert_eq!(stage.step(East).apply(Command::TakeExit).view().lamp_at(), None);
}

#[test]
fn a_snuffed_light_can_be_kindled_and_a_drunk_one_cannot() {
    let (mut stage, brazier) = (scene(&row("@*")), Pos::new(2, 1));
    stage.apply(Command::Shutter);
    assert!(!stage.apply(Command::Snuff(brazier)).view().hero().is_lit);
    assert_eq!(stage.try_to(Command::Drink(brazier)), Err(Refusal::NoLight));
    assert!(stage.apply(Command::Kindle(brazier)).view().hero().is_lit);
    assert!(!stage.apply(Command::Drink(brazier)).wait(1).view().hero().is_lit);
    assert_eq!(stage.try_to(Command::Kindle(brazier)), Err(Refusal::NoLight));
}

#[test]
fn mana_comes_from_a_near_light_and_not_from_rest_and_fades() {
    let mut stage = played_by("wizard", "human", &row("@....*"));
    assert_eq!(stage.wait(200).view().hero().mana.0, 0);
    assert_eq!(stage.try_to(Command::Cast(1, Some(Pos::new(3, 1)))), Err(Refusal::NoMana(2)));
    stage.apply(Command::Cast(0, Some(Pos::new(3, 1))));
    assert_eq!(stage.try_to(Command::Drink(Pos::new(6, 1))), Err(Refusal::NoLight));
    let (mana, most) = stage.step(East).apply(Command::Drink(Pos::new(6, 1))).view().hero().mana;
    assert!(mana == most && most >= 6);
    assert_eq!(stage.wait(18).view().hero().mana.0, most);
    assert_eq!(stage.wait(1).view().hero().mana.0, 0);
}

#[test]
fn a_kicked_brazier_throws_its_fire_onward() {
    let mut stage = scene(&row("@*.d.."));
    let forecast = stage.view().forecast(Command::Kick(East)).unwrap().consequences;
    assert_eq!(forecast.struck, [Pos::new(4, 1)]);
    assert_eq!(stage.apply(Command::Kick(East)).air(1), "...^^^..");
    assert!(stage.wounds("dummy") > 0 && stage.wounds(You) == 0 && stage.terrain(2, 1) == "ash");
}

#[test]
fn the_lodestar_can_be_drunk_again_and_again_and_calls_hunters() {
    let mut stage = scene(&row("@.*"));
    stage.lay("lodestar", Pos::new(1, 1)).apply(Command::PickUp(0));
    assert_eq!(stage.try_to(Command::Drink(Pos::new(3, 1))), Err(Refusal::NoLight));
    for _ in 0..2 {
        let view = stage.apply(Command::Drink(Pos::new(1, 1))).view();
        assert!(view.hero().mana.0 > 0 && view.clock().pack_in.is_some());
    }
}

#[test]
fn the_held_can_struggle_free() {
    let mut stage = scene(&row("@.."));
    stage.afflict(You, "held");
    let tries = (1..20).find(|_| stage.step(East).pos(You) == [2, 1]);
    assert!(tries.is_some() && !stage.is(You, "held") && stage.log().contains("You tear free."));
}

#[test]
fn a_light_far_off_the_level_is_refused() {
    let mut stage = scene(&row("@*"));
    for far in [Pos::new(i32::MIN, 0), Pos::new(0, i32::MIN), Pos::new(i32::MAX, i32::MAX)] {
        for command in [Command::Snuff(far), Command::Kindle(far), Command::Drink(far)] {
            assert_eq!(stage.try_to(command), Err(Refusal::NoLight));
        }
    }
}

#[test]
fn a_door_cannot_be_closed_on_the_lamp() {
    let mut stage = scene(&row("@'."));
    stage.put_lamp(Pos::new(2, 1));
    assert_eq!(stage.try_to(Command::Close(East)), Err(Refusal::DoorwayFull));
}
