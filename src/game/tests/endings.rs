//! The last stand, and which ending a run comes to.

use super::scene::{Scene, You, scene};
use crate::base::Pos;
use crate::content::Party;
use crate::game::ops::WorldWrite;
use crate::game::state::WorldRead;
use crate::game::{Command, Outcome, Refusal};

const HERE: Pos = Pos::new(1, 1);

/// A beach that is too small for hunters to land on.
fn standing_on(exit: &str) -> Scene {
    let mut stage = scene("####### #@....# #.....# #######");
    stage.add_exit(exit, HERE);
    stage
}

fn see_it_through(stage: &mut Scene) -> String {
    stage.apply(Command::TakeExit).until(|stage| stage.log().contains("It is ready."));
    assert_eq!(stage.view().vigil().unwrap().1, 0);
    stage.apply(Command::TakeExit);
    assert_eq!(stage.view().outcome(), Outcome::Won);
    stage.view().ending().unwrap().id.to_string()
}

#[test]
fn each_exit_has_its_ending() {
    let endings =
        ["cockpit", "blowhole", "lighthouse"].map(|exit| see_it_through(&mut standing_on(exit)));
    assert_eq!(endings, ["alone", "sunk", "harbourmaster"]);
}

#[test]
fn the_craft_takes_time_and_only_one_ending_can_be_begun() {
    let mut stage = standing_on("cockpit");
    stage.add_exit("blowhole", Pos::new(2, 1));
    assert_eq!(
        stage.apply(Command::TakeExit).try_to(Command::TakeExit),
        Err(Refusal::NotReady(19))
    );
    assert_eq!(
        stage.carry(You, Pos::new(2, 1)).try_to(Command::TakeExit),
        Err(Refusal::BegunElsewhere)
    );
}

#[test]
fn three_black_boxes_let_the_call_be_answered() {
    let mut stage = standing_on("lighthouse");
    let content = stage.content();
    stage.game.world.run_mut().boxes.extend(content.wrecks.iter().take(3).map(|it| it.id.clone()));
    assert_eq!(see_it_through(&mut stage), "answered");
}

#[test]
fn those_who_owe_you_come_and_are_in_the_epilogue() {
    let mut stage = standing_on("cockpit");
    stage.game.world.run_mut().bargains.entry("false_light".parse().unwrap()).or_default().winner =
        Some(Party::First);
    assert_eq!(see_it_through(&mut stage), "convoy");
    assert!(stage.log().contains("The wreckers have not forgotten."));
    assert!(stage.view().epilogue()[0].contains("The wreckers keep their light"));
}

#[test]
fn hunters_come_while_the_craft_starts_and_so_may_a_guardian_that_was_spared() {
    let came = (0..8).filter(|&rolls| {
        let mut stage = super::scene::starring(
            "tide_mother",
            "################## #@...............# #...........X....# ##################",
        );
        stage
            .carry("tide_mother", Pos::new(3, 2))
            .carry("tide_mother", Pos::new(16, 2))
            .afflict("tide_mother", "stunned");
        for _ in 0..rolls {
            stage.game.world.streams().arrivals.percent(50);
        }
        stage.add_exit("cockpit", HERE);
        stage.apply(Command::TakeExit).wait(5);
        assert!(
            stage.game.world.all_with::<crate::game::state::Mind>().len()
                > stage.all("tide_mother").len()
        );
        stage.log().contains("You left the Tide Mother alive.")
    });
    assert!((1..8).contains(&came.count()));
}

#[test]
fn the_lodestar_pulls_a_wreck_down_and_calls_hunters() {
    let mut stage = scene("######## #@....d# ########");
    stage.aim("lodestar", 5, 1);
    assert!(
        stage.view().clock().pack_in.is_some()
            && stage.view().threatened().contains(&Pos::new(6, 1))
    );
    assert!(stage.wait(2).wounds("dummy") >= 6 && stage.wounds(You) == 0);
}

#[test]
fn ships_fall_in_the_storm_and_mark_where_they_will_land() {
    let mut stage = scene(&format!(
        "{0} {1}#.......@.......# {1}{0}",
        "#".repeat(17),
        "#...............# ".repeat(6)
    ));
    stage.rename_level("island").game.world.run_mut().is_blacked_out = true;
    stage.until(|stage| !stage.view().threatened().is_empty());
    assert!(stage.wait(4).log().contains("A ship comes down!"));
}
