//! Finds that can make a run: enchantment that moves or deepens, and the choice on depth 2.

use super::scene::{Scene, row, scene};
use crate::base::{Direction, Pos, Seed, Within};
use crate::content::{Beatitude, Content, Slot, Stat};
use crate::game::ops::spawn;
use crate::game::{Command, Game, Options, Refusal, Thing};
use crate::loot::{Item, Letter};
use crate::mapgen::{self, PlacedItem, PrizeGroup};

fn enchanted(stage: &mut Scene, id: &str, points: i32) -> Letter {
    stage.hold(Item { enchantment: Within::clamped(points), ..stage.item(id) })
}

#[test]
fn about_two_thirds_of_an_enchantment_move_and_the_old_item_is_gone_but_for_its_inserts() {
    let mut stage = scene(&row("@"));
    let (old, new, gem) = (
        enchanted(&mut stage, "cutlass", 7),
        enchanted(&mut stage, "rapier", 1),
        stage.give("jet_bead"),
    );
    stage.apply(Command::Socket(old, gem)).apply(Command::Transfer(old, new));
    let labels = stage.labels();
    assert!(
        labels.len() == 2
            && labels[0].starts_with("+6 rapier")
            && labels[1].starts_with("jet bead"),
        "{labels:?}"
    );
}

#[test]
fn nothing_moves_from_what_has_none_or_will_not_come_off_or_to_what_is_no_gear() {
    let mut stage = scene(&row("@"));
    let (plain, good, food) =
        (stage.give("rapier"), enchanted(&mut stage, "cutlass", 3), stage.give("ration"));
    let cursed = Item {
        enchantment: Within::of::<3>(),
        beatitude: Beatitude::Cursed,
        ..stage.item("harpoon")
    };
    let cursed = stage.hold(cursed);
    stage.apply(Command::Equip(cursed));
    assert_eq!(stage.try_to(Command::Transfer(plain, good)), Err(Refusal::NotEnchanted));
    assert_eq!(stage.try_to(Command::Transfer(good, good)), Err(Refusal::WrongItem));
    assert_eq!(stage.try_to(Command::Transfer(good, food)), Err(Refusal::WrongItem));
    assert!(matches!(stage.try_to(Command::Transfer(cursed, plain)), Err(Refusal::Cursed(_))));
}

#[test]
fn enchanting_a_knife_deepens_its_ambush_and_not_its_damage() {
    let figures = |id, points| {
        let mut stage = scene(&row("@"));
        let weapon = enchanted(&mut stage, id, points);
        let you = stage.apply(Command::Equip(weapon)).view().profile();
        (you.stat(Stat::Damage), you.stat(Stat::Ambush))
    };
    assert_eq!(
        [figures("cutlass", 2), figures("gutting_knife", 0), figures("gutting_knife", 2)],
        [(2, 0), (0, 200), (0, 350)]
    );
}

#[test]
fn depth_two_always_offers_one_of_three_different_finds() {
    let content = Content::embedded();
    let level = content.levels.find("depth_02").unwrap();
    for seed in (0..40).map(Seed::from) {
        let plan = mapgen::generate(&content, &seed, level).unwrap();
        let tag = |find: &PlacedItem| content.items[&find.item.id].tag.to_string();
        let keepsake = plan.items.iter().find(|find| tag(find) == "keepsake.attack").unwrap();
        let group = plan.items.iter().filter(|find| find.prize == keepsake.prize);
        let mut tags: Vec<String> = group.map(tag).collect();
        tags.sort();
        assert!(
            tags.len() == 3 && tags[0].starts_with("insert.lens") && tags[2] == "keepsake.guard",
            "{seed}"
        );
    }
}

#[test]
fn a_prize_is_known_where_it_lies_and_stays_known() {
    let mut stage = scene(&row("@"));
    let (item, at) = (stage.unknown("potion_mending", Beatitude::Blessed, &[]), Pos::new(1, 1));
    spawn::find(&stage.game.world, PlacedItem { at, item, prize: Some(PrizeGroup(at)) });
    assert_eq!(stage.wait(1).view().pile(at)[0].label, "blessed potion of mending");
    assert_eq!(stage.apply(Command::PickUp(0)).labels(), ["blessed potion of mending"]);
}

/// An unknown potion is a prize on the next cell to the east.
fn beside_a_prize() -> Scene {
    let mut stage = scene(&row("@."));
    let (item, at) = (stage.unknown("potion_mending", Beatitude::Plain, &[]), Pos::new(2, 1));
    spawn::find(&stage.game.world, PlacedItem { at, item, prize: Some(PrizeGroup(at)) });
    stage.wait(1);
    stage
}

#[test]
fn the_list_of_finds_does_not_tell_what_a_prize_looks_like() {
    let stage = beside_a_prize();
    let view = stage.view();
    let sightings = view.sightings();
    let Thing::Item(prize) = &sightings[0].thing else { panic!("the prize is not listed") };
    assert!(prize.label.contains("potion of mending"), "{}", prize.label);
}

#[test]
fn the_log_does_not_tell_what_a_prize_looks_like() {
    let log = beside_a_prize().step(Direction::East).log();
    assert!(log.contains("potion of mending"), "{log}");
}

#[test]
fn potions_share_a_letter_unless_a_blessing_or_a_curse_is_known() {
    let mut stage = scene(&row("@"));
    stage.give("potion_mending");
    stage.hold(stage.unknown("potion_mending", Beatitude::Blessed, &[]));
    assert_eq!(stage.labels(), ["2 potions of mending"]);
    stage.use_item("scroll_detect_curse");
    assert_eq!(stage.labels(), ["uncursed potion of mending", "blessed potion of mending"]);
}

#[test]
fn a_deep_practice_start_has_talents_and_enchanted_gear_and_is_not_overloaded() {
    let content = Content::embedded();
    for class in content.classes.iter() {
        for seed in 1..=3 {
            let options = Options {
                class: Some(class.id.to_string()),
                depth: Some(12),
                ..Options::new(Seed::from(seed))
            };
            let game = Game::new(content.clone(), &options).unwrap();
            let (view, pack) = (game.view(), game.view().pack());
            let points: i32 = pack.iter().map(|(_, item)| view.transferable(item)).sum();
            let is_armed = pack.iter().any(|(_, item)| item.worn == Some(Slot::Weapon));
            assert!(
                view.hero().overload.is_none() && view.talents().len() >= 12,
                "{} {seed}",
                class.id
            );
            assert!(points >= 2 && is_armed, "{} {seed}", class.id);
        }
    }
}
