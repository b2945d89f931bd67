//! Each class's arts.

use super::scene::{IDLE, Scene, You, played_by, row};
use crate::base::{Direction::*, Pos};
use crate::game::{Command, Refusal};

fn as_a(class: &str, drawing: &str) -> Scene {
    let mut stage = played_by(class, "human", drawing);
    stage.fill_mana();
    stage
}

fn in_the_dark(class: &str, drawing: &str) -> Scene {
    let mut stage = as_a(class, drawing);
    stage.apply(Command::Shutter);
    stage
}

#[test]
fn the_free_art_needs_only_time_and_the_others_need_light() {
    let mut stage = played_by("fighter", "human", &row("@d......"));
    let at = Some(Pos::new(2, 1));
    assert_eq!(stage.art(0, 2, 1).pos("dummy"), [4, 1]);
    assert_eq!(stage.try_to(Command::Art(0, at)), Err(Refusal::NotReady(4)));
    assert_eq!(stage.try_to(Command::Art(1, at)), Err(Refusal::NoMana(1)));
    assert_eq!(stage.try_to(Command::Art(3, at)), Err(Refusal::NoSuchArt));
    assert_eq!(stage.wait(4).try_to(Command::Art(0, at)), Ok(()));
}

#[test]
fn a_shove_stuns_whoever_has_nowhere_to_go_and_drops_whoever_has_a_chasm() {
    assert!(as_a("fighter", &row("@d")).art(0, 2, 1).log().contains("stunned"));
    assert!(!as_a("fighter", &row("@d...")).art(0, 2, 1).log().contains("stunned"));
    assert!(as_a("fighter", &row("@d:.")).art(0, 2, 1).all("dummy").is_empty());
}

#[test]
fn a_charge_ends_beside_its_foe_and_stuns_only_out_of_the_dark() {
    let drawing = row("@....d..");
    let (mut lit, mut dark) = (as_a("fighter", &drawing), in_the_dark("fighter", &drawing));
    assert_eq!((lit.art(1, 6, 1).pos(You), lit.is("dummy", "stunned")), ([5, 1], false));
    assert_eq!((dark.art(1, 6, 1).pos(You), dark.is("dummy", "stunned")), ([5, 1], true));
}

#[test]
fn a_rogue_slips_past_a_hunter_from_dark_to_dark_and_can_ambush_it_again() {
    let drawing = row("@d........*");
    let slip = Command::Art(0, Some(Pos::new(3, 1)));
    assert!(matches!(as_a("rogue", &drawing).try_to(slip), Err(Refusal::Unmet(_))));
    let mut stage = in_the_dark("rogue", &drawing);
    assert!(stage.is_hunted_by("dummy"));
    assert_eq!(stage.apply(slip).pos(You), [3, 1]);
    assert!(stage.log().contains("loses interest"));
    assert!(stage.set_all(IDLE).step(West).log().contains("unawares"));
}

#[test]
fn shattering_hurts_only_what_has_been_limned() {
    let mut stage = as_a("wizard", &row("@....d"));
    assert_eq!(stage.art(1, 6, 1).wounds("dummy"), 0);
    assert!(stage.wait(3).art(1, 6, 1).wounds("dummy") >= 2 && !stage.is("dummy", "limned"));
}

#[test]
fn a_gun_heats_with_each_shot_and_venting_spends_the_heat() {
    let mut stage = as_a("pilot", &row("@.d...."));
    let heat = |stage: &Scene| ["warm", "hot", "searing"].map(|status| stage.is(You, status));
    assert_eq!(heat(stage.fire(3, 1)), [true, false, false]);
    assert_eq!(heat(stage.fire(3, 1)), [false, true, false]);
    assert_eq!(heat(stage.fire(3, 1)), [false, true, true]);
    let before = stage.wounds("dummy");
    assert_eq!(heat(stage.apply(Command::Art(0, None))), [false; 3]);
    assert!(stage.wounds("dummy") >= before + 2 && stage.pos("dummy") == [5, 1]);
}

#[test]
fn a_mirror_sends_a_ray_through_its_foe_twice_and_past_the_pilot() {
    let mut stage = as_a("pilot", &row("@..d...."));
    stage.art(2, 5, 1).art(1, 4, 1);
    let view = stage.view();
    let blasts = view.messages().filter(|it| it.text.starts_with("You blast the dummy"));
    assert_eq!(blasts.map(|it| it.repeats).sum::<u32>(), 2);
    assert!(!stage.log().contains("yourself"));
}

#[test]
fn a_blow_lands_before_the_effects_that_are_listed_after_it() {
    let mut stage = as_a("rogue", &row("..@d"));
    let log = stage.art(1, 4, 1).log();
    assert!(stage.is("dummy", "blind") && !log.contains("unawares"), "{log}");
}

#[test]
fn only_a_machine_can_be_stripped_and_only_once() {
    let strip = Command::Art(3, Some(Pos::new(2, 1)));
    assert!(matches!(as_a("pilot", &row("@d")).try_to(strip), Err(Refusal::Unmet(_))));
    let mut stage = as_a("pilot", &row("@T"));
    assert_eq!(stage.apply(strip).view().pile(Pos::new(2, 1)).len(), 1);
    assert!(matches!(stage.wait(2).try_to(strip), Err(Refusal::Unmet(_))));
}

#[test]
fn what_a_villager_flings_depends_on_what_is_lying_about() {
    let flung = |ground: &str| {
        let mut stage =
            as_a("villager", &format!("######## #......# #{ground}@..d.# #......# ########"));
        stage.art(0, 5, 2);
        ["blind", "gashed"].map(|status| stage.is("dummy", status))
    };
    assert_eq!([".", "%", ";"].map(flung), [[false, false], [true, false], [false, true]]);
}

#[test]
fn a_lance_bites_deeper_into_the_limned_and_an_arc_stuns_the_chilled() {
    let most = |status| {
        let mut stage = played_by("plain", "human", &row("@...d"));
        stage.afflict("dummy", status);
        (0..40).map(|_| stage.set_health("dummy", 1_000).cast("lance", 5, 1).wounds("dummy")).max()
    };
    assert!(most("chilled") <= Some(8) && most("limned") > Some(8));
    let mut stage = played_by("plain", "human", &row("@...d"));
    assert!(!stage.cast("arc", 5, 1).is("dummy", "stunned"));
    assert!(stage.afflict("dummy", "chilled").cast("arc", 5, 1).is("dummy", "stunned"));
}

#[test]
fn an_overcharge_leaves_the_gun_searing_unless_the_pilot_is_running_dark() {
    let mut stage = as_a("pilot", &row("@...d"));
    assert!(stage.art(1, 5, 1).is(You, "searing"));
    let mut stage = as_a("pilot", &row("@...d"));
    let log = stage.afflict(You, "baffled").art(1, 5, 1).log();
    assert!(stage.wounds("dummy") > 0 && !log.contains("searing"), "{log}");
}
