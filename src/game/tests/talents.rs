//! Choosing talents, and ranks.

use super::scene::{Scene, modded_scene, played_by, row, scene};
use crate::content::Content;
use crate::game::ops::{WorldWrite, advancement};
use crate::game::state::Character;
use crate::game::{Access, Command, Game, Refusal};

fn take(stage: &mut Scene, id: &str) -> Result<(), Refusal> {
    let is_it = |row: &&crate::game::TalentView| row.def.is_some_and(|def| def.id.as_str() == id);
    let skills = stage.view().skills();
    let command = skills.iter().flat_map(|skill| &skill.rows).find(is_it).map(|row| row.command);
    stage.try_to(command.ok_or(Refusal::CannotTrain)?)
}

fn with_levels(stage: Scene, count: usize) -> Scene {
    for _ in 0..count {
        advancement::gain_level(&stage.game.world);
    }
    stage
}

#[test]
fn a_level_gives_one_choice_which_takes_no_turn() {
    let mut stage = scene(&row("@"));
    assert_eq!(take(&mut stage, "footing"), Err(Refusal::CannotTrain));
    let mut stage = with_levels(stage, 1);
    let health = stage.view().hero().most_health;
    take(&mut stage, "footing").unwrap();
    let view = stage.view();
    assert_eq!((view.hero().most_health, view.hero().choices, view.turn()), (health + 2, 0, 1));
}

#[test]
fn a_talent_needs_what_it_grows_from_and_rules_out_its_rival_with_all_that_grows_from_that() {
    let mut stage = with_levels(played_by("fighter", "human", &row("@")), 6);
    assert_eq!(take(&mut stage, "whirl"), Err(Refusal::CannotTrain));
    for id in ["heave", "gaff"] {
        take(&mut stage, id).unwrap();
    }
    assert_eq!(take(&mut stage, "whirl"), Err(Refusal::CannotTrain));
    let skills = stage.view().skills();
    let barred = skills[0].rows.iter().filter(|row| matches!(row.access, Access::RuledOut(_)));
    assert_eq!(barred.map(|row| row.name.as_str()).collect::<Vec<_>>(), ["whirl", "second wind"]);
}

#[test]
fn a_branch_belongs_to_its_class_and_its_art_takes_the_fourth_key() {
    let names = |stage: &Scene| {
        stage.view().arts().iter().map(|art| art.def.name.clone()).collect::<Vec<_>>()
    };
    let mut pilot = with_levels(played_by("pilot", "human", &row("@")), 1);
    assert_eq!(take(&mut pilot, "heave"), Err(Refusal::CannotTrain));
    assert_eq!(names(&pilot), ["vent", "overcharge", "mirror", "strip"]);
    assert_eq!(names(pilot.gift("pulse")), ["vent", "overcharge", "mirror", "pulse"]);
}

#[test]
fn training_a_skill_takes_its_ranks_and_then_its_talents() {
    let raws = r#"{ "skills": [{ "id": "melee", "name": "melee", "ranks": [{ "stats": { "defence": 5 } }] }] }"#;
    let mut stage = with_levels(modded_scene(raws, &row("@")), 2);
    assert_eq!(stage.apply(Command::Train(0)).view().hero().armour_class, 5);
    assert_eq!(stage.apply(Command::Train(0)).view().talents()[0].name, "cleave");
}

#[test]
fn ranks_that_a_skill_no_longer_has_come_back_as_choices() {
    let stage = scene(&row("@"));
    let ranks = [("melee".parse().unwrap(), 3), ("stealth".parse().unwrap(), 2)];
    stage.game.world.change(stage.player(), |own: &mut Character| own.skills.extend(ranks));
    let loaded = Game::restore(stage.content(), stage.game.snapshot()).unwrap();
    let again = Game::restore(stage.content(), loaded.snapshot()).unwrap();
    assert_eq!([loaded, again].map(|game| game.view().hero().choices), [5, 5]);
}

#[test]
fn every_class_has_a_free_art_others_that_spend_light_and_a_branch() {
    let content = Content::embedded();
    for class in content.classes.iter() {
        let free = class.arts.iter().filter(|id| content.arts[*id].mana.get() == 0).count();
        assert!(free == 1 && class.arts.len() >= 3, "{}", class.id);
        assert!(content.talents.iter().any(|it| it.class.as_ref() == Some(&class.id)));
    }
}

#[test]
fn a_swing_that_carries_on_passes_over_friends() {
    let mut stage = super::scene::scene("##### #d@r# ##d## #####");
    let [friend, foe] = stage.all("dummy")[..] else { panic!("there are two") };
    stage.befriend(friend).gift("cleave").lull(foe).lull("bilge_rat").set_health("bilge_rat", 1);
    stage.step(crate::base::Direction::East);
    assert!(stage.wounds(friend) == 0 && stage.wounds(foe) > 0);
}
