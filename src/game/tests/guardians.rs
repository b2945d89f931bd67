//! Each guardian bars its stairs, has phases, and can be got past by wit.

use super::scene::{Scene, You, row, starring};
use crate::base::{Direction::*, Pos};
use crate::game::ops::WorldWrite;
use crate::game::{Command, Refusal};

fn guarding(level: &str, guardian: &str, drawing: &str) -> Scene {
    let mut stage = starring(guardian, drawing);
    stage.rename_level(level).game.world.level_mut().exits[0].is_guarded = true;
    stage
}

fn is_barred(stage: &Scene) -> bool {
    stage.view().exits()[0].is_barred
}

#[test]
fn neither_the_stairs_nor_a_chasm_leads_past_a_guardian() {
    let mut stage = guarding("depth_03", "tide_mother", &row(":>@#X"));
    assert!(matches!(stage.step(West).try_to(Command::TakeExit), Err(Refusal::Barred(_))));
    assert_eq!(stage.step(West).view().depth(), 3);
    for _ in 0..3 {
        stage.befall(r#"[{ "damage": { "dice": 999 } }]"#, 5, 1);
    }
    assert!(!is_barred(&stage));
}

#[test]
fn the_tide_drowns_lights_until_the_last_sluice_is_open() {
    let mut stage =
        guarding("depth_03", "tide_mother", "########## #>@....X.# #......*.# ##########");
    stage.place("sluice_wheel", Pos::new(2, 1)).place("sluice_wheel", Pos::new(2, 2));
    stage.afflict("tide_mother", "held").befall(r#"[{ "noise": 9 }]"#, 2, 1);
    stage.carry(You, Pos::new(4, 2)).until(|stage| stage.terrain(7, 2) == "banked_brazier");
    assert!(is_barred(stage.carry(You, Pos::new(2, 1)).apply(Command::Operate)));
    assert!(!is_barred(stage.carry(You, Pos::new(2, 2)).apply(Command::Operate)));
    assert!(stage.is("tide_mother", "stranded"));
}

#[test]
fn the_old_growth_leaves_its_stairs_for_a_lamp_and_bars_them_again_if_led_back() {
    let mut stage = guarding(
        "depth_06",
        "old_growth",
        "############# #>X.........# #..........@# #############",
    );
    stage.befall(r#"["map"]"#, 11, 2);
    assert!(is_barred(&stage));
    stage.put_lamp(Pos::new(8, 1)).until(|stage| !is_barred(stage));
    assert!(stage.log().contains("Nothing bars the way on now."), "{}", stage.log());
    stage.put_lamp(Pos::new(2, 2)).until(is_barred);
    assert!(stage.log().contains("The way on is barred again."), "{}", stage.log());
}

#[test]
fn the_overseer_can_be_made_to_breach_the_stairwell() {
    let mut stage = guarding("depth_09", "overseer", "########## #>.@...X.# #........# ##########");
    stage.place("cracked_keystone", Pos::new(3, 1));
    stage.until(|stage| !stage.view().threatened().is_empty());
    assert!(!is_barred(stage.step(South)) && stage.is("overseer", "jammed"), "{}", stage.log());
}

#[test]
fn the_warden_seals_doors_round_the_lit_from_anywhere_until_its_power_is_cut() {
    let warden = || guarding("depth_12", "warden", &row(&format!(">@.{}X", "#".repeat(20))));
    let sealed = |stage: &mut Scene| {
        stage.build("open_hatch", Pos::new(3, 1)).wait(20).terrain(3, 1) == "sealed_hatch"
    };
    assert!(sealed(&mut warden()));
    let mut stage = warden();
    stage.afflict(You, "smothered").set_all(super::scene::IDLE);
    assert!(!sealed(&mut stage));
    let mut stage = warden();
    stage.place("breaker", Pos::new(2, 1)).apply(Command::Operate);
    assert!(!sealed(&mut stage) && !is_barred(&stage));
}

#[test]
fn a_phase_begins_once_and_again_only_after_a_full_recovery() {
    let mut stage = starring("overseer", &row("@#X"));
    let whistles = |stage: &mut Scene, damage: i32| {
        let effect = format!(r#"[{{ "damage": {{ "dice": {damage}, "type": "shock" }} }}]"#);
        stage.skip_turns(0).skip_turns(0).build("glass", Pos::new(2, 1));
        stage.befall(&effect, 3, 1).log().matches("shift whistle").count()
    };
    assert_eq!([5, 15, 1].map(|damage| whistles(&mut stage, damage)), [0, 1, 1]);
    let most = stage.view().creatures()[0].most_health;
    assert_eq!(whistles(stage.set_health("overseer", most), 21), 2);
}

#[test]
fn a_guardian_recovers_while_you_are_on_another_level() {
    let mut stage = starring("tide_mother", &row("@>#X"));
    stage.set_health("tide_mother", 5).step(East).apply(Command::TakeExit);
    assert_eq!(stage.skip_turns(30).apply(Command::TakeExit).wounds("tide_mother"), 0);
}

#[test]
fn a_guardian_cannot_be_stunned_or_held_and_no_blow_skips_one_of_its_phases() {
    let mut stage = starring("old_growth", &row("@....X"));
    let guardian = stage.the("old_growth");
    let health = |stage: &Scene| {
        stage.view().creatures().iter().find(|it| it.def.is_guardian()).unwrap().health
    };
    for status in ["stunned", "held"] {
        stage.befall(&format!(r#"[{{ "status": {{ "id": "{status}", "turns": 9 }} }}]"#), 6, 1);
        assert!(!stage.is(guardian, status));
    }
    stage.set_health(guardian, 96).befall(
        r#"[{ "damage": { "dice": 500, "type": "shock" } }]"#,
        6,
        1,
    );
    assert_eq!(health(&stage), 63);
    // Healing a little does not put a phase that has begun back in the way.
    stage.set_health(guardian, 66).befall(
        r#"[{ "damage": { "dice": 500, "type": "shock" } }]"#,
        6,
        1,
    );
    assert_eq!(health(&stage), 31);
}

#[test]
fn a_guardian_that_has_been_got_past_stays_on_its_level() {
    let mut stage = starring("tide_mother", &row(">@X"));
    stage.step(West).apply(Command::TakeExit);
    assert!(stage.view().depth() == 2 && stage.all("tide_mother").is_empty());
}
