//! Finds, for each talent in the raws, a scene whose outcome it changes.
//!
//! The same commands are played with the talent and with a blank one, in one seeded brawl after
//! another. The blank keeps the talent's numbers and its rolls of chance, and loses only its rules.

use std::sync::Arc;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::scene::{IDLE, PROPS, Scene, You};
use crate::base::{Direction, Pos, Seed, Stream};
use crate::content::Content;
use crate::game::Command;
use crate::game::ops::WorldWrite;
use crate::game::state::{Character, Health, Mana, Mind, Streams, WorldRead};

const MOST_BRAWLS: u64 = 300;

const YARD: &str = r#"
    |||||||||||
    |*..%%..;;|
    |.x.%%.y.;|
    |..y@x....|
    |.z.y..x.*|
    |;;...~.z.|
    |||||||||||"#;

/// A stayer, a weakling and a machine.
const BOXERS: &str = r##"{ "creatures": [
    { "id": "stayer", "name": "stayer", "description": "", "glyph": "x", "colour": "#ffffff", "level": 0, "health": 40,
      "grants": { "traits": ["beast"] }, "attacks": [{ "verb": "box", "dice": 2 }] },
    { "id": "weakling", "name": "weakling", "description": "", "glyph": "y", "colour": "#ffffff", "level": 0, "health": 6,
      "grants": { "light": { "colour": "#ffffff", "radius": 0, "power": 38 } }, "attacks": [{ "verb": "tap", "dice": 1 }] },
    { "id": "machine", "name": "machine", "description": "", "glyph": "z", "colour": "#ffffff", "level": 0, "health": 40,
      "grants": { "traits": ["machine"], "triggers": [{ "on": "hit", "effects": [{ "status": { "id": "poisoned", "turns": 5 } }] }] },
      "attacks": [{ "verb": "prod", "dice": 1 }] }
] }"##;

fn blank_of(talent: &Value) -> Value {
    let mut blank = talent.clone();
    blank["id"] = json!(format!("blank_{}", talent["id"].as_str().unwrap()));
    blank.as_object_mut().unwrap().remove("art");
    if let Some(grants) = blank.get_mut("grants").and_then(Value::as_object_mut) {
        grants.remove("traits");
        for trigger in
            grants.get_mut("triggers").and_then(Value::as_array_mut).into_iter().flatten()
        {
            trigger["effects"] = json!([]);
        }
    }
    blank
}

fn any_command(stage: &Scene, stream: &mut Stream) -> Command {
    let (world, here) = (&stage.game.world, Pos::from(stage.pos(You)));
    let mut foes: Vec<Pos> = world.all_with::<Mind>().into_iter().map(|it| world.pos(it)).collect();
    foes.sort_by_key(|foe| foe.steps_to(here));
    foes.truncate(if stream.percent(50) { 1 } else { 9 });
    let (foe, way) = (stream.pick(&foes).copied().unwrap_or(here), stream.one_of(Direction::ALL));
    let toward = Command::Move(here.direction_to(foe).unwrap_or(way));
    let (spell, art) = (stream.between(0, 2) as usize, stream.between(0, 3) as usize);
    stream.one_of([
        toward,
        toward,
        toward,
        Command::Move(way),
        Command::Wait,
        Command::Shutter,
        Command::Fire(foe),
        Command::Fire(foe),
        Command::Cast(spell, Some(foe)),
        Command::Cast(spell, Some(foe)),
        Command::Art(art, Some(foe)),
        Command::Art(3, Some(foe)),
        Command::Art(0, Some(here + way)),
        Command::Drink(stage.view().drinkable().unwrap_or(here)),
    ])
}

/// Everyone's health and place at the end, and how many commands were refused on the way.
fn brawl(content: &Arc<Content>, talent: &str, seed: u64) -> String {
    let def = content.talents.find(talent).unwrap();
    let class = def.class.as_ref().map_or("fighter", |class| class.as_str());
    let mut stage = Scene::staged(content, (class, "human"), &[], YARD);
    let spells = ["spark", "lance", "kindle"].map(|id| id.parse().unwrap());
    stage.game.world.change(stage.player(), |own: &mut Character| own.spells = spells.into());
    stage.gift(talent).fill_mana().set_health(You, if seed % 4 < 2 { 100 } else { 45 });
    let mut setting = Seed::from(seed).stream("setting");
    if setting.percent(30) {
        let spent = content.arts.iter().map(|art| (art.id.clone(), 999));
        stage.game.world.change(stage.player(), |own: &mut Character| own.ready_on.extend(spent));
    }
    if setting.percent(40) {
        stage.arm(if setting.percent(50) { "ray_gun" } else { "driftwood_bow" });
        for _ in 0..20 {
            stage.give("cell");
            stage.give("arrow");
        }
    }
    let is_dark = setting.percent(35);
    if is_dark {
        // The rogue's talents need the dark, which the yard's braziers leave little of.
        stage
            .build("delve_floor", Pos::new(1, 1))
            .build("delve_floor", Pos::new(9, 4))
            .apply(Command::Shutter);
    }
    let is_unwatched = setting.percent(50);
    let (mut script, mut refused) = (Seed::from(seed).stream("script"), 0);
    for turn in 0..40 {
        // A roll that one side made and the other did not must not decide the rest.
        *stage.game.world.streams() = Streams::new(&Seed::from(seed * 100 + turn));
        if is_unwatched && turn % 4 == 0 {
            stage.set_all(IDLE);
        }
        let command = any_command(&stage, &mut script);
        if command != Command::Shutter || !is_dark {
            refused += u32::from(stage.try_to(command).is_err());
        }
    }
    let world = &stage.game.world;
    let state = |it| (world.pos(it), world.get::<Health>(it).unwrap().now);
    let everyone: Vec<_> = world.all_with::<Health>().into_iter().map(state).collect();
    format!("{everyone:?} {refused} {}", world.get::<Mana>(stage.player()).unwrap().now)
}

/// The ids of the talents that changed nothing.
fn idle(talents: &[Value]) -> Vec<&str> {
    let both: Vec<Value> = talents.iter().flat_map(|it| [it.clone(), blank_of(it)]).collect();
    let content = Content::with_json(&[PROPS, BOXERS, &json!({ "talents": both }).to_string()]);
    let is_idle = |id: &&str| {
        let blank = format!("blank_{id}");
        (0..MOST_BRAWLS).all(|seed| brawl(&content, id, seed) == brawl(&content, &blank, seed))
    };
    talents.par_iter().map(|talent| talent["id"].as_str().unwrap()).filter(is_idle).collect()
}

#[test]
fn each_talent_has_a_scene_in_which_it_changes_the_outcome() {
    let mut text = include_str!("../../../raws/talents.json").to_owned();
    json_strip_comments::strip(&mut text).unwrap();
    let raws: Value = serde_json::from_str(&text).unwrap();
    let talents = raws["talents"].as_array().unwrap();
    assert!(talents.len() >= 90);
    assert_eq!(idle(talents), [""; 0]);
}

#[test]
fn a_talent_that_is_only_a_number_or_only_a_word_is_caught() {
    let dud = |id, grants| json!({ "id": id, "name": id, "description": "", "skill": "melee", "grants": grants });
    let status = json!({ "on": "step", "at": "owner", "effects": [{ "status": { "id": "sipped", "turns": 3 } }] });
    let duds = [
        dud("number", json!({ "stats": { "damage": 3 } })),
        dud("word", json!({ "triggers": [status] })),
    ];
    assert_eq!(idle(&duds), ["number", "word"]);
}
