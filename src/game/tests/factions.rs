//! Who fights whom, and who fights for you.

use super::scene::{ASLEEP, IDLE, Scene, You, cast, played_by, row, scene, starring};
use crate::base::Direction::*;
use crate::game::ops::WorldWrite;
use crate::game::state::Mind;
use crate::game::state::WorldRead;
use crate::game::{Attitude, Command, Demeanour};

fn demeanours(game: &Scene) -> Vec<Demeanour> {
    game.view().creatures().iter().map(|it| it.demeanour).collect()
}

#[test]
fn delvers_and_the_dead_fight_without_you() {
    let mut game = scene(&row("@#R...G"));
    game.set_all(IDLE)
        .until(|game| game.all("ghoul").is_empty() || game.all("delver_ram").is_empty());
    assert_eq!(game.view().kills(), 0);
    assert!(game.log().contains("You hear fighting."));
}

#[test]
fn ancestry_and_kinship_come_before_faction() {
    let attitudes = |ancestry| {
        let game = played_by("plain", ancestry, &row("@Rgw"));
        game.view().creatures().iter().map(|it| it.attitude == Attitude::Attack).collect::<Vec<_>>()
    };
    assert_eq!(
        ["human", "dwarf", "catfolk"].map(attitudes),
        [[true; 3], [false, false, true], [true, true, false]]
    );
}

#[test]
fn kin_whom_you_strike_turn_on_you_with_all_who_saw_it() {
    let mut game = played_by("plain", "dwarf", &row("@R.g#a"));
    game.set_all(IDLE).apply(Command::Attack(East));
    assert_eq!(
        ["delver_ram", "tinker", "delver_archer"].map(|id| game.is_hunted_by(id)),
        [true, true, false]
    );
}

#[test]
fn a_rat_runs_from_a_hound() {
    let mut game = scene(&row("@#h..r......"));
    let rat = game.the("bilge_rat");
    game.afflict("pale_hound", "held").set_all(IDLE).until(|game| game.pos(rat)[0] > 9);
}

#[test]
fn walking_into_a_townsman_changes_places_and_he_has_something_to_say() {
    let mut game = starring("old_navigator", &row("@X"));
    game.set_all(IDLE).step(East);
    assert_eq!(game.pos(You), [2, 1]);
    assert!(game.log().contains("The old navigator says, \"It is a distress beacon."));
}

#[test]
fn a_frenzied_creature_attacks_its_own() {
    let mut game = scene(&row("@...RR"));
    game.set_all(ASLEEP).cast("discord", 5, 1).afflict("delver_ram", "held");
    game.until(|game| game.wounds(game.all("delver_ram")[1]) > 0);
}

#[test]
fn a_tamed_beast_fights_for_you_and_follows_you_downstairs() {
    let mut game = scene("######## #@>..hr# ########");
    game.set_all(ASLEEP).aim("sugar_lump", 5, 1).step(East);
    assert_eq!(demeanours(&game)[0], Demeanour::Ally);
    game.until(|game| game.all("bilge_rat").is_empty()).wait(5).apply(Command::TakeExit);
    assert!(
        game.log().contains("Your pale hound bites the bilge rat")
            && game.log().contains("Your pale hound follows you.")
    );
}

#[test]
fn only_beasts_can_be_tamed() {
    let mut game = scene(&row("@..w"));
    assert_eq!(game.aim("sugar_lump", 4, 1).view().foes().len(), 1);
}

#[test]
fn a_drone_shoots_your_foes_and_never_through_you() {
    let mut game = scene(&row(".@...d"));
    game.use_item("folded_drone").wait(40);
    let is_behind = game.pos("drone")[0] < 2;
    assert_eq!((game.wounds(You), game.wounds("dummy") == 0), (0, is_behind));
    let mut game = scene("######## #......# #.@..d.# #......# ########");
    game.use_item("folded_drone").until(|game| game.wounds("dummy") > 20);
    assert_eq!(game.wounds(You), 0);
}

#[test]
fn one_of_a_pack_rouses_the_rest() {
    let mut game = scene(&row("@.d#d.....d"));
    let [seer, near, far] = game.set_all(ASLEEP).all("dummy")[..] else { panic!() };
    game.until(|game| game.is_hunted_by(seer));
    assert!(game.is_hunted_by(near) && !game.is_hunted_by(far));
}

#[test]
fn an_escort_keeps_with_its_leader_and_loses_heart_when_it_dies() {
    let mut game = cast(&[('X', "rat_king"), ('r', "wharf_rat")], &row("@X..........r"));
    let (king, rat) = (game.the("rat_king"), game.the("wharf_rat"));
    let leader = Some(game.game.world.uid(king));
    game.apply(Command::Shutter).set_all(IDLE).afflict(king, "stunned");
    game.game.world.change(rat, |mind: &mut Mind| mind.leader = leader);
    assert_eq!(game.wait(12).pos(rat), [4, 1]);
    assert!(game.set_health(king, 1).step(East).is(rat, "afraid"));
}

#[test]
fn a_pack_waits_outside_a_corridor_that_one_alone_would_enter() {
    let patience = |other| {
        let mut game = starring(
            "wharf_rat",
            &format!("########## #####....# #.@...X{other}.# #####....# ##########"),
        );
        game.until(|game| game.log().contains("The wharf rat")).view().turn()
    };
    assert!(patience('X') > patience('.'));
}

#[test]
fn an_archer_backs_away_as_you_close() {
    let mut game = scene(&row("@.a......"));
    assert_eq!(game.wait(15).pos("delver_archer"), [5, 1]);
}
