//! The guardians, and the way out with the Lodestar.

use super::scene::{ASLEEP, IDLE, You, row, scene, starring};
use crate::base::Direction::*;
use crate::base::{Pos, Seed};
use crate::content::{Content, Trait};
use crate::game::Command;
use crate::game::ops::WorldWrite;
use crate::game::state::Intent;
use crate::mapgen;

const ARENA: &str = "############# #...........# #...........# #...........# #..@...X....# #...........# #...........# #...........# #############";

#[test]
fn each_region_ends_with_its_own_guardian() {
    let content = Content::embedded();
    for seed in (0..5).map(Seed::from) {
        let guardians = content.levels_in_order().into_iter().flat_map(|level| {
            let creatures = mapgen::generate(&content, &seed, level).unwrap().creatures.into_iter();
            creatures
                .filter(|spawn| content.creatures[&spawn.id].is_guardian())
                .map(|spawn| format!("{} {}", level.depth, spawn.id))
        });
        assert_eq!(
            guardians.collect::<Vec<_>>(),
            ["3 tide_mother", "6 old_growth", "9 overseer", "12 warden"]
        );
    }
}

#[test]
fn a_guardians_attack_is_marked_a_turn_ahead_and_lands_only_on_the_marks() {
    for (id, dodge) in [("tide_mother", North), ("overseer", North), ("warden", North)] {
        for (command, is_hit) in [(Command::Wait, true), (Command::Move(dodge), false)] {
            let mut game = starring(id, ARENA);
            game.afflict(id, "held").afflict(You, "potion_encrusted");
            game.until(|game| game.view().threatened().contains(&game.view().position()));
            assert_eq!(game.wounds(You), 0);
            assert_eq!(game.apply(command).wait(1).wounds(You) > 0, is_hit, "{id}");
        }
    }
}

#[test]
fn whatever_is_announced_can_be_dodged_in_one_step() {
    let content = Content::embedded();
    let announcers = content
        .creatures
        .iter()
        .filter(|def| def.abilities.iter().any(|ability| ability.warning.is_some()));
    let mut silent = Vec::new();
    for def in announcers {
        let mut game = starring(def.id.as_str(), ARENA);
        game.game.world.put(game.player(), crate::game::state::Health::full(9_000));
        game.afflict(You, "potion_encrusted");
        // What shuns light comes near only in the dark, where its marks are seen only by its prey.
        if def.grants.traits.contains(&Trait::ShunsLight) {
            game.apply(Command::Shutter).carry(def.id.as_str(), Pos::new(5, 4));
        }
        let mut has_threatened = false;
        for turn in 0..90 {
            // Some keep their worst for the dark, or for when they are hurt.
            if turn == 65 && game.view().hero().is_lamp_open {
                game.apply(Command::Shutter);
            }
            if turn >= 50 && !game.all(def.id.as_str()).is_empty() {
                game.set_health(def.id.as_str(), def.health.get() / 3);
            }
            let view = game.wait(1).view();
            let (marks, here) = (view.threatened(), view.position());
            assert!(
                here.neighbours().iter().any(|near| !marks.contains(near)
                    && view.creatures().iter().all(|it| it.at != *near))
                    || !marks.contains(&here),
                "{}",
                def.id
            );
            has_threatened |= !marks.is_empty();
        }
        let marks_nobody = ["stinkhorn", "pinchwick"].contains(&def.id.as_str());
        if !has_threatened && !marks_nobody {
            silent.push(def.id.as_str());
        }
    }
    assert_eq!(silent, [""; 0]);
}

#[test]
fn an_announced_attack_always_leaves_you_one_action_however_slow_you_are() {
    let mut game = starring("empty_suit", ARENA);
    game.afflict(You, "chilled").afflict("empty_suit", "quick").wait(1);
    assert!(game.wounds(You) == 0 && !game.view().threatened().is_empty());
}

#[test]
fn stunning_a_creature_cancels_what_it_announced() {
    let mut game = starring("tusker", ARENA);
    game.until(|game| !game.view().threatened().is_empty()).afflict("tusker", "stunned").wait(2);
    assert!(game.wounds(You) == 0 && game.view().threatened().is_empty());
}

#[test]
fn a_charge_that_misses_carries_on_past_you() {
    let mut game = starring("tusker", ARENA);
    game.until(|game| !game.view().threatened().is_empty()).step(North);
    game.until(|game| game.view().threatened().is_empty());
    assert_eq!((game.pos("tusker"), game.wounds(You)), ([2, 4], 0));
}

#[test]
fn only_a_guardians_death_gives_experience() {
    let mut game = starring("tide_mother", &row("@X"));
    let mother = game.the("tide_mother");
    game.game.world.put(mother, crate::game::state::LootRng(Seed::from(1).stream("test")));
    let before = game.view().hero().experience.0;
    game.set_health(mother, 1).set_all(ASLEEP).step(East);
    assert_eq!(game.view().hero().experience.0, before + 500);
}

#[test]
fn hunters_go_to_the_lodestar_wherever_it_is_thrown() {
    let mut game = scene(
        "#################### #..................# #......@.........c.# #..................# ####################",
    );
    let crab = game
        .lay("lodestar", Pos::new(7, 2))
        .apply(Command::PickUp(0))
        .apply(Command::Shutter)
        .the("anvil_crab");
    assert!(game.set_all(IDLE).wait(2).intent(crab) != IDLE);
    game.apply(Command::Throw('a'.try_into().unwrap(), Pos::new(14, 1)));
    assert!(matches!(game.intent(crab), Intent::Searching(trail) if trail.at == Pos::new(14, 1)));
    for _ in 0..6 {
        game.step(West);
    }
    game.wait(10);
    assert!(game.pos(crab)[0] > 10 && !game.view().hero().is_lit);
}

#[test]
fn in_the_dark_it_is_those_who_answer_the_beacon_that_arrive() {
    let mut game = scene(&row("@#.................."));
    game.game.world.level_mut().haunts = vec![Pos::new(18, 1)];
    game.lay("lodestar", Pos::new(1, 1)).apply(Command::PickUp(0)).wait(200);
    assert!(game.all("bilge_rat").is_empty() && !game.all("drowned_pilot").is_empty());
}
