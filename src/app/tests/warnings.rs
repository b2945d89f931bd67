//! Whatever known harm a command would do to the player or a friend is shown first.

use super::staging;
use crate::base::Pos;
use crate::game::Command;
use crate::game::tests::scene::{IDLE, Scene, You, played_by, row, scene, starring};

/// The keys are asked about in these words, and take no turn.
#[track_caller]
fn assert_asks(stage: Scene, keys: &str, question: &str) {
    let mut app = staging(stage);
    let before = app.game().unwrap().digest();
    assert!(app.keys(keys).text().contains(question), "{}", app.text());
    assert_eq!(app.keys("<Esc>").game().unwrap().digest(), before);
}

#[test]
fn a_blink_into_a_chasm_is_asked_about_and_then_allowed() {
    let stage = || {
        let mut stage = scene(&row("@.:."));
        stage.give("scroll_stride");
        stage
    };
    assert!(staging(stage()).keys("rall").text().contains("This puts you in the chasm!"));
    assert_asks(stage(), "rall<Enter>", "End up in the chasm?");
    assert_eq!(staging(stage()).keys("rall<Enter>Y").view().depth(), 2);
}

#[test]
fn waiting_in_a_fire_is_asked_about_and_leaving_it_is_not() {
    let stage = || {
        let mut stage = scene(&row("@.."));
        stage.befall(r#"[{ "flames": 9 }]"#, 1, 1);
        stage
    };
    assert_asks(stage(), ".", "Stay in the");
    assert_eq!(staging(stage()).keys(".Y.").view().turn(), stage().view().turn() + 2);
    assert_eq!(staging(stage()).keys("l").view().position(), Pos::new(2, 1));
}

#[test]
fn a_blink_says_how_far_it_will_get() {
    let mut stage = scene(&row("@.#.."));
    stage.give("scroll_stride");
    assert!(staging(stage).keys("rallll").text().contains("Blocked: it will go only 1 step."));
}

#[test]
fn a_shock_through_your_own_pool_is_shown_as_you_aim() {
    let stage = || {
        let mut stage = scene(&row("@%%d"));
        for x in [1, 4] {
            stage.befall(r#"[{ "cover": "shallows" }]"#, x, 1);
        }
        stage.give("wand_lightning");
        stage
    };
    assert!(staging(stage()).keys("za").text().contains("The water will shock you too!"));
    assert_asks(stage(), "za<Enter>", "Shock yourself?");
}

#[test]
fn an_area_effect_beside_a_friend_is_asked_about() {
    let mut stage = scene(&row("@d"));
    stage.befriend("dummy").give("scroll_dread");
    assert_asks(stage, "ra", "Strike the dummy?");
}

#[test]
fn a_shot_at_a_keg_beside_you_is_asked_about() {
    let mut stage = scene(&row("@...."));
    stage.arm("ray_gun").place("powder_keg", Pos::new(3, 1));
    assert_asks(stage, "fll<Enter>", "Set off the powder keg?");
}

#[test]
fn changing_places_is_asked_about_if_it_puts_a_friend_on_a_trap() {
    let mut stage = starring("chandler", &row("@X"));
    stage.set_all(IDLE).place("caltrops", Pos::new(1, 1));
    assert_asks(stage, "l", "Put the chandler in harm's way?");
}

#[test]
fn a_spear_strikes_across_a_chasm_unasked() {
    let mut stage = scene(&row("@:d"));
    stage.wear("harpoon");
    let mut app = staging(stage);
    app.keys("l");
    assert_eq!((app.view().turn(), app.at()), (2, [1, 1]));
}

#[test]
fn a_chasm_with_nothing_under_it_promises_no_fall() {
    let mut stage = scene(&row("@:"));
    assert!(staging(scene(&row("@:"))).keys("l").page_text().contains("a fall to the level below"));
    stage.rename_level("shaft_lower");
    assert!(staging(stage).keys("l").page_text().contains("It means: 2d4 damage."));
}

#[test]
fn a_lit_charge_marks_the_cells_that_it_will_hit() {
    let mut stage = scene(&row("@...."));
    let marked = stage.place("lit_charge", Pos::new(4, 1)).view().threatened();
    assert_eq!(marked.iter().map(|at| at.x).collect::<Vec<_>>(), [3, 4, 5]);
}

#[test]
fn the_blind_aim_at_the_minds_that_they_sense() {
    let mut stage = scene(&row("@...d"));
    stage.afflict(You, "blind").afflict(You, "open_minded").give("wand_lightning");
    assert!(staging(stage).keys("za").text().contains("Hits the dummy."));
}

#[test]
fn waiting_on_the_marks_is_asked_about_and_waiting_beside_them_is_not() {
    let stage = |x| {
        let mut stage = scene(&row("@...."));
        stage.place("lit_charge", Pos::new(x, 1));
        stage
    };
    assert_asks(stage(2), ".", "Stay on the × marks?");
    assert_eq!(staging(stage(3)).keys(".").view().turn(), stage(3).view().turn() + 1);
}

#[test]
fn the_cursor_for_a_slip_starts_in_the_dark_nearest_to_a_foe_in_the_light() {
    let mut stage = played_by("rogue", "human", &row("@....d*"));
    stage.apply(Command::Shutter).lull("dummy").wait(1);
    assert!(stage.view().is_lit(Pos::new(4, 1)));
    let mut app = staging(stage);
    let at = app.keys("F<Enter>").view().position();
    assert!(at.x > 1 && app.view().is_lit(at.offset(1, 0)), "{}", app.text());
}

#[test]
fn a_step_onto_the_marks_is_asked_about_unless_every_step_would_end_on_them() {
    let stage = |x| {
        let mut stage = scene(&row("..@...."));
        stage.place("lit_charge", Pos::new(x, 1));
        stage
    };
    assert_asks(stage(5), "l", "Step onto the × marks?");
    assert_asks(stage(4), "l", "Step onto the × marks?");
    assert_eq!(staging(stage(4)).keys("h").view().position(), Pos::new(2, 1));
    assert_eq!(staging(stage(3)).keys("h").view().position(), Pos::new(2, 1));
}

#[test]
fn an_altar_says_what_it_gives_and_takes_before_it_is_paid() {
    let mut stage = scene(&row("@."));
    stage.place("tar_altar", Pos::new(1, 1));
    let text = staging(stage).keys("g").text();
    assert!(
        text.contains("Pay the price of the tar altar?") && text.contains("two potions"),
        "{text}"
    );
}

#[test]
fn spending_mana_on_a_whirl_with_nobody_in_reach_is_asked_about() {
    let stage = |inside| {
        let mut stage = played_by("fighter", "human", &row(inside));
        stage.gift("whirl").fill_mana();
        stage
    };
    let index = stage("@").view().arts().iter().position(|art| art.def.name == "whirl").unwrap();
    let key = ["F", "!", "&", "-"][index];
    assert_asks(stage("@.d."), key, "Use whirl all the same?");
    assert_eq!(staging(stage("@d..")).keys(key).view().turn(), stage("@d..").view().turn() + 1);
}
