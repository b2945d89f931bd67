//! What creatures do.

use super::scene::{Scene, You, modded_scene, row, scene};
use crate::base::Direction::*;
use crate::base::Pos;
use crate::game::state::{Action, Intent};
use crate::game::{Command, Demeanour};

fn corridor(inside: &str) -> Scene {
    scene(&row(inside))
}

#[test]
fn a_sleeper_notices_the_lit_and_not_the_unlit() {
    let mut game = corridor("@....c");
    let crab = game.the("anvil_crab");
    game.apply(Command::Shutter).set_all(Intent::Asleep).wait(100);
    assert_eq!(game.intent(crab), Intent::Asleep);
    game.apply(Command::Shutter).until(|game| game.is_hunted_by(crab));
}

#[test]
fn a_hound_hears_you_in_the_dark_and_through_walls() {
    let mut game = corridor("@.#.h");
    let hound = game.the("pale_hound");
    game.apply(Command::Shutter).set_all(Intent::Asleep).until(|game| game.is_hunted_by(hound));
}

#[test]
fn a_hunter_comes_round_a_wall() {
    let mut game = scene(
        "#######
         #@.#.r#
         #..#..#
         #.....#
         #######",
    );
    game.wait(4);
    assert!(game.view().creatures()[0].at.steps_to(game.view().position()) == 1);
}

#[test]
fn a_hunter_that_loses_you_gives_up() {
    let mut game = corridor("@.#..r");
    game.wait(25);
    assert!(!game.is_hunted_by("bilge_rat"));
}

#[test]
fn a_wanderer_walks_to_its_goal() {
    let mut game = corridor("@#.....r");
    game.set_all(Intent::Wandering(Some([3, 1].into()))).wait(5);
    assert_eq!(game.pos("bilge_rat"), [3, 1]);
}

#[test]
fn the_badly_hurt_flee_and_fight_only_when_cornered() {
    let mut game = corridor("@r.");
    let rat = game.the("bilge_rat");
    game.set_health(rat, 1).wait(1);
    assert_eq!((game.pos(rat), game.view().creatures()[0].demeanour), ([3, 1], Demeanour::Fleeing));
    game.step(East).until(|game| game.wounds(You) > 0);
}

#[test]
fn speed_sets_how_often_a_creature_acts() {
    for (drawing, id, steps) in
        [("c", "anvil_crab", 3), ("r", "bilge_rat", 6), ("h", "pale_hound", 8)]
    {
        let mut game = corridor(&format!("@...........{drawing}"));
        game.wait(6);
        assert_eq!(game.pos(id)[0], 13 - steps, "{id}");
    }
}

#[test]
fn only_those_with_hands_open_doors() {
    assert_eq!(corridor("@.+r").wait(10).sight(1), "oooo??");
    assert_eq!(corridor("@.+R").wait(2).sight(1), "oooooo");
}

#[test]
fn a_wrecker_slings_from_a_distance() {
    let mut game = corridor("@...w");
    game.until(|game| game.wounds(You) > 0);
    assert!(game.log().contains("The wrecker slings a stone.") && game.pos("wrecker") == [5, 1]);
}

#[test]
fn a_moth_leaves_you_for_a_flare() {
    let mut game = scene(
        "#############
         #m@.........#
         #...........#
         #############",
    );
    let moth = game.the("lamp_moth");
    game.aim("flare", 11, 1).until(|game| game.pos(moth) == [11, 1]);
}

#[test]
fn a_jelly_splits_without_gaining_health() {
    let mut game = corridor("@j..");
    let whole = game.view().creatures()[0].most_health;
    game.set_all(Intent::Asleep).step(East);
    let healths: Vec<i32> = game.view().creatures().iter().map(|jelly| jelly.most_health).collect();
    assert!(healths.len() == 2 && healths.iter().sum::<i32>() < whole, "{healths:?}");
}

#[test]
fn an_angler_drags_you_in() {
    let mut game = corridor("@...A");
    game.wait(1);
    assert_eq!(game.pos(You), [4, 1]);
}

#[test]
fn a_filch_steals_and_drops_it_when_it_dies() {
    let mut game = corridor("@f");
    game.give("ration");
    game.until(|game| game.view().pack().is_empty());
    game.set_health("filch", 1).set_all(Intent::Asleep).step(East);
    assert_eq!(game.view().pile([2, 1].into())[0].label, "tinned ration");
}

#[test]
fn a_brood_sac_bursts_into_young() {
    let mut game = corridor("@B...");
    game.set_health("brood_sac", 1).set_all(Intent::Asleep).step(East);
    assert_eq!((game.all("brood_sac").len(), game.all("broodling").len()), (0, 2));
}

#[test]
fn a_shade_can_be_hurt_only_in_light() {
    let mut game = corridor("@S");
    let shade = game.the("shade");
    game.until(|game| game.is(You, "smothered")).set_all(Intent::Asleep).step(East);
    assert!(game.wounds(shade) == 0 && game.log().contains("to no effect"));
    game.aim("flare", 2, 1).set_all(Intent::Asleep).step(East);
    assert!(game.wounds(shade) > 0);
}

#[test]
fn a_vine_holds_you_from_two_cells_away() {
    let mut game = corridor(".@.V");
    game.until(|game| game.is(You, "held"));
    assert!(matches!(
        game.view().forecast(Command::Move(West)).unwrap().action,
        Action::Struggle(_)
    ));
}

#[test]
fn a_beam_burns_whoever_is_in_the_way() {
    let mut game = corridor("@.d.T");
    game.wait(1);
    assert!(game.wounds("dummy") > 0 && game.wounds(You) > 0);
}

#[test]
fn a_tinker_mends_her_friends() {
    let mut game = corridor("@...g.R");
    game.afflict("delver_ram", "stunned")
        .afflict("delver_ram", "potion_scabbed")
        .set_health("delver_ram", 10);
    game.until(|game| game.log().contains("The delver ram heals"));
}

#[test]
fn multiattack_makes_every_attack_in_one_action() {
    let mut game = corridor("@G");
    let blows: u32 = (game.wait(1).view().messages())
        .filter(|message| message.text.starts_with("The ghoul"))
        .map(|message| message.repeats)
        .sum();
    assert_eq!(blows, 2);
}

#[test]
fn experience_comes_from_meeting_and_not_from_killing() {
    let earned = |game: &Scene| game.view().hero().experience.0;
    let mut game = corridor("@r");
    assert_eq!(earned(&game), earned(&corridor("@.")) + 25);
    let before = earned(&game);
    game.set_health("bilge_rat", 1).set_all(Intent::Asleep).step(East);
    assert_eq!((game.all("bilge_rat").len(), earned(&game)), (0, before));
}

#[test]
fn a_summoner_stops_after_three_calls() {
    let mut game = scene("########## #..::....# #@.::.B..# #..::....# ##########");
    assert_eq!(game.wait(100).all("broodling").len(), 3);
}

#[test]
fn a_rooted_foe_threatens_all_that_its_ability_reaches_around_it() {
    let raws = r##"{ "creatures": [{
      "id": "stinkhorn", "name": "stinkhorn", "description": "", "glyph": "Z", "colour": "#ffffff",
      "level": 1, "health": 10, "grants": { "traits": ["rooted"] },
      "abilities": [{ "verb": "reek", "cooldown": 1,
        "power": { "shape": { "around": 3 }, "effects": [{ "damage": { "dice": 1 } }] } }]
    }] }"##;
    let threats = modded_scene(raws, &row("..@.Z")).view().threats();
    let is_threatened = |x| threats.iter().any(|threat| threat.cells.contains(&Pos::new(x, 1)));
    assert_eq!([1, 2].map(is_threatened), [false, true]);
}
