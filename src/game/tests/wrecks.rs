//! Holds, their hazards, and black boxes.

use super::scene::{ASLEEP, IDLE, Scene, You, row, scene, starring};
use crate::base::{Direction::*, Pos, Seed};
use crate::content::Content;
use crate::game::ops::{WorldWrite, moving};
use crate::game::state::WorldRead;
use crate::game::{Command, Game, Options};

fn aboard_the_marigold(mut stage: Scene) -> Scene {
    stage.game.world.level_mut().wreck = "marigold".parse().ok();
    // A profile is summed afresh when anything in it changes.
    for creature in stage.game.world.all_with::<crate::game::state::Health>() {
        stage.set_health(creature, 100);
    }
    stage
}

fn at_depth_two(seed: u64) -> Game {
    Game::new(Content::embedded(), &Options { depth: Some(2), ..Options::new(Seed::from(seed)) })
        .unwrap()
}

fn take_exit_to(game: &mut Game, level: &str) {
    let exits = game.world.level().exits.clone();
    let exit = exits.iter().find(|exit| exit.to == level.parse().ok()).unwrap();
    moving::relocate(&game.world, game.world.player(), exit.at);
    game.apply(Command::TakeExit).unwrap();
}

#[test]
fn a_hazard_holds_for_everyone_aboard() {
    let mut stage = aboard_the_marigold(scene(&row("@d")));
    for x in [1, 2] {
        stage.befall(r#"[{ "damage": { "dice": 5, "type": "fire" } }]"#, x, 1);
    }
    assert_eq!([stage.wounds(You), stage.wounds("dummy")], [10, 900 + 10]);
}

#[test]
fn a_hold_is_entered_far_from_its_one_way_out_and_its_hazard_stays_aboard() {
    for seed in 1..=4 {
        let mut game = at_depth_two(seed);
        let ship = game.view().ships()[0].def.name.clone();
        let warning = game.view().ships()[0].def.warning.clone();
        assert!(game.view().ships_hazard().is_none());
        take_exit_to(&mut game, "tide_labyrinth");
        let exits = game.world.level().exits.clone();
        assert!(exits.len() == 1 && exits[0].at.steps_to(game.view().position()) > 15);
        assert!(game.view().place_name() == ship && game.view().ships_hazard().is_some());
        take_exit_to(&mut game, "depth_02");
        let view = game.view();
        assert!(view.ships_hazard().is_none() && view.ships()[0].is_boarded);
        let door = view.exits().into_iter().find(|exit| exit.at == view.position()).unwrap();
        assert_eq!(door.warning, Some(warning.as_str()));
    }
}

fn with_the_gleaners_signal(drawing: &str) -> Scene {
    let mut stage = aboard_the_marigold(starring("gleaner", drawing));
    stage
        .set_all(ASLEEP)
        .place("black_box", Pos::new(1, 1))
        .apply(Command::Shutter)
        .apply(Command::Operate);
    stage
}

#[test]
fn a_black_box_tells_its_story_and_teaches_a_signal() {
    let mut stage = with_the_gleaners_signal(&row("@......X"));
    assert!(
        stage.log().contains("Marigold, mate's log")
            && stage.log().contains("the gleaners will know")
    );
    assert!(
        stage.set_all(IDLE).apply(Command::Shutter).log().contains("1 of the gleaners stands down")
    );
    assert!(stage.wait(20).view().foes().is_empty() && stage.wounds(You) == 0);
}

#[test]
fn nobody_answers_a_signal_who_is_asleep_or_has_fought_or_was_never_taught() {
    let mut asleep = with_the_gleaners_signal(&row("@........X"));
    assert!(!asleep.set_all(ASLEEP).apply(Command::Shutter).log().contains("stands down"));
    let mut hurt = with_the_gleaners_signal(&row("@X"));
    assert!(!hurt.step(East).apply(Command::Shutter).log().contains("stands down"));
    let mut untaught = starring("gleaner", &row("@........X"));
    assert!(
        !untaught
            .apply(Command::Shutter)
            .set_all(IDLE)
            .apply(Command::Shutter)
            .log()
            .contains("stands down")
    );
}

#[test]
fn a_blow_ends_the_peace_that_a_signal_made() {
    let mut stage = with_the_gleaners_signal(&row("@X"));
    stage.set_all(IDLE).apply(Command::Shutter).carry("gleaner", Pos::new(2, 1));
    assert!(stage.apply(Command::Attack(East)).is_hunted_by("gleaner"));
}
