//! The dark as cover, as a hiding place, and as the place to strike from.

use super::scene::{ASLEEP, IDLE, Scene, You, modded_scene, row, scene, starring};
use crate::base::{Direction::*, Pos};
use crate::game::Command;
use crate::game::state::Intent;

/// A boxer that never moves, and lands 19 blows of 20 in an even fight.
fn boxer(grants: &str) -> String {
    format!(
        r##"{{ "creatures": [{{ "id": "boxer", "name": "boxer", "description": "", "glyph": "X", "colour": "#ffffff", "level": 0,
        "health": 9999, "attacks": [{{ "verb": "jab", "dice": 0 }}], "grants": {{ {grants} }} }}] }}"##
    )
}

const SHINING: &str = r##""light": { "colour": "#ffffff", "radius": 0, "power": 38 }"##;

/// How many of its 80 attacks the dark turned aside.
fn astray(stage: &mut Scene) -> usize {
    let is_astray = |stage: &mut Scene| {
        let view = stage.set_health(You, 100).wait(1).view();
        view.messages().any(|it| view.is_fresh(it) && it.text.ends_with("you in the dark."))
    };
    (0..80).filter(|_| is_astray(stage)).count()
}

#[test]
fn most_attacks_of_the_lit_on_the_unlit_go_astray_and_an_even_fight_has_none() {
    let mut stage = modded_scene(&boxer(SHINING), &row("@X"));
    assert_eq!(astray(&mut stage), 0, "both are lit");
    assert!((55..=73).contains(&astray(stage.apply(Command::Shutter))));
    assert_eq!(
        astray(modded_scene(&boxer(""), &row("@X")).apply(Command::Shutter)),
        0,
        "neither is lit"
    );
}

#[test]
fn the_dark_is_no_cover_from_ears_or_a_mind() {
    for sense in [r#""traits": ["hears"]"#, r#""stats": { "telepathy": 3 }"#] {
        let mut stage = modded_scene(&boxer(&format!("{SHINING}, {sense}")), &row("@X"));
        assert_eq!(astray(stage.apply(Command::Shutter)), 0, "{sense}");
    }
}

#[test]
fn the_player_too_misses_what_stands_in_the_dark_and_the_card_says_so() {
    let mut stage = scene(&row("@d"));
    stage.apply(Command::Shutter).afflict(You, "limned");
    let view = stage.view();
    let facts = view.creature_facts(&view.creatures()[0]);
    assert!(
        facts.iter().any(|fact| fact.value.starts_with("5% (50% but for the dark)")),
        "{facts:?}"
    );
    drop(view);
    for _ in 0..10 {
        stage.step(East);
    }
    assert!(stage.log().contains("You miss the dummy in the dark."));
}

#[test]
fn a_spell_lights_its_caster_for_one_turn() {
    let mut stage = scene(&row("@...d"));
    assert!(!stage.apply(Command::Shutter).view().hero().is_lit);
    assert!(stage.cast("spark", 5, 1).view().hero().is_lit);
    assert!(!stage.wait(1).view().hero().is_lit);
}

#[test]
fn an_ambush_from_the_dark_does_more_than_one_from_the_light() {
    let wounds = |is_shut| {
        let mut stage = scene(&row("@d"));
        if is_shut {
            stage.apply(Command::Shutter);
        }
        for _ in 0..20 {
            stage.set_all(ASLEEP).step(East);
        }
        stage.wounds("dummy")
    };
    assert!(wounds(true) > 2 * wounds(false));
}

#[test]
fn the_dark_adds_nothing_to_a_blow_on_a_foe_that_is_only_cornered() {
    let wounds = |is_shut| {
        let mut stage = scene(&row("@d"));
        stage.gift("wall_work");
        if is_shut {
            stage.apply(Command::Shutter);
        }
        for _ in 0..30 {
            stage.step(East);
        }
        assert!(!stage.log().contains("miss"));
        stage.wounds("dummy")
    };
    assert!(2 * wounds(true) < 3 * wounds(false));
}

#[test]
fn what_is_hurt_from_the_dark_leaves_the_light_or_with_hands_puts_it_out() {
    let drawing = "######### #.......# #..@X...# #.......# #########";
    for (grants, snuffs) in [("", false), (r#""traits": ["opens_doors"]"#, true)] {
        let mut stage = modded_scene(&boxer(grants), drawing);
        stage.apply(Command::Shutter).put_lamp(Pos::new(5, 2));
        while !stage.log().contains("You punch") {
            stage.apply(Command::Attack(East));
        }
        assert_eq!(stage.log().contains("Your lamp is put out"), snuffs);
        assert_eq!(stage.pos("boxer") == [4, 2], snuffs);
        assert!(!stage.view().is_lit(stage.pos("boxer").into()));
    }
}

#[test]
fn no_stealth_hides_an_open_lamp() {
    let mut stage = scene(&row("@.."));
    assert_eq!(stage.afflict(You, "veiled").view().exposure(), ("seen", 10));
    assert_eq!(stage.apply(Command::Shutter).view().exposure(), ("seen", 1));
}

#[test]
fn the_watched_cells_are_those_where_you_would_be_noticed() {
    let mut stage = starring("wrecker", &row("@.........X"));
    stage.apply(Command::Shutter).build("glow_pool", Pos::new(5, 1));
    stage.afflict(You, "food_wide_eyed").set_all(IDLE);
    let watched = stage.view().watched();
    assert!(watched.contains(&Pos::new(5, 1)) && !watched.contains(&Pos::new(1, 1)), "{watched:?}");
    let in_view: Vec<Pos> =
        (1..=9).map(|x| Pos::new(x, 1)).filter(|&at| stage.view().sees(at)).collect();
    for at in in_view {
        let wrecker = stage.carry(You, at).view().creatures()[0].may_notice;
        assert_eq!(wrecker, watched.contains(&at), "{at:?}");
    }
}

#[test]
fn smoke_works_at_once_on_a_foe_that_is_beside_you() {
    let mut stage = starring("delver_pikeman", "####### #.....# #.@X..# #.....# #######");
    stage.aim("smoke_pot", 3, 2).wait(3);
    assert!(!stage.is_hunted_by("delver_pikeman") && stage.wounds(You) == 0, "{}", stage.log());
}

#[test]
fn metal_blocks_a_mind_and_rock_does_not() {
    for (wall, sensed) in [('#', 1), ('|', 0)] {
        let mut stage = scene(&row(&format!("@.{wall}.r")));
        assert_eq!(stage.afflict(You, "open_minded").view().creatures().len(), sensed);
    }
}

#[test]
fn a_lull_is_sometimes_resisted() {
    let mut stage = starring("delver_ram", &row("@..X"));
    let at = stage.pos("delver_ram");
    let mut outcomes = Vec::new();
    for _ in 0..20 {
        stage.set_health(You, 100).carry("delver_ram", at.into()).carry(You, Pos::new(1, 1));
        let view = stage.cast("lull", at[0], at[1]).view();
        outcomes.push(view.messages().any(|it| view.is_fresh(it) && it.text.contains("resists")));
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn whoever_runs_dark_is_lit_by_neither_spell_nor_gun_however_often_it_is_fired() {
    let mut stage = scene(&row("@...d"));
    stage.arm("ray_gun").apply(Command::Shutter).afflict(You, "baffled");
    assert!(!stage.cast("spark", 5, 1).view().hero().is_lit);
    for _ in 0..4 {
        stage.give("cell");
        assert!(!stage.apply(Command::Fire(Pos::new(5, 1))).view().hero().is_lit);
    }
}

/// Whether the second of two rats has turned on the player, who has shot the first from the dark.
fn is_alarm_raised(is_victim_lit: bool, witness: Intent) -> bool {
    let mut stage = scene("######### #@......# #.......# #########");
    stage.arm("driftwood_bow").apply(Command::Shutter);
    stage.add("bilge_rat", 5, 1).add("bilge_rat", 7, 2).set_all(witness);
    let [victim, other] = stage.all("bilge_rat")[..] else { panic!("there are two rats") };
    if is_victim_lit {
        stage.afflict(victim, "limned");
    }
    stage.set_health(victim, 1).apply(Command::Fire(Pos::new(5, 1)));
    assert_eq!(stage.all("bilge_rat"), [other]);
    stage.intent("bilge_rat").is_engaged()
}

#[test]
fn a_death_in_the_light_is_seen_by_friends_who_are_awake_and_one_in_the_dark_is_not() {
    assert!(is_alarm_raised(true, IDLE));
    assert!(!is_alarm_raised(false, IDLE));
    assert!(!is_alarm_raised(true, ASLEEP));
}

#[test]
fn stealth_does_nothing_for_whoever_is_lit() {
    let seen_at = |statuses: &[&str]| {
        let mut stage = scene(&row("@.."));
        for status in statuses {
            stage.afflict(You, status);
        }
        stage.apply(Command::Shutter).view().hero().notice_range
    };
    assert!(seen_at(&["limned"]) > seen_at(&[]));
    assert_eq!(seen_at(&["limned", "veiled"]), seen_at(&["limned"]));
}

/// The end of the card's line on hitting the first creature in view.
fn ambush_on_card(stage: &Scene) -> String {
    let view = stage.view();
    let facts = view.creature_facts(&view.creatures()[0]);
    let odds = &facts.iter().find(|fact| fact.label == "You hit").unwrap().value;
    odds[odds.find("(now sure").unwrap()..].into()
}

#[test]
fn the_card_gives_the_same_ambush_from_the_dark_whether_or_not_you_are_in_it() {
    let mut stage = modded_scene(&boxer(SHINING), &row("@...X"));
    stage.wear("gutting_knife").set_all(ASLEEP);
    assert_eq!(ambush_on_card(&stage), "(now sure, at 125% damage; 500% from the dark)");
    assert_eq!(ambush_on_card(stage.apply(Command::Shutter)), "(now sure, at 500% damage)");
}

#[test]
fn the_card_promises_no_blow_from_the_dark_on_a_foe_that_lights_all_round_it() {
    let glowing = r##""light": { "colour": "#ffffff", "radius": 2, "power": 110 }"##;
    let mut stage = modded_scene(&boxer(glowing), &row("@....X"));
    stage.apply(Command::Shutter).set_all(ASLEEP);
    assert!(!stage.view().is_lit(Pos::new(1, 1)));
    assert_eq!(ambush_on_card(&stage), "(now sure, at 125% damage; 300% from the dark)");
}
