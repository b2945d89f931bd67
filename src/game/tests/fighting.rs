//! Blows, weapons, and death.

use super::scene::{You, modded_scene, scene};
use crate::base::Direction::*;
use crate::game::ops::WorldWrite;
use crate::game::state::{Intent, Nutrition};
use crate::game::{Command, Outcome, Refusal};

const DUEL: &str = "
    #######
    #@d...#
    #######";

#[test]
fn blows_land_as_often_and_as_hard_as_the_card_says() {
    let mut game = scene(
        "####
         #@d#
         ####",
    );
    let dummy = game.the("dummy");
    let card = game.view().creature_facts(&game.view().creatures()[0]);
    assert_eq!(card[1].value, "50% for 1-4, kills in 250+ hits");
    let mut tally = [0; 5];
    for _ in 0..800 {
        game.set_health(dummy, 1000).step(East);
        tally[game.wounds(dummy) as usize] += 1;
    }
    assert!(
        (360..440).contains(&tally[0]) && tally[1..].iter().all(|n| (70..130).contains(n)),
        "{tally:?}"
    );
}

#[test]
fn the_unaware_are_always_hit_and_a_little_harder() {
    let mut game = scene(DUEL);
    let dummy = game.the("dummy");
    for _ in 0..20 {
        game.set_health(dummy, 1000).set_all(Intent::Asleep).step(East);
        assert!([1, 2, 3, 5].contains(&game.wounds(dummy)));
        assert!(game.is_hunted_by(dummy));
    }
}

#[test]
fn a_knife_makes_more_of_an_ambush_but_only_from_the_dark() {
    let wounds = |knife, is_dark| {
        let mut game = scene(DUEL);
        game.equip(knife);
        if is_dark {
            game.apply(Command::Shutter);
        }
        for _ in 0..40 {
            game.set_all(Intent::Asleep).step(East);
        }
        game.wounds("dummy")
    };
    assert!(wounds("gutting_knife", true) > wounds("cutlass", true));
    assert!(wounds("gutting_knife", false) < wounds("cutlass", false));
}

#[test]
fn a_harpoon_reaches_two_cells() {
    let mut game = scene("#####  #@.d#  #####");
    game.equip("harpoon").set_all(Intent::Asleep).step(East);
    assert_eq!(game.pos(You), [1, 1]);
    assert!(game.wounds("dummy") > 0);
}

#[test]
fn a_rapier_lunges_as_you_step_in() {
    let mut game = scene("#####  #@.d#  #####");
    game.equip("rapier").step(East);
    assert_eq!(game.pos(You), [2, 1]);
    assert!(game.log().contains("You pierce the dummy unawares"));
}

#[test]
fn an_axe_sweeps_all_around() {
    let mut game = scene(
        "######
         #d...#
         #.@dd#
         ######",
    );
    game.equip("boarding_axe").set_all(Intent::Asleep).step(East);
    let is_hurt: Vec<bool> = game.all("dummy").into_iter().map(|d| game.wounds(d) > 0).collect();
    assert_eq!(is_hurt, [true, true, false]);
}

#[test]
fn a_maul_knocks_back() {
    let mut game = scene(DUEL);
    game.equip("rivet_maul").set_all(Intent::Asleep).step(East);
    assert_eq!(game.pos("dummy"), [3, 1]);
}

#[test]
fn a_death_names_its_killer_once_and_ends_the_run() {
    let mut game = scene("#####  #h@h#  #####");
    game.set_health(You, 1).until(|game| game.view().outcome() == Outcome::Died);
    assert_eq!(game.view().killer().unwrap(), "pale hound");
    assert!(game.log().ends_with("You die."));
    assert_eq!(game.try_to(Command::Wait), Err(Refusal::Over));
}

#[test]
fn a_death_by_poison_is_blamed_on_the_poisoner_who_is_already_dead() {
    let mut game = scene("####  #@p#  ####");
    game.set_health("puffball", 1);
    game.set_health(You, 2).set_all(Intent::Asleep);
    game.step(East).wait(3);
    assert_eq!(game.view().killer().unwrap(), "puffball");
}

#[test]
fn your_own_blast_can_kill_you() {
    let mut game = scene(DUEL);
    game.set_health(You, 1).aim("blasting_cap", 2, 1);
    assert!(game.view().epitaph().starts_with("Killed by their own blasting cap"));
}

#[test]
fn hunger_warns_then_weakens_then_kills() {
    let mut game = scene("###  #@#  ###");
    game.game.world.put(game.player(), Nutrition(455));
    game.set_health(You, 1).wait(2_000);
    let log = game.log();
    let stages = ["You are hungry.", "You are faint.", "You are starving.", "You die."];
    assert!(stages.map(|words| log.find(words).unwrap()).is_sorted());
    assert_eq!(game.view().killer().unwrap(), "starvation");
}

#[test]
fn the_dead_do_not_strike() {
    let mut game = modded_scene(
        r##"{ "creatures": [{
            "id": "a_wasp", "name": "wasp", "description": "", "glyph": "x", "colour": "#ffffff", "level": 99, "health": 1,
            "attacks": [{ "verb": "sting", "dice": 1 }],
            "grants": { "triggers": [
                { "on": "hit", "at": "owner", "effects": [{ "damage": { "dice": 5 } }] },
                { "on": "hit", "effects": [{ "damage": { "dice": 50 } }] } ] } }] }"##,
        "####  #@x#  ####",
    );
    game.until(|game| game.all("a_wasp").is_empty());
    assert!(game.wounds(You) <= 1);
}

#[test]
fn a_crowd_that_multiplies_without_end_is_cut_short() {
    let mut game = modded_scene(
        r##"{ "drop_tables": [{ "id": "more", "picks": 50, "entries": [{ "creature": "a_spark" }] }],
            "creatures": [{
            "id": "a_spark", "name": "spark", "description": "", "glyph": "x", "colour": "#ffffff", "level": 1, "health": 1,
            "grants": { "triggers": [
                { "on": "death", "at": "owner", "effects": [{ "summon": "more" }] },
                { "on": "death", "at": { "around": 2 }, "effects": [{ "damage": { "dice": 1, "type": "fire" } }] } ] } }] }"##,
        "#########  #@...xxx#  #########",
    );
    game.aim("wand_lightning", 7, 1);
    assert_eq!(game.view().turn(), 2);
    assert!((1..=6).contains(&game.all("a_spark").len()));
}
