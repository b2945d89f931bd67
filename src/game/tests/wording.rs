//! What the log and the cards say, and what they keep quiet about.

use super::scene::{IDLE, You, modded_scene, row, scene, starring};
use crate::base::Direction::{East, West};
use crate::base::Pos;
use crate::content::Beatitude;
use crate::game::Command;

#[test]
fn healing_that_comes_every_turn_is_not_told() {
    let mut stage = scene(&row("@."));
    stage.set_health(You, 10).puff("balm", 200, 1, 1).wait(5);
    assert!(stage.wounds(You) < 85 && !stage.log().contains("heal"), "{}", stage.log());
    assert!(stage.use_item("potion_mending").log().contains("You heal"));
}

#[test]
fn nobody_makes_a_remark_twice() {
    let mut stage = starring("chandler", &row("@X"));
    stage.set_all(IDLE);
    for _ in 0..20 {
        let way = if stage.pos(You) == [1, 1] { East } else { West };
        stage.step(way);
    }
    let remarks = stage.content().creatures.find("chandler").unwrap().chatter.len();
    assert_eq!(stage.log().matches(" says, ").count(), remarks);
}

#[test]
fn gear_that_flings_its_wearer_is_named() {
    let mut stage = scene("###### #@r..# #....# ######");
    let ring = stage.hold(stage.unknown("owl_ring", Beatitude::Cursed, &[]));
    stage.apply(Command::Equip(ring));
    for _ in 0..2_000 {
        if !stage.log().contains("flung elsewhere") {
            stage.set_health(You, 100).wait(1);
        }
    }
    assert!(stage.log().contains("ring stirs. You are flung elsewhere."), "{}", stage.log());
}

#[test]
fn the_range_that_is_shown_is_the_one_at_which_a_hunter_keeps_track() {
    let mut stage = scene(&row("@.d"));
    stage.apply(Command::Shutter);
    assert_eq!(stage.view().exposure(), ("tracked", 2));
    assert_eq!(stage.lull("dummy").view().exposure(), ("seen", 1));
}

#[test]
fn no_count_of_one_is_plural() {
    let mut stage = scene(&row("@."));
    let facts = stage.apply(Command::Shutter).view().hero_facts();
    let seen_at = facts.iter().find(|fact| fact.label == "Seen at").unwrap();
    assert!(seen_at.value.starts_with("1 cell in"), "{}", seen_at.value);
}

/// The card of a creature that has this one ability.
fn card_with(ability: &str) -> String {
    let raws = r##"{
      "spells": [{ "id": "echo", "name": "echo", "description": "", "mana": 1, "power": {
        "effects": [{ "if": { "when": [{ "owner": "lit" }], "then": [{ "learn": "echo" }] } }]
      } }],
      "creatures": [{
        "id": "tutor", "name": "tutor", "description": "", "glyph": "Z", "colour": "#ffffff",
        "level": 1, "health": 10, "abilities": [ABILITY]
      }]
    }"##;
    let stage = modded_scene(&raws.replace("ABILITY", ability), &row("@Z"));
    let view = stage.view();
    view.creature_facts(&view.creatures()[0]).into_iter().map(|fact| fact.value + "\n").collect()
}

#[test]
fn a_spell_that_teaches_itself_inside_an_if_can_be_described() {
    let card = card_with(
        r#"{ "verb": "lecture", "cooldown": 1, "power": { "effects": [{ "learn": "echo" }] } }"#,
    );
    assert!(card.contains("teaches echo (1 mana)"), "{card}");
}

#[test]
fn a_card_tells_of_the_warning_of_an_ability_that_waits_for_wounds() {
    let card = card_with(
        r#"{ "verb": "mend", "cooldown": 1, "below": 50, "warning": "pause",
             "power": { "effects": [{ "heal": 3 }] } }"#,
    );
    assert!(card.contains("at 50% health or less, with a turn's warning"), "{card}");
}

#[test]
fn a_card_tells_what_an_ability_then_does_to_its_user() {
    let card = card_with(
        r#"{ "verb": "mend", "cooldown": 1, "power": { "effects": [{ "heal": 3 }] }, "then": ["vanish"] }"#,
    );
    assert!(card.contains("Then, to itself: vanishes"), "{card}");
}

#[test]
fn a_spell_that_is_stopped_on_its_way_says_so() {
    let cast_over = |terrain: &str| {
        let mut stage = starring("anvil_crab", &row("@..X"));
        stage.build(terrain, Pos::new(2, 1)).teach("spark").cast("spark", 4, 1).log()
    };
    assert!(!cast_over("shallows").contains("fail to reach"));
    assert!(cast_over("glass").contains("You fail to reach the anvil crab."));
}

#[test]
fn harm_of_one_kind_that_comes_at_once_is_told_as_one_total() {
    let mut stage = starring("stevedore", &row("@..X"));
    let harm = |dice, kind| format!(r#"{{ "damage": {{ "dice": {dice}, "type": "{kind}" }} }}"#);
    let all = [harm(2, "magic"), harm(4, "cold"), harm(3, "magic")].join(", ");
    let log = stage.befall(&format!("[{all}]"), 4, 1).log();
    assert!(
        log.contains("The stevedore is blasted (5). The stevedore is frostbitten (4)."),
        "{log}"
    );
    assert_eq!(log.matches("blasted").count(), 1);
}
