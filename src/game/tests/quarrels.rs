//! Promises, deeds, and who is hostile afterwards.

use super::scene::{IDLE, Scene, You, cast};
use crate::base::{Direction::*, Pos, Rect};
use crate::content::{Content, Source};
use crate::game::ops::WorldWrite;
use crate::game::{Command, Refusal};
use crate::mapgen::Encounter;

const BURNING: Pos = Pos::new(1, 2);
const COLD: Pos = Pos::new(3, 2);

/// The widow is to the west and the lookout to the east. A wrecker is shut away.
pub fn false_light() -> Scene {
    let parts = [('W', "wreckers_widow"), ('D', "drowned_lookout")];
    let mut stage = cast(&parts, "####### #W@D#w# #...### #######");
    stage.set_all(IDLE).build("false_beacon", BURNING).build("cold_beacon", COLD);
    let mut ground = Encounter::new("false light".into(), String::new(), Rect::new(1, 1, 3, 2));
    (ground.met, ground.quarrel) = (Some(0), "false_light".parse().ok());
    stage.game.world.level_mut().encounters.push(ground);
    stage
}

fn is_foe(stage: &Scene, id: &str) -> bool {
    crate::game::query::relations::are_at_odds(&stage.game.world, stage.the(id), stage.player())
}

#[test]
fn envoys_fight_nobody_until_a_side_is_taken() {
    let mut stage = false_light();
    assert!(
        stage.wait(10).view().foes().is_empty()
            && stage.wounds(You) == 0
            && is_foe(&stage, "wrecker")
    );
    assert_eq!(stage.try_to(Command::Promise(South)), Err(Refusal::NoPlea));
    stage.apply(Command::Promise(West));
    assert_eq!(
        ["wrecker", "wreckers_widow", "drowned_lookout"].map(|id| is_foe(&stage, id)),
        [false, false, true]
    );
    assert_eq!(stage.try_to(Command::Promise(East)), Err(Refusal::NoPlea));
}

#[test]
fn an_envoy_does_not_join_in_when_its_own_people_attack() {
    let mut stage = false_light();
    stage
        .remove("wrecker")
        .add("wrecker", 2, 2)
        .set_all(IDLE)
        .until(|stage| stage.is_hunted_by("wrecker"));
    assert!(!stage.wait(2).is_hunted_by("wreckers_widow"));
}

#[test]
fn a_promise_that_is_kept_is_paid_for_and_the_peace_lasts() {
    let mut stage = false_light();
    stage.apply(Command::Promise(West));
    assert_eq!(stage.view().task().unwrap().known, [COLD]);
    assert!(
        stage.apply(Command::Kindle(COLD)).log().contains("The wreckers are your friends now.")
    );
    assert!(stage.view().task().is_none() && stage.view().piles().count() > 0);
    stage.remove("wrecker").add("wrecker_captain", 5, 1);
    assert!(!is_foe(&stage, "wrecker_captain"));
}

#[test]
fn a_deed_with_no_promise_makes_friends_but_is_not_paid_for() {
    let mut stage = false_light();
    assert!(stage.apply(Command::Kindle(COLD)).log().contains("your friends now"));
    assert!(stage.view().piles().count() == 0 && is_foe(&stage, "drowned_lookout"));
}

#[test]
fn a_promise_that_is_broken_turns_both_sides_round() {
    let mut stage = false_light();
    stage.apply(Command::Promise(West)).apply(Command::Snuff(BURNING));
    assert_eq!(
        ["wrecker", "wreckers_widow", "drowned_lookout"].map(|id| is_foe(&stage, id)),
        [true, true, false]
    );
    assert_eq!(stage.view().piles().count(), 0);
}

#[test]
fn a_quarrel_that_could_not_be_finished_is_refused() {
    let quarrels = include_str!("../../../raws/quarrels_tide_caves.json");
    let fault_with = |old: &str, new: &str| {
        assert!(quarrels.contains(old));
        let source = Source::of_bytes("a.json", quarrels.replace(old, new));
        Content::with_sources(&[source]).unwrap_err().to_string()
    };
    let deed = r#""gone": { "terrain": "cold_beacon" }"#;
    assert!(
        fault_with(deed, r#""gone": { "terrain": "brazier" }"#).contains("not sure to hold this")
    );
    assert!(fault_with(r#""kindles_to": "false_beacon","#, "").contains("would be rid of this"));
}
