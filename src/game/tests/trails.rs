//! How hunters keep and lose a trail, and what spoils their aim.

use super::scene::{IDLE, Scene, You, modded_scene, row, starring};
use crate::base::{Direction::*, Pos};
use crate::game::Command;
use crate::game::state::Intent;

/// A creature that never moves, with one ability that it is always ready to use.
fn spitter(warning: &str) -> String {
    format!(
        r##"{{ "creatures": [{{ "id": "spitter", "name": "spitter", "description": "", "glyph": "X", "colour": "#ffffff",
        "level": 0, "health": 999, "grants": {{ "traits": ["rooted"], "light": {{ "colour": "#ffffff", "radius": 0, "power": 38 }} }},
        "abilities": [{{ "verb": "spit", {warning} "cooldown": 0,
          "power": {{ "shape": {{ "bolt": 8 }}, "effects": [{{ "status": {{ "id": "hobbled", "turns": 2 }} }}] }} }}] }}] }}"##
    )
}

fn has_lost_you(stage: &Scene) -> bool {
    stage.intent("dummy").has_lost_quarry()
}

#[test]
fn a_hunter_loses_whoever_slips_off_in_the_dark_and_keeps_whoever_is_lit() {
    for is_shut in [false, true] {
        let mut stage = starring("dummy", &row("X@......"));
        if is_shut {
            stage.apply(Command::Shutter);
        }
        assert!(!has_lost_you(stage.wait(1)));
        assert_eq!(has_lost_you(stage.carry(You, Pos::new(7, 1)).wait(1)), is_shut);
    }
}

#[test]
fn a_hunter_that_has_lost_you_can_be_ambushed_again() {
    let mut stage = starring("dummy", &row("X@......"));
    stage.apply(Command::Shutter).afflict("dummy", "limned").wait(1);
    let is_open_to_ambush = |stage: &Scene| {
        let view = stage.view();
        let facts = view.creature_facts(&view.creatures()[0]);
        facts.iter().any(|fact| fact.label == "You hit" && fact.value.contains("now sure"))
    };
    assert!(!is_open_to_ambush(&stage));
    assert!(is_open_to_ambush(stage.carry(You, Pos::new(7, 1)).wait(1)));
}

#[test]
fn nothing_uses_an_ability_in_the_action_after_it_notices_you() {
    let mut stage = modded_scene(&spitter(""), &row("@..X"));
    stage.set_all(IDLE).until(|stage| stage.is_hunted_by("spitter"));
    assert!(!stage.log().contains("spits"), "{}", stage.log());
    assert!(stage.wait(2).log().contains("spits"));
}

#[test]
fn an_aimed_ability_goes_astray_in_the_dark_unless_it_was_announced() {
    for (warning, is_shut, strays) in
        [("", false, false), ("", true, true), (r#""warning": "swell","#, true, false)]
    {
        let mut stage = modded_scene(&spitter(warning), &row("@X"));
        if is_shut {
            stage.apply(Command::Shutter);
        }
        let log = stage.wait(12).log();
        assert!(log.contains("spits") && log.contains("in the dark") == strays, "{log}");
    }
}

#[test]
fn a_push_spoils_what_was_announced() {
    let raws = spitter(r#""warning": "swell","#).replace(r#""traits": ["rooted"],"#, "");
    let mut stage = modded_scene(&raws, &row("@X...."));
    stage.until(|stage| !stage.view().threatened().is_empty());
    let log = stage.apply(Command::Kick(East)).log();
    assert!(stage.pos("spitter") == [3, 1] && !log.contains("spits"), "{log}");
}

#[test]
fn a_hunter_follows_down_the_stairs_from_four_steps_off() {
    for (drawing, followers) in [("@>...d", 1), ("@>....d", 0)] {
        let mut stage = starring("dummy", &row(drawing));
        stage.step(East).apply(Command::TakeExit);
        assert_eq!(stage.all("dummy").len(), followers, "{drawing}");
    }
}

#[test]
fn a_price_runs_down_only_beside_a_hunter_that_can_come_for_you() {
    let paid = |traits: &str, intent: Option<Intent>| {
        let raws = format!(
            r##"{{ "creatures": [{{ "id": "lurker", "name": "lurker", "description": "", "glyph": "X", "colour": "#ffffff",
            "level": 0, "health": 9, "grants": {{ "stats": {{ "sight": 5 }}, "traits": ["rooted"{traits}] }} }}] }}"##
        );
        let mut stage = modded_scene(&raws, &row("@..X"));
        if let Some(intent) = intent {
            stage.set_all(intent).afflict("lurker", "stunned");
        }
        let left = |stage: &Scene| stage.view().hero().statuses[0].1;
        let before = left(stage.afflict(You, "sunstruck"));
        before - left(stage.wait(2))
    };
    assert_eq!(paid("", None), 2);
    assert_eq!(paid("", Some(IDLE)), 0);
    assert_eq!(paid(r#", "afraid""#, None), 0);
    assert_eq!(paid(r#", "shuns_light""#, None), 0);
}
