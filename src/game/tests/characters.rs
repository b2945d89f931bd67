//! Classes, ancestries and mana.

use super::scene::{Scene, played_by, row};
use crate::base::{Pos, Seed};
use crate::content::{Content, Stat};
use crate::game::ops::advancement::gain_level;
use crate::game::{Command, Game, Options, Refusal};

fn fresh(class: &str, ancestry: &str) -> Scene {
    played_by(class, ancestry, &row("@..d"))
}

fn at_level(class: &str, ancestry: &str, level: i32) -> Scene {
    let game = fresh(class, ancestry);
    for _ in 1..level {
        gain_level(&game.game.world);
    }
    game
}

#[test]
fn each_class_starts_with_its_own_way_to_fight() {
    let means = |class| {
        let game = fresh(class, "human");
        let view = game.view();
        (
            view.launcher().filter(|launcher| launcher.shots > 12).map(|launcher| launcher.ammo),
            view.spells().len(),
            view.pack().is_empty(),
        )
    };
    assert_eq!(
        ["fighter", "pilot", "wizard", "villager"].map(means),
        [(None, 0, false), (Some("cells".into()), 0, false), (None, 4, false), (None, 0, false)]
    );
    let stealth = |class| fresh(class, "human").view().profile().stat(Stat::Stealth);
    assert!(stealth("rogue") > stealth("fighter"));
}

#[test]
fn each_ancestry_has_its_own_gift() {
    let turns = |ancestry| fresh("plain", ancestry).wait(91).view().turn() - 1;
    assert_eq!(["human", "elf", "catfolk"].map(turns), [91, 84, 78]);
    assert_eq!(
        ["human", "dwarf"].map(|ancestry| fresh("plain", ancestry).view().hero().armour_class),
        [10, 9]
    );
    assert_eq!(
        ["human", "dwarf"].map(|ancestry| at_level("plain", ancestry, 7).view().hero().choices),
        [7, 6]
    );
    assert!(
        played_by("plain", "dwarf", &row("@......"))
            .apply(Command::Shutter)
            .sight(1)
            .starts_with("ooooo-")
    );
}

#[test]
fn an_ancestry_that_only_creatures_have_cannot_be_played() {
    let options = Options { ancestry: Some("gnome".into()), ..Options::new(Seed::from(1)) };
    assert!(
        Game::new(Content::embedded(), &options)
            .is_err_and(|error| error.to_string().contains("cannot be played"))
    );
}

#[test]
fn a_spell_costs_mana_that_waiting_does_not_bring_but_the_first_is_free() {
    let (mut game, target) = (fresh("wizard", "human"), Some(Pos::new(4, 1)));
    assert!(matches!(game.wait(150).try_to(Command::Cast(1, target)), Err(Refusal::NoMana(_))));
    assert_eq!(game.try_to(Command::Cast(0, target)), Ok(()));
}

#[test]
fn a_wizard_learns_by_level_and_anyone_from_a_book() {
    assert_eq!([2, 3].map(|level| at_level("wizard", "elf", level).view().spells().len()), [4, 5]);
    let mut game = fresh("fighter", "human");
    assert_eq!(game.use_item("book_spark").view().spells()[0].name, "spark");
    let second = game.give("book_spark");
    assert_eq!(game.try_to(Command::Use(second, None)), Err(Refusal::AlreadyKnown));
}
