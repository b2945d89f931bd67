//! Traps, other props, and kicking.

use super::scene::{ASLEEP, Scene, You, row, scene, starring};
use crate::auto::{Activity, Errand, Pickup, Stop};
use crate::base::Direction::*;
use crate::base::Pos;
use crate::game::{Command, Refusal};

const AHEAD: Pos = Pos::new(5, 1);

#[test]
fn a_trap_is_spotted_from_two_cells_by_lamplight_and_never_in_the_dark() {
    let mut game = scene(&row("@....."));
    game.place("dart_trap", AHEAD);
    assert_eq!([(); 2].map(|()| game.step(East).view().hazard(AHEAD).is_some()), [false, true]);
    let mut game = scene(&row("@....."));
    game.place("dart_trap", AHEAD).apply(Command::Shutter).step(East).step(East).step(East);
    assert!(game.view().hazard(AHEAD).is_none() && game.step(East).is(You, "poisoned"));
    assert!(game.view().hazard(AHEAD).is_some());
}

#[test]
fn something_thrown_springs_a_trap() {
    let mut game = scene(&row("@....d"));
    game.place("net_trap", AHEAD).aim("cutlass", 5, 1);
    assert!(game.is("dummy", "held") && game.view().props().is_empty());
}

#[test]
fn a_hunting_beast_runs_onto_a_trap_that_hands_avoid_and_wings_pass_over() {
    for (id, fate) in [("pale_hound", None), ("filch", Some(false)), ("mirror_drone", Some(true))] {
        let mut game = starring(id, &row("@....X"));
        game.place("trapdoor", AHEAD).wait(6);
        assert_eq!(game.all(id).first().map(|&it| game.pos(it)[0] < 5), fate, "{id}");
    }
}

#[test]
fn a_creature_kicked_onto_a_trap_is_your_kill() {
    let mut game = scene(&row("..@d."));
    game.place("trapdoor", AHEAD).set_all(ASLEEP).apply(Command::Kick(East));
    assert_eq!((game.all("dummy").len(), game.view().kills()), (0, 1));
}

#[test]
fn a_door_kicked_in_is_gone_and_stuns_whoever_was_behind_it() {
    let mut game = scene(&row("@+d"));
    while game.try_to(Command::Kick(East)).is_ok() {}
    assert!(game.terrain(2, 1) == "splinters" && game.is("dummy", "stunned"));
}

#[test]
fn a_kick_at_a_crate_is_forecast_to_harm_the_friend_behind_it() {
    let mut game = scene(&row("@.d"));
    game.build("crate", Pos::new(2, 1)).befriend("dummy");
    let then = game.view().forecast(Command::Kick(East)).unwrap().consequences;
    assert!(then.new_harms().any(|harm| harm.victim == Pos::new(3, 1)), "{then:?}");
}

#[test]
fn a_lock_cannot_be_kicked_in_and_a_kick_tells_nothing_of_a_secret_door() {
    let mut game = scene("##### #=@.# ##### ");
    assert_eq!(
        [West, North, East].map(|way| game.try_to(Command::Kick(way))),
        [(); 3].map(|()| Err(Refusal::NothingToKick))
    );
}

#[test]
fn a_rattler_gets_up_again_unless_its_bones_are_kicked_apart() {
    for (command, risen) in [(Command::Wait, 1), (Command::Kick(East), 0)] {
        let mut game = starring("rattler", &row("@X"));
        game.set_health("rattler", 1).set_all(ASLEEP).step(East).apply(command);
        assert_eq!(game.wait(10).all("jumble").len(), risen);
    }
}

#[test]
fn a_spring_is_good_for_one_drink() {
    let mut game = scene(&row("@"));
    game.place("spring_of_sweet_water", Pos::new(1, 1)).set_health(You, 10);
    assert!(game.apply(Command::Operate).wounds(You) <= 76);
    assert_eq!(game.try_to(Command::Operate), Err(Refusal::NothingToOperate));
}

#[test]
fn an_altars_price_runs_down_only_while_its_bearer_is_hunted_and_is_not_cured() {
    let left = |stage: &Scene| stage.view().hero().statuses[0].1;
    let mut stage = scene(&row("@....."));
    let at_first = left(stage.place("tar_altar", Pos::new(1, 1)).apply(Command::Operate));
    assert_eq!(at_first, 50);
    assert_eq!(left(stage.befall(r#"["cure"]"#, 1, 1).wait(20)), at_first);
    assert_eq!(
        Activity::new(Errand::Rest, Pickup::default(), &stage.view()).next(&stage.view()),
        Err(Stop::Rested)
    );
    assert!(left(stage.add("pale_hound", 4, 1).wait(10)) < at_first);
}
