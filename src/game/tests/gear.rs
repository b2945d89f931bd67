//! Weapons that differ by position, sockets, and what blessings and curses do.

use super::scene::{ASLEEP, Scene, modded_scene, scene};
use crate::base::Direction::*;
use crate::content::Beatitude::*;
use crate::game::{Command, Refusal};
use crate::loot::{Item, Socket};

/// With a weapon that has this trait, and hardly ever misses.
fn armed(granted: &str, drawing: &str) -> Scene {
    let raws = format!(
        r#"{{ "items": [{{ "id": "test", "name": "test", "type": "weapon", "equip": {{ "slot": "weapon",
          "attack": {{ "verb": "hit", "dice": 5 }}, "grants": {{ "traits": ["{granted}"], "stats": {{ "accuracy": 50 }} }} }} }}] }}"#
    );
    let mut game = modded_scene(&raws, drawing);
    game.equip("test");
    game
}

fn wounds(game: &Scene) -> Vec<i32> {
    game.all("dummy").into_iter().map(|dummy| game.wounds(dummy)).collect()
}

#[test]
fn a_piercing_weapon_also_strikes_the_one_behind() {
    assert_eq!(wounds(armed("pierce", "######  #@ddd#  ######").step(East)), [5, 5, 0]);
}

#[test]
fn a_grazing_weapon_strikes_those_that_a_step_passes() {
    let drawing = "######
                   #d.d.#
                   #.@.d#
                   ######";
    assert_eq!(wounds(armed("graze", drawing).step(East)), [0, 5, 0]);
}

#[test]
fn a_pinning_weapon_ambushes_a_foe_with_a_wall_behind_it() {
    assert_eq!(wounds(armed("pin", "######  #d@d.#  ######").step(West).step(East)), [6, 5]);
}

#[test]
fn two_hands_and_a_shield_do_not_go_together() {
    let mut game = scene("###  #@#  ###");
    let worn = |game: &Scene| {
        game.view().pack().iter().map(|(_, item)| item.worn.is_some()).collect::<Vec<_>>()
    };
    assert_eq!(worn(game.equip("hatch_cover").equip("kelp_scythe")), [true, false]);
    assert_eq!(worn(game.equip("urchin_shield")), [false, false, true]);
}

#[test]
fn all_eight_slots_can_be_filled_at_once() {
    let mut game = scene("###  #@#  ###");
    for id in [
        "cutlass",
        "hatch_cover",
        "sealskin",
        "miners_helm",
        "riggers_gloves",
        "felt_slippers",
        "lucky_tooth",
        "owl_ring",
    ] {
        game.equip(id);
    }
    assert!(game.view().pack().iter().all(|(_, item)| item.worn.is_some()));
}

#[test]
fn a_blessed_weapon_hurts_a_shade_in_the_dark() {
    for (beatitude, hurts) in [(Plain, false), (Blessed, true)] {
        let mut game = scene("####  #@S#  ####");
        let blade = game.find("cutlass", beatitude);
        game.set_all(ASLEEP)
            .apply(Command::Shutter)
            .apply(Command::Equip(blade))
            .set_all(ASLEEP)
            .step(East);
        assert_eq!(game.wounds("shade") > 0, hurts);
    }
}

#[test]
fn an_insert_gives_its_host_only_what_is_meant_for_such_a_host() {
    let mut game = scene("####  #@d#  ####");
    let blade = game.hold(Item { sockets: vec![Socket::Empty], ..game.item("cutlass") });
    let (garnet, dummy) = ([(); 2].map(|()| game.give("ember_garnet"))[0], game.the("dummy"));
    game.apply(Command::Equip(blade)).apply(Command::Socket(blade, garnet));
    assert_eq!(game.labels(), ["cutlass [•]", "ember garnet*"]);
    assert!((0..60).any(|_| game.step(East).is(dummy, "burning")));
    let facts = game.view().item_facts(&game.view().pack()[0].1);
    assert!(facts.iter().all(|fact| !fact.value.contains("half from fire")));

    assert_eq!(game.apply(Command::Pry(blade, 0)).labels(), ["cutlass [x]", "2 ember garnets*"]);
    assert_eq!(game.try_to(Command::Socket(blade, garnet)), Err(Refusal::NoSocket));
}

#[test]
fn the_comparison_says_what_wearing_it_then_does() {
    let mut game = scene("###  #@#  ###");
    let mail = game.equip("sealskin").give("crab_mail");
    let lines: Vec<String> = game
        .view()
        .comparison(&game.view().pack()[1].1)
        .iter()
        .map(|fact| format!("{}: {}", fact.label, fact.value))
        .collect();
    assert_eq!(
        lines,
        [
            "Replaces: sealskin coat",
            "Armour class: 8 → 6",
            "Stealth: 2 → -1",
            "You lose: takes half from cold"
        ]
    );
    assert_eq!(game.apply(Command::Equip(mail)).view().hero().armour_class, 6);
}

#[test]
fn the_log_names_all_that_comes_off_to_make_room_for_an_item() {
    let mut game = scene("###  #@#  ###");
    let log = game.equip("hatch_cover").equip("kelp_scythe").log();
    let place = |words| log.find(words).unwrap_or_else(|| panic!("{log}"));
    assert!(place("You take off the hatch cover.") < place("You wield the kelp scythe."));
}
