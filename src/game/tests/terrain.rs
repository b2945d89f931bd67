//! Hazards, locks, secrets, prizes and rooms.

use super::scene::{ASLEEP, You, scene};
use crate::base::Direction::*;
use crate::base::{Pos, Seed};
use crate::content::Content;
use crate::game::ops::spawn;
use crate::game::state::WorldRead;
use crate::game::{Command, Game, Options, Refusal, turn};
use crate::mapgen::{NamedRoom, PlacedItem, PrizeGroup};

#[test]
fn a_key_opens_every_door_of_its_colour_and_stays_in_the_last() {
    let mut game = scene("#######  #@=.=.#  #######");
    assert_eq!(game.try_to(Command::Move(East)), Err(Refusal::Locked("red key".into())));
    game.give("red_key");
    assert_eq!(game.step(East).step(East).step(East).view().pack().len(), 1);
    assert_eq!(game.step(East).step(East).view().pack().len(), 0);
    assert_eq!(game.pos(You), [4, 1]);
}

#[test]
fn a_key_from_another_level_is_kept_for_its_own_lock() {
    let mut game = scene("######  #.@=.#  ######");
    game.lay("red_key", Pos::new(1, 1)).give("red_key");
    assert_eq!(game.step(East).view().pack().len(), 1);
    assert!(game.log().contains("its twin on this level crumbles"));
    assert_eq!(game.step(West).view().pack()[0].1.count, 1, "the twin is gone");
}

#[test]
fn creatures_have_no_keys() {
    let mut game = scene("######  #@.=R#  ######");
    game.wait(10);
    assert_eq!(game.pos("delver_ram"), [4, 1]);
}

#[test]
fn a_secret_door_is_a_wall_until_you_stand_beside_it() {
    let mut game = scene("#######  #@..?.#  #######");
    let seen =
        |game: &super::scene::Scene| game.view().terrain(Pos::new(4, 1)).unwrap().id.to_string();
    assert_eq!(seen(game.use_item("scroll_survey").step(East)), "cave_wall");
    assert_eq!(seen(game.step(East)), "door");
}

#[test]
fn deep_water_puts_out_the_lamp_while_you_are_in_it() {
    let mut game = scene("#####  #@~.#  #####");
    assert!(!game.step(East).wait(5).view().hero().is_lit);
    assert!(game.step(East).wait(1).view().hero().is_lit);
}

#[test]
fn creatures_go_round_a_hazard_but_can_be_knocked_into_it() {
    let mut game = scene("######  #@.^c#  ######");
    game.wait(10);
    assert_eq!(game.pos("anvil_crab"), [4, 1]);
    let mut game = scene("#####  #@d^#  #####");
    game.equip("rivet_maul").set_all(ASLEEP).step(East);
    assert!(game.is("dummy", "burning"));
}

#[test]
fn a_thief_knocked_into_a_chasm_leaves_what_it_stole_on_the_brink() {
    let mut game = scene("#####  #@f:#  #####");
    game.give("rivet_maul");
    game.apply(Command::Equip('a'.try_into().unwrap())).give("red_key");
    game.until(|game| game.view().pack().len() == 1);
    game.set_health("filch", 500).set_all(ASLEEP).step(East);
    assert!(game.all("filch").is_empty() && game.log().contains("The filch falls into the dark."));
    assert_eq!(game.view().pile(Pos::new(2, 1))[0].label, "red key");
}

#[test]
fn you_fall_to_the_level_below_and_can_die_of_it_there() {
    let mut game = scene("####  #@:#  ####");
    assert_eq!(game.step(East).view().depth(), 2);
    assert!(game.wounds(You) > 0);
    let mut game = scene("####  #@:#  ####");
    game.set_health(You, 1).step(East);
    assert!(game.view().epitaph().starts_with("Killed by the chasm on depth 2"));
}

#[test]
fn taking_one_prize_makes_the_others_vanish() {
    let mut game = scene("######  #@...#  ######");
    for (x, id, group) in [(1, "rapier", 0), (1, "flare", 0), (2, "harpoon", 0), (3, "sealskin", 1)]
    {
        let (item, prize) = (game.item(id), Some(PrizeGroup(Pos::new(group, 0))));
        spawn::find(&game.game.world, PlacedItem { at: Pos::new(x, 1), item, prize });
    }
    turn::look_around(&game.game.world);
    game.apply(Command::PickUp(0));
    assert_eq!(game.view().piles().map(|pos| pos.x).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn a_room_greets_you_once_and_can_then_be_looked_at() {
    let mut game = scene("#####  #@..#  #####");
    let [name, greeting, description] = ["forge", "A cold forge.", "Soot."].map(String::from);
    let room =
        NamedRoom { name, greeting, description, cells: vec![Pos::new(2, 1)], is_entered: false };
    game.game.world.fetch_mut::<crate::game::state::Level>().rooms.push(room);
    assert_eq!(game.view().room(Pos::new(2, 1)), None);
    game.step(East).step(East).wait(1).step(West);
    assert_eq!(
        (game.log().as_str(), game.view().room(Pos::new(2, 1))),
        ("A cold forge.", Some(("forge", "Soot.")))
    );
}

#[test]
fn the_island_is_known_and_sunlit_but_its_tunnels_are_neither() {
    let game = Game::new(Content::embedded(), &Options::new(Seed::from(1))).unwrap();
    let (view, level) = (game.view(), game.world.level());
    let cells_of = |id: &'static str| {
        level
            .terrain()
            .bounds()
            .cells()
            .filter(|&pos| level.def(pos).unwrap().id.as_str() == id)
            .collect::<Vec<_>>()
    };
    let brightness = |pos| game.world.fetch::<crate::game::state::Lights>().at(pos).brightness();
    assert!(cells_of("beach").iter().all(|&pos| view.has_seen(pos) && brightness(pos) > 80));
    let hidden = cells_of("tunnel")
        .into_iter()
        .filter(|&pos| view.terrain(pos).is_none() && brightness(pos) == 0);
    assert!(hidden.count() > 50 && view.depth() == 0);
}
