//! Resting, and the price of time.

use super::scene::{Scene, You, row, scene, starring};
use crate::base::{Direction::*, Pos};
use crate::game::Command;
use crate::game::ops::WorldWrite;
use crate::game::state::{Mind, WorldRead};

/// With a place out of sight for packs to come from.
fn hall() -> Scene {
    let stage = scene(&row("@>#..................."));
    stage.game.world.level_mut().haunts = vec![Pos::new(20, 1)];
    stage
}

fn population(stage: &Scene) -> usize {
    stage.game.world.all_with::<Mind>().len()
}

#[test]
fn rest_heals_in_thirty_turns_but_not_in_a_fight() {
    assert_eq!(scene(&row("@")).set_health(You, 1).wait(30).wounds(You), 0);
    let mut stage = starring("angler", &row("@.......X"));
    assert!(stage.set_health(You, 1).wait(30).wounds(You) > 70);
}

#[test]
fn a_pack_is_announced_before_it_comes_and_comes_hunting() {
    let mut stage = hall();
    stage.wait(600);
    assert_eq!((population(&stage), stage.view().clock().turns.0), (0, 900));
    stage.until(|stage| stage.view().clock().pack_in.is_some());
    assert!(
        stage.log().ends_with("Something has picked up your trail.") && population(&stage) == 0
    );
    stage.wait(12);
    assert!(stage.game.world.all_with::<Mind>().into_iter().any(|it| stage.is_hunted_by(it)));
}

#[test]
fn packs_come_oftener_and_larger_as_the_clock_runs_down() {
    let come_in_300_turns = |spent| {
        let mut stage = hall();
        stage.game.world.run_mut().countdown.spent = spent;
        population(stage.wait(300))
    };
    assert_eq!(come_in_300_turns(0), 0);
    assert!(come_in_300_turns(1_100) > 0 && come_in_300_turns(1_500) > come_in_300_turns(1_100));
}

#[test]
fn only_a_new_depth_eases_the_clock() {
    let mut stage = hall();
    let left = |stage: &mut Scene| stage.view().clock().turns.0;
    stage.game.world.run_mut().countdown.spent = 1_000;
    assert_eq!(left(stage.step(East).apply(Command::TakeExit)), 500 - 2 + 550);
    let before = left(&mut stage);
    assert_eq!(left(stage.apply(Command::TakeExit).apply(Command::TakeExit)), before - 2);
}

#[test]
fn an_archer_gives_ground_for_only_a_few_steps() {
    let mut stage = starring("wrecker", &row(&format!("@..X{}", ".".repeat(40))));
    for _ in 0..30 {
        if stage.pos("wrecker")[0] > stage.pos(You)[0] + 1 {
            stage.step(East);
        }
    }
    assert!(stage.pos("wrecker")[0] <= 8);
}
