//! Walks the raws, and shows each modifier of each item, affix and status changing a running game.
//!
//! Each is put alone on a ring. The same commands are played with that ring and with a blank one,
//! through a few scenes, until something in the world comes out differently.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::scene::{ASLEEP, IDLE, PROPS, Scene, You};
use crate::base::Direction::*;
use crate::base::Pos;
use crate::content::Content;
use crate::game::Command::{self, *};
use crate::game::ops::WorldWrite;
use crate::game::state::Lights;
use crate::game::state::WorldRead;
use crate::game::state::{Character, FloorItem, Health, Mana, Mind, Nutrition, Position, Statuses};
use crate::loot::Inventory;

/// These, and triggers on death, act only on creatures, and have scenes of their own.
const CREATURE_TRAITS: [&str; 5] = ["afraid", "berserk", "erratic", "foiled", "seeks_light"];

const EXTRAS: &str = r##"{
  "creatures": [
    { "id": "a_boxer", "name": "boxer", "description": "", "glyph": "x", "colour": "#ffffff", "level": 0, "health": 400,
      "grants": { "stats": { "speed": -4 }, "traits": ["beast"], "light": { "colour": "#ffffff", "radius": 0, "power": 1 } }, "attacks": [{ "verb": "box", "dice": 2 }] },
    { "id": "a_weakling", "name": "weakling", "description": "", "glyph": "y", "colour": "#ffffff", "level": 0, "health": 1, "attacks": [{ "verb": "tap", "dice": 1 }] },
    { "id": "a_lookout", "name": "lookout", "description": "", "glyph": "Q", "colour": "#ffffff", "level": 0, "health": 400,
      "grants": { "stats": { "sight": 9 }, "traits": ["rooted"] } },
    { "id": "a_shover", "name": "shover", "description": "", "glyph": "z", "colour": "#ffffff", "level": 0, "health": 400,
      "grants": { "triggers": [{ "on": "hit", "effects": [{ "push": 1 }] }] }, "attacks": [{ "verb": "shove", "dice": 1 }] }
  ],
  "items": [
    { "id": "odd_charm", "name": "charm", "type": "x", "equip": { "slot": "neck", "grants": { "stats":
      { "strength": 1, "dexterity": 1, "constitution": 1, "intelligence": 1, "wisdom": 1, "charisma": 1 } } } },
    { "id": "club", "name": "club", "type": "x", "equip": { "slot": "weapon", "attack": { "verb": "club", "dice": 20 } } },
    { "id": "rock", "name": "rock", "type": "x", "weight": 10, "value": 100, "stack": { "limit": 999 } },
    { "id": "jinx", "name": "jinx", "type": "x", "use": { "verb": "apply", "power": { "effects": [
      { "damage": { "dice": 20 } }, { "damage": { "dice": 20, "type": "magic" } }, { "damage": { "dice": 20, "type": "fire" } },
      { "damage": { "dice": 20, "type": "cold" } }, { "damage": { "dice": 20, "type": "poison" } }, { "damage": { "dice": 20, "type": "shock" } },
      { "status": { "id": "afraid", "turns": 100 } }, { "status": { "id": "dazzled", "turns": 100 } } ] } } }
  ],
  "drop_tables": [
    { "id": "chest", "picks": 150, "entries": [{ "item": "cutlass" }] },
    { "id": "trader_stock", "entries": [{ "item": "rock" }] }
  ]
}"##;

/// Every single stat, trait, resistance, trigger and light under `value`, as the fields of an affix.
fn gather(value: &Value, owner: &str, found: &mut BTreeMap<String, (Value, String)>) {
    let mut note = |piece: Value| _ = found.insert(piece.to_string(), (piece, owner.into()));
    for (key, amount) in ["stats", "resists"].iter().flat_map(|&key| {
        value[key].as_object().into_iter().flatten().map(move |entry| (key, entry))
    }) {
        note(json!({ key: { amount.0: amount.1 } }));
    }
    let traits = value["traits"].as_array().into_iter().flatten();
    for name in traits {
        if !CREATURE_TRAITS.contains(&name.as_str().unwrap()) {
            note(json!({ "traits": [name] }));
        }
    }
    for trigger in value["triggers"]
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.get("trigger"))
        .filter(|t| t["on"] != "death")
    {
        note(
            json!({ "triggers": [{ "on": trigger["on"], "at": trigger.get("at").unwrap_or(&json!("other")), "effects": trigger["effects"] }] }),
        );
    }
    if let Some(stat) = value["stat"].as_str() {
        for end in value["range"].as_array().unwrap() {
            note(json!({ "stats": { stat: end } }));
        }
    }
    if let Some(light) = value.get("light") {
        note(json!({ "light": light }));
    }
    let inner = value
        .as_object()
        .into_iter()
        .flat_map(|object| object.values())
        .chain(value.as_array().into_iter().flatten());
    for inner in inner {
        let owner = match inner["id"].as_str() {
            Some(id) if inner.get("name").is_some() => id,
            _ => owner,
        };
        gather(inner, owner, found);
    }
}

fn modifiers() -> Vec<(Value, String)> {
    let mut found = BTreeMap::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/raws")).unwrap() {
        let mut text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        json_strip_comments::strip(&mut text).unwrap();
        let raws: Value = serde_json::from_str(&text).unwrap();
        for kind in
            ["items", "affixes", "item_types", "statuses", "skills", "classes", "ancestries"]
        {
            gather(&raws[kind], "", &mut found);
        }
    }
    found.into_values().collect()
}

/// All that has come of the commands so far, and nothing of the ring itself.
fn state(game: &Scene) -> String {
    let world = &game.game.world;
    let creature = |e| {
        format!(
            "{:?}",
            (
                world.get::<Position>(e),
                world.get::<Health>(e),
                world.get::<Statuses>(e),
                world.get::<Mind>(e)
            )
        )
    };
    let creatures: Vec<String> = world.all_with::<Health>().into_iter().map(creature).collect();
    let floor: Vec<_> = world
        .all_with::<FloorItem>()
        .into_iter()
        .map(|e| world.read(e, |floor_item: &FloorItem| floor_item.stack.top().quality))
        .collect();
    let pack: Inventory = world.get(game.player()).unwrap();
    let carried: Vec<_> = pack
        .iter()
        .skip(1)
        .map(|held| (held.item().beatitude, held.item().enchantment, held.item().known))
        .collect();
    let light = world.fetch::<Lights>().at(world.pos(game.player()));
    let (food, coins) = (world.get::<Nutrition>(game.player()), pack.coins());
    let view = game.view();
    let seen = (
        view.turn(),
        game.sight(view.position().y),
        view.piles().count(),
        world.level().terrain_fingerprint(),
        view.creatures().len(),
        world.get::<Mana>(game.player()),
        world.read(game.player(), |own: &Character| own.ready_on.len()),
    );
    format!("{creatures:?} {floor:?} {carried:?} {light:?} {food:?} {coins} {seen:?}")
}

type Trial = (&'static str, fn(&mut Scene) -> Vec<Command>);

const BRAWL: &str = "###########
                     #.........#
                     #.........#
                     #....x....#
                     #....@xx..#
                     #.....x...#
                     #.........#
                     ###########";
const HALL: &str = "################################
                    #@.....................x.......#
                    ################################";

const TRIALS: [Trial; 27] = [
    ("####  #@d#  ####", |game| {
        game.apply(Shutter).set_all(ASLEEP);
        vec![Move(East)]
    }),
    (
        "######################## #@QQQQQQQQQQQQQQQQQQQQQ# #;###################### ########################",
        |game| {
            game.build("banked_brazier", Pos::new(1, 2)).apply(Shutter).set_all(IDLE);
            vec![Wait; 12]
        },
    ),
    ("########## #.y@.....# ##########", |game| {
        game.apply(Shutter).set_all(ASLEEP).add("dummy", 7, 1);
        vec![Move(West)]
    }),
    ("########## #d..y@..*# ##########", |game| {
        game.apply(Shutter);
        vec![Move(West); 4]
    }),
    ("########### #x.@....x.# ###########", |game| {
        game.teach("spark").apply(Shutter);
        vec![Cast(0, Some(Pos::new(8, 1))); 6]
    }),
    ("|||||| |@.d.| ||||||", |game| {
        for _ in 0..8 {
            game.give("cell");
        }
        game.arm("ray_gun");
        vec![Fire(Pos::new(3, 1)); 8]
    }),
    (BRAWL, |game| {
        game.teach("spark");
        vec![Cast(0, Some(Pos::new(6, 4))); 6]
    }),
    ("#### #@%# ####", |game| {
        game.set_health(You, 1_000);
        vec![Move(East), Wait, Wait]
    }),
    ("|||||||||| |*@.d.d..| |.dd.....| ||||||||||", |game| {
        game.arm("ray_gun").teach("spark").give("cell");
        let (far, near) = (Pos::new(4, 1), Pos::new(2, 2));
        let spells = [Cast(0, Some(far)), Cast(0, Some(near)), Shutter, Shutter];
        [&[Fire(far), Fire(far), Kick(South), Drink(Pos::new(1, 1))][..], &spells].concat()
    }),
    ("####### #.....# #.@d..# #.....# #######", |game| {
        game.afflict(You, "searing").arm("driftwood_bow").teach("squall");
        let squall = Cast(0, Some(Pos::new(3, 2)));
        vec![Fire(Pos::new(3, 2)), squall, Wait, Move(East)]
    }),
    ("####  #@*#  ####", |_| vec![Drink(Pos::new(2, 1))]),
    (
        "############################### #d.dd........@..........dd....# #############*################# ###############################",
        |game| {
            game.apply(Shutter).add("dummy", 22, 1).add("dummy", 19, 1).set_all(IDLE);
            vec![Wait; 12]
        },
    ),
    ("######################## #d.........@..........d# ########################", |game| {
        game.set_all(IDLE);
        vec![Wait; 12]
    }),
    ("########### #d#...@d#d# ###########", |game| {
        game.set_all(ASLEEP);
        vec![Move(East), Wait]
    }),
    ("######## #@....T# ########", |_| vec![Wait; 2]),
    ("###### #@..d# ######", |game| {
        game.arm("driftwood_bow");
        for _ in 0..90 {
            game.give("arrow");
        }
        vec![Fire(Pos::new(4, 1)); 90]
    }),
    (BRAWL, |game| {
        game.use_item("jinx");
        let round = [Move(East), Move(East), Wait, Move(North), Move(SouthEast)];
        [&round.repeat(8)[..], &[Shutter], &round.repeat(4)].concat()
    }),
    (BRAWL, |game| {
        game.use_item("jinx");
        game.set_health(You, 600).set_all(ASLEEP);
        [vec![Move(East), Move(North), Move(West), Move(East)], vec![Wait; 12]].concat()
    }),
    ("#########  #..yx...#  #..@yx..#  #...x...#  #########", |game| {
        game.use_item("jinx").set_all(ASLEEP);
        game.game.world.put(game.player(), Mana::default());
        vec![Move(East), Move(North), Wait]
    }),
    ("#######  #d@.d.#  #######", |_| vec![Move(West), Move(West), Move(East), Move(East)]),
    ("#########  #z@..^..#  #########", |_| [vec![Wait; 6], vec![Move(East); 4]].concat()),
    ("####  #@d#  ####", |_| vec![Move(East); 70]),
    ("###  #@#  ###", |game| vec![Shutter, Use(game.give("jinx"), None)]),
    ("#####  #S@S#  #####", |_| [vec![Shutter], vec![Move(East); 6]].concat()),
    (HALL, |game| {
        game.set_health(You, 1_500).set_all(ASLEEP);
        [vec![Shutter, Wait, Shutter], vec![Move(East); 24]].concat()
    }),
    (HALL, |game| {
        game.set_all(ASLEEP)
            .place("sea_chest", Pos::new(2, 1))
            .place("traders_stall", Pos::new(3, 1))
            .earn(500)
            .lay("rock", Pos::new(30, 1));
        vec![Move(East), Move(East), Buy('a'.try_into().unwrap(), 1)]
    }),
    ("###  #@#  ###", |game| {
        for _ in 0..90 {
            game.lay("rock", Pos::new(1, 1));
        }
        let rocks = game
            .apply(PickUp(0))
            .view()
            .pack()
            .into_iter()
            .find(|(_, item)| item.count > 1)
            .unwrap()
            .0;
        vec![Drop(rocks, 1); 80]
    }),
];

/// `statuses` are those that the ring would end.
fn play(
    content: &Arc<Content>,
    ring: &str,
    statuses: &[&str],
    (drawing, script): Trial,
    is_odd: bool,
) -> Vec<String> {
    let mut game = Scene::new(content, drawing);
    let letters = [ring, "club", "odd_charm"].map(|id| game.give(id));
    game.game.world.put(game.player(), Health::full(2_000));
    let worn = &letters[..2 + usize::from(is_odd)];
    game.game.world.change(game.player(), |pack: &mut Inventory| {
        for &letter in worn {
            pack.wear(letter, content);
        }
    });
    let used = ("shove".parse().unwrap(), 9_999);
    game.game.world.change(game.player(), |own: &mut Character| own.ready_on.extend([used]));
    for status in statuses {
        game.afflict(You, status);
    }
    let commands = script(&mut game);
    let mut states = Vec::new();
    for command in commands {
        _ = game.try_to(command);
        states.push(state(&game));
    }
    states
}

/// The owners of the modifiers that change nothing.
fn idle(modifiers: &[(Value, String)]) -> Vec<String> {
    let ring = |id: String, grants: Value| json!({ "id": id, "name": "ring", "type": "x", "equip": { "slot": "ring", "grants": grants } });
    let rings = modifiers.iter().enumerate().flat_map(|(n, (grants, _))| {
        // A trigger draws on chance whatever it does, so the blank ring has it too, with no effects.
        let mut blank = json!({ "triggers": grants.get("triggers").unwrap_or(&json!([])) });
        for trigger in blank["triggers"].as_array_mut().unwrap() {
            trigger["effects"] = json!([]);
        }
        [ring(format!("ring_{n}"), grants.clone()), ring(format!("blank_{n}"), blank)]
    });
    let content = Content::with_json(&[
        PROPS,
        EXTRAS,
        &json!({ "items": rings.collect::<Vec<_>>() }).to_string(),
    ]);
    let matters = |n: usize| {
        let effects = modifiers[n].0["triggers"][0]["effects"].as_array().into_iter().flatten();
        let ended: Vec<&str> = effects.filter_map(|effect| effect["end"].as_str()).collect();
        let differs = |trial, is_odd| {
            play(&content, &format!("ring_{n}"), &ended, trial, is_odd)
                != play(&content, &format!("blank_{n}"), &ended, trial, is_odd)
        };
        TRIALS.into_iter().any(|trial| differs(trial, false) || differs(trial, true))
    };
    modifiers
        .iter()
        .enumerate()
        .filter(|&(n, _)| !matters(n))
        .map(|(_, (grants, owner))| format!("{owner}: {grants}"))
        .collect()
}

#[test]
fn every_modifier_changes_a_running_game() {
    let all = modifiers();
    assert!(all.len() > 150);
    assert_eq!(idle(&all), [""; 0]);
}

#[test]
fn a_modifier_that_does_nothing_is_caught() {
    let duds = [
        json!({ "traits": ["opens_doors"] }),
        json!({ "triggers": [{ "on": "death", "at": "owner", "effects": ["cure"] }] }),
    ];
    assert_eq!(idle(&duds.map(|grants| (grants, String::new()))).len(), 2);
}
