//! Stairs, and levels that persist.

use super::scene::{You, scene};
use crate::base::Direction::*;
use crate::base::{Pos, Seed};
use crate::content::Content;
use crate::game::state::Intent;
use crate::game::state::LevelRecord;
use crate::game::{Command, Game, Options, Refusal};

#[test]
fn a_level_is_as_you_left_it() {
    let mut game = scene(
        "########
         #@>+.#d#
         ########",
    );
    let dummy = game.the("dummy");
    game.lay("ration", Pos::new(4, 1)).set_health(dummy, 7).step(East).step(East);
    let map = game.sight(1);
    assert_eq!(game.apply(Command::TakeExit).view().depth(), 2);
    assert!(game.all("dummy").is_empty());
    assert_eq!(game.apply(Command::TakeExit).view().depth(), 1);
    assert_eq!((game.pos(You), game.sight(1)), ([2, 1], map));
    assert_eq!((game.wounds("dummy"), game.view().piles().count()), (993, 1));
    assert_eq!((game.view().turn(), game.view().deepest()), (5, 2));
}

#[test]
fn an_adjacent_hunter_follows_and_a_sleeper_does_not() {
    for (is_asleep, followers) in [(false, 1), (true, 0)] {
        let mut game = scene("##### #@>d# #####");
        game.step(East);
        if is_asleep {
            game.set_all(Intent::Asleep);
        }
        game.apply(Command::TakeExit);
        assert_eq!(game.all("dummy").len(), followers);
    }
}

#[test]
fn the_lift_needs_the_lodestar() {
    use crate::game::state::WorldRead;
    let options = Options { depth: Some(12), ..Options::new(Seed::from(1)) };
    let mut game = super::scene::Scene { game: Game::new(Content::embedded(), &options).unwrap() };
    let lift = game.game.world.level().exits.iter().find(|exit| exit.needs.is_some()).unwrap().at;
    crate::game::ops::moving::relocate(&game.game.world, game.player(), lift);
    assert_eq!(game.try_to(Command::TakeExit), Err(Refusal::ExitNeeds("the Lodestar".into())));
    game.give("lodestar");
    assert!(matches!(game.try_to(Command::TakeExit), Err(Refusal::Barred(_))));
    game.remove("warden");
    assert_eq!(game.apply(Command::TakeExit).view().place_name(), "the Lift Shaft");
}

#[test]
fn a_level_is_the_same_by_any_route_and_for_any_character() {
    let holdings = |game: &Game| {
        let record = serde_json::to_value(LevelRecord::of(&game.world)).unwrap();
        let things = record["entities"].as_array().unwrap().iter();
        let things: Vec<_> = things
            .map(|e| [&e["species"], &e["spoils"], &e["loose"]["item"]].map(Clone::clone))
            .collect();
        (record["terrain"].clone(), things)
    };
    let mut walked = scene("#####  #@>.#  #####");
    walked.equip("harpoon").wait(37).step(East).apply(Command::TakeExit);
    let options =
        Options { depth: Some(2), ancestry: Some("dwarf".into()), ..Options::new(Seed::from(1)) };
    assert_eq!(
        holdings(&walked.game),
        holdings(&Game::new(Content::embedded(), &options).unwrap())
    );
}
