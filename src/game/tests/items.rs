//! Carrying and using things.

use super::scene::{You, scene};
use crate::base::Direction::*;
use crate::base::Pos;
use crate::game::state::Intent;
use crate::game::{Command, Refusal};

const RANGE: &str = "
    ##########
    #@..d.d..#
    ##########";
const HERE: Pos = Pos::new(1, 1);

#[test]
fn like_things_stack_on_the_floor_and_in_the_pack() {
    let mut game = scene(RANGE);
    let letter = game.give("potion_mending");
    game.lay("potion_mending", HERE).lay("potion_mending", HERE).apply(Command::PickUp(0));
    assert_eq!(game.labels(), ["3 uncursed potions of mending"]);
    game.apply(Command::Drop(letter, 99));
    assert_eq!(
        (game.labels().len(), game.view().pile(HERE)[0].label.as_str()),
        (0, "3 uncursed potions of mending")
    );
}

#[test]
fn a_full_pack_refuses_more_and_loses_nothing() {
    let mut game = scene(RANGE);
    let worn = game.give("crab_mail");
    game.apply(Command::Equip(worn));
    for _ in 0..51 {
        game.give("owl_ring");
    }
    game.lay("ration", HERE);
    assert_eq!(game.try_to(Command::PickUp(0)), Err(Refusal::PackFull));
    game.apply(Command::Unequip(worn));
    assert_eq!((game.labels().len(), game.view().pile(HERE).len()), (52, 1));
}

#[test]
fn armour_replaces_what_was_in_its_slot() {
    let mut game = scene(RANGE);
    assert_eq!(game.equip("crab_mail").equip("miners_helm").view().hero().armour_class, 5);
    assert_eq!(game.equip("sealskin").view().hero().armour_class, 7);
    assert_eq!(game.use_item("scroll_riveting").view().hero().armour_class, 6);
}

#[test]
fn food_feeds_unless_you_are_full() {
    let mut game = scene(RANGE);
    let ration = game.give("ration");
    assert_eq!(game.try_to(Command::Use(ration, None)), Err(Refusal::TooFull));
    game.wait(600).apply(Command::Use(ration, None));
    assert_eq!(game.view().hero().hunger.name, "satiated");
}

#[test]
fn mending_heals_and_cures() {
    let mut game = scene("####  #@d#  ####");
    game.set_health(You, 20).aim("wand_rime", 2, 1);
    assert!(game.is(You, "chilled"));
    game.use_item("potion_mending");
    assert!(!game.is(You, "chilled") && game.wounds(You) <= 70);
}

#[test]
fn quicksilver_gives_two_actions_a_turn() {
    let mut game = scene(RANGE);
    let before = game.use_item("potion_quicksilver").view().turn();
    assert_eq!(game.wait(10).view().turn(), before + 5);
}

#[test]
fn brawn_raises_strength_up_to_the_ancestry_maximum() {
    let mut game = scene(RANGE);
    for _ in 0..12 {
        game.use_item("potion_brawn");
    }
    assert_eq!(game.view().hero_facts()[0].value, "20  +5 damage");
}

#[test]
fn a_bolt_stops_at_the_first_creature_and_a_beam_does_not() {
    for (wand, hurt) in [("wand_embers", [true, false]), ("wand_lightning", [true, true])] {
        let mut game = scene(RANGE);
        game.aim(wand, 8, 1);
        assert_eq!(
            game.all("dummy").into_iter().map(|d| game.wounds(d) > 0).collect::<Vec<_>>(),
            hurt
        );
    }
}

#[test]
fn a_wand_runs_out_and_can_be_refilled() {
    let mut game = scene(RANGE);
    let zap = Command::Use(game.give("wand_lightning"), Some(Pos::new(4, 1)));
    while game.try_to(zap).is_ok() {}
    assert_eq!(
        (game.try_to(zap), game.labels()),
        (Err(Refusal::NoCharges), vec!["uncursed wand of lightning [0]".into()])
    );
    assert_eq!(game.use_item("scroll_current").labels(), ["uncursed wand of lightning [4]"]);
}

#[test]
fn a_wand_must_be_aimed_at_another_cell_of_the_level() {
    let mut game = scene(RANGE);
    let (wand, before) = (game.give("wand_embers"), game.game.digest());
    for target in [None, Some(HERE), Some(Pos::new(i32::MAX, i32::MIN))] {
        assert_eq!(game.try_to(Command::Use(wand, target)), Err(Refusal::BadTarget));
    }
    assert_eq!(game.game.digest(), before);
}

#[test]
fn exchange_swaps_places() {
    let mut game = scene(RANGE);
    game.aim("wand_exchange", 4, 1);
    assert_eq!([game.pos(You), game.pos("dummy")], [[4, 1], [1, 1]]);
}

#[test]
fn boring_digs_through_anything_but_the_edge() {
    let mut game = scene("#####  #@###  #####");
    game.aim("wand_boring", 2, 1).step(East).step(East);
    assert_eq!(game.try_to(Command::Move(East)), Err(Refusal::Blocked));
}

#[test]
fn the_long_step_stops_short_of_a_creature() {
    let mut game = scene(RANGE);
    game.aim("scroll_stride", 8, 1);
    assert_eq!(game.pos(You), [3, 1]);
}

#[test]
fn elsewhere_is_far_off_and_never_sealed_in() {
    let mut game = scene(
        "########################
         #@................#....#
         ########################",
    );
    for landing in [16..=17, 1..=2].into_iter().cycle().take(10) {
        game.use_item("scroll_elsewhere");
        assert!(landing.contains(&game.pos(You)[0]));
    }
}

#[test]
fn a_survey_charts_the_level_but_gives_no_experience() {
    let mut game = scene("#######  #@#..d#  #######");
    let before = game.view().hero().experience;
    assert_eq!(game.use_item("scroll_survey").sight(1), "ooo----");
    assert_eq!((game.view().hero().experience, game.view().creatures().len()), (before, 0));
}

#[test]
fn a_lullaby_holds_those_with_minds_until_they_are_hurt() {
    let mut game = scene("######  #d@.j#  ######");
    let (dummy, jelly) = (game.the("dummy"), game.the("brine_jelly"));
    game.set_all(Intent::Asleep).use_item("scroll_lullaby");
    assert!(game.is(dummy, "entranced") && !game.is(jelly, "entranced"));
    assert!(!game.step(West).is(dummy, "entranced"));
}

#[test]
fn every_usable_item_says_what_it_does() {
    let content = crate::content::Content::embedded();
    for def in content.items.iter().filter(|def| !def.currency) {
        let mut game = scene(RANGE);
        game.give(def.id.as_str());
        let view = game.view();
        assert!(
            view.item_facts(&view.pack()[0].1)
                .iter()
                .any(|fact| !["Weight", "Origin", "Quality"].contains(&fact.label.as_str()))
                && !def.description.is_empty(),
            "{}",
            def.id
        );
    }
}

#[test]
fn a_thrown_weapon_hits_and_lands_and_a_thrown_potion_shatters() {
    let mut game = scene(RANGE);
    let dummy = game.aim("cutlass", 8, 1).the("dummy");
    assert!(
        game.wounds(dummy) > 0 && game.view().pile(Pos::new(4, 1))[0].label.starts_with("cutlass")
    );
    let potion = game.give("potion_naphtha");
    game.apply(Command::Throw(potion, Pos::new(4, 1)));
    assert!(
        game.is(dummy, "burning") && game.labels().is_empty() && game.view().piles().count() == 1
    );
}

#[test]
fn nothing_thrown_is_lost_down_a_chasm() {
    let mut game = scene("#######  #@.:::#  #######");
    assert_eq!(game.aim("red_key", 5, 1).view().piles().collect::<Vec<_>>(), [Pos::new(2, 1)]);
}

#[test]
fn each_grade_of_overload_costs_a_quarter_of_your_speed() {
    let anvil =
        r#"{ "items": [{ "id": "anvil", "name": "anvil", "type": "junk", "weight": 87 }] }"#;
    let mut game = super::scene::modded_scene(anvil, RANGE);
    for _ in 0..3 {
        game.give("anvil");
    }
    for (grade, turns) in [
        (None, 12),
        (Some("burdened"), 16),
        (Some("strained"), 24),
        (Some("overloaded"), 48),
        (Some("overloaded"), 48),
    ] {
        game.give("anvil");
        let before = game.view().turn();
        game.wait(12);
        assert_eq!((game.view().turn() - before, game.view().hero().overload), (turns, grade));
    }
    assert!(game.log().contains("You are strained, and slower."));
}

#[test]
fn a_fused_creature_blows_up_its_neighbours_when_it_dies() {
    let mut game = scene("########  #@...dd#  ########");
    let [fused, neighbour] = game.aim("wand_fuses", 5, 1).all("dummy")[..] else { panic!() };
    game.set_health(fused, 1).aim("wand_embers", 5, 1);
    assert!(game.wounds(neighbour) >= 4 && game.wounds(You) == 0);
}
