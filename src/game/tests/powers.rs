//! Walks the raws, and sees each effect of each ability, spell and prop happen in a scene.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use super::scene::{ASLEEP, PROPS, Scene, You};
use crate::base::{Direction, Pos};
use crate::content::{Ability, Aim, Beatitude, Content, CreatureDef, EffectDef, PropTrigger};
use crate::game::Command;
use crate::game::ops::WorldWrite;
use crate::game::ops::spawn;
use crate::game::state::WorldRead;
use crate::game::state::{
    Character, FloorItem, Health, Intent, Mana, Mind, Prop, Side, Statuses, Uid,
};
use crate::loot::Inventory;

/// The dummy in the rock is there to be woken by a noise.
const YARD: &str = "
    ###################
    ###.............###
    ###.............###
    ###...@.........###
    ###.............###
    ###.............###
    ###################
    #######d###########
    ###################";

const START: Pos = Pos::new(6, 3);

/// With a dummy of each faction, to be helped by its friends.
fn content() -> Arc<Content> {
    let friend = |faction: &str| {
        json!({ "id": format!("friend_of_{faction}"), "name": "friend", "description": "", "glyph": "z",
        "colour": "#ffffff", "level": 0, "health": 999, "faction": faction, "grants": { "stats": { "healing": -100 }, "traits": ["rooted", "beast"] } })
    };
    let friends: Vec<_> =
        Content::embedded().factions.iter().map(|faction| friend(faction.id.as_str())).collect();
    Content::with_json(&[PROPS, &json!({ "creatures": friends }).to_string()])
}

fn yard(content: &Arc<Content>) -> Scene {
    let mut game = Scene::new(content, YARD);
    game.game.world.put(game.player(), Health { now: 5_000, base: 9_000, mending: 0 });
    game.set_all(ASLEEP).afflict(You, "potion_scabbed");
    game.build("brazier", START.offset(2, 2)).build("shut_greencap", START.offset(1, -2));
    game.build("hatch", START.offset(-1, 2));
    game
}

/// What an effect might change.
struct Signs {
    healths: BTreeMap<Uid, i32>,
    places: BTreeMap<Uid, Pos>,
    /// Everything that is counted, by name: statuses, props, gases, terrain and more.
    counts: BTreeMap<String, usize>,
    mana: i32,
    pack: String,
    character: String,
    items: usize,
}

impl Signs {
    fn of(game: &Scene) -> Self {
        let (world, view, level) = (&game.game.world, game.view(), game.game.world.level());
        let (everyone, mut names) = (world.all_with::<Health>(), Vec::new());
        for &creature in &everyone {
            world.read(creature, |Statuses(all)| {
                names.extend(all.iter().map(|status| status.id.to_string()))
            });
            world.read(creature, |mind: &Mind| {
                names.extend((mind.side == Side::Ally).then(|| "an ally".into()));
                names.extend(
                    matches!(mind.intent, Intent::Searching(_)).then(|| "a searcher".into()),
                );
            });
        }
        names.extend(
            world
                .all_with::<Prop>()
                .into_iter()
                .map(|prop| world.get::<Prop>(prop).unwrap().id.to_string()),
        );
        names.extend(level.air.clouds().values().map(|cloud| cloud.gas.to_string()));
        names.extend(level.air.fires.keys().map(|_| "a fire".into()));
        names.extend(
            level.terrain().bounds().cells().map(|pos| level.def(pos).unwrap().id.to_string()),
        );
        names.extend(
            level
                .terrain()
                .bounds()
                .cells()
                .filter_map(|pos| view.terrain(pos))
                .map(|_| "a known cell".into()),
        );
        names.push(format!("depth {}", view.depth()));
        let mut counts = BTreeMap::new();
        for name in names {
            *counts.entry(name).or_default() += 1;
        }
        Self {
            healths: everyone
                .iter()
                .map(|&it| (world.uid(it), world.get::<Health>(it).unwrap().now))
                .collect(),
            places: everyone.iter().map(|&it| (world.uid(it), world.pos(it))).collect(),
            counts,
            mana: world.get::<Mana>(game.player()).unwrap().now,
            pack: format!("{:?}", world.get::<Inventory>(game.player())),
            character: format!(
                "{:?}",
                world.read(game.player(), |own: &Character| (
                    own.attributes.clone(),
                    own.level,
                    own.experience
                ))
            ),
            items: world.all_with::<FloorItem>().len(),
        }
    }

    fn show(&self, effect: &EffectDef, before: &Self) -> bool {
        use EffectDef::*;
        let rose = |name: &str| self.counts.get(name) > before.counts.get(name);
        let mut healing =
            before.healths.iter().filter_map(|(uid, was)| Some(self.healths.get(uid)? - was));
        let mut moves = before
            .places
            .iter()
            .filter_map(|(uid, was)| Some(self.places.get(uid)?.steps_to(*was)));
        match effect {
            Damage(_) | Shot(_) => healing.any(|change| change < 0),
            Heal(_) => healing.any(|change| change > 1),
            Status { id, .. } => rose(id.as_str()),
            Cure => !self.counts.contains_key("potion_scabbed"),
            Prop(id) => rose(id.as_str()),
            Gas(puff) => rose(puff.id.as_str()),
            Cover(id) => rose(id.as_str()),
            Dig => rose("rubble"),
            Flames(_) => rose("a fire"),
            Snuff(_) => rose("banked_brazier"),
            Kindle(_) => rose("greencap"),
            Seal(_) => rose("sealed_hatch"),
            Noise(_) => rose("a searcher"),
            Ally(_) | Tame => rose("an ally"),
            Map => rose("a known cell"),
            Fall => rose("depth 2"),
            Summon(_) => self.healths.len() > before.healths.len() || self.items > before.items,
            Train(_) | Teach(_) => self.character != before.character,
            Vanish => self.healths.len() < before.healths.len(),
            Push(_) | Pull | Swap | Teleport
                if self.places.values().next() != before.places.values().next() =>
            {
                true
            }
            End(id) => self.counts.get(id.as_str()) < before.counts.get(id.as_str()),
            Push(_) | Blink | Rush | Recoil(_) => moves.any(|steps| steps > 1),
            Mana(_) => self.mana > before.mana,
            Gear { .. } => self.pack != before.pack,
            Learn(_) | Nourish(_) | Strike | Calm | Pull | Swap | Teleport | Dowse | Blackout
            | Split | Steal | Ready => false,
            // Each has a scene of its own.
            If(_) => true,
        }
    }
}

/// Those of `effects` that no pair of signs from before and after shows.
fn unseen<'a>(
    owner: &str,
    effects: impl IntoIterator<Item = &'a EffectDef>,
    trials: impl Iterator<Item = [Signs; 2]>,
) -> Vec<String> {
    let mut left: Vec<&EffectDef> = effects.into_iter().collect();
    for [before, after] in trials {
        left.retain(|effect| !after.show(effect, &before));
        if left.is_empty() {
            break;
        }
    }
    left.iter().map(|effect| format!("{owner}: {effect:?}")).collect()
}

/// Each turn in which the creature, left to itself, is said to do this.
fn uses_of(
    content: &Arc<Content>,
    def: &CreatureDef,
    ability: &Ability,
    distance: i32,
) -> Vec<[Signs; 2]> {
    let mut game = yard(content);
    let (world, at) = (&game.game.world, START.offset(distance, 0));
    // So that each trial chooses differently.
    for _ in 0..distance {
        world.streams().minds.percent(50);
    }
    let user = spawn::creature(
        world,
        &def.id,
        at,
        crate::game::query::intents::hunt(world, game.player()),
    );
    if let (Aim::Ally | Aim::HurtAlly, Some(faction)) = (ability.aim, &def.faction) {
        let friend = spawn::creature(
            world,
            &format!("friend_of_{faction}").parse().unwrap(),
            at.offset(1, 1),
            ASLEEP,
        );
        game.set_health(friend, 9);
    }
    game.set_health(user, def.health.get() * ability.below.get().min(60) / 100)
        .afflict(user, "potion_scabbed");
    // Some abilities are only for the dark.
    if distance < 0 {
        game.build("cold_brazier", START.offset(2, 2)).apply(Command::Shutter);
    }
    for effect in &ability.power.effects {
        if let EffectDef::End(status) = effect {
            game.afflict(You, status.as_str());
        }
    }
    let words = crate::base::text::third_person(&ability.verb);
    let mut turn = || {
        let before = Signs::of(&game);
        let view = game.wait(1).view();
        let was_used =
            view.messages().any(|message| view.is_fresh(message) && message.text.contains(&words));
        drop(view);
        was_used.then(|| [before, Signs::of(&game)])
    };
    (0..24).filter_map(|_| turn()).collect()
}

#[test]
fn every_creature_chooses_each_of_its_abilities_and_each_does_all_that_it_says() {
    let (content, mut missing, mut count) = (content(), Vec::new(), 0);
    for def in content.creatures.iter() {
        for ability in &def.abilities {
            let trials = [3, 2, 5, 1, 4, 6, -2]
                .into_iter()
                .flat_map(|distance| uses_of(&content, def, ability, distance));
            missing.extend(unseen(
                def.id.as_str(),
                ability.power.effects.iter().chain(&ability.then),
                trials,
            ));
            count += 1;
        }
    }
    assert!(missing.is_empty() && count > 45, "{count}: {missing:#?}");
}

#[test]
fn every_spell_does_all_that_it_says() {
    let content = content();
    let missing = content.spells.iter().flat_map(|spell| {
        let mut game = yard(&content);
        let target = spawn::creature(
            &game.game.world,
            &"ships_goat".parse().unwrap(),
            START.offset(3, 0),
            ASLEEP,
        );
        game.game.world.put(target, Health::full(999));
        game.afflict(target, "potion_scabbed");
        let before = Signs::of(&game);
        let after = Signs::of(game.cast(spell.id.as_str(), START.x + 3, START.y));
        unseen(spell.id.as_str(), &spell.power.effects, [[before, after]].into_iter())
    });
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_prop_does_all_that_it_says() {
    let (content, beside) = (content(), START.offset(1, 0));
    let mechanisms =
        content.props.iter().flat_map(|prop| prop.works.iter().map(move |works| (prop, works)));
    let missing = mechanisms.flat_map(|(prop, works)| {
        let mut game = yard(&content);
        game.hold(crate::loot::Item {
            charges: 0,
            ..game.unknown("wand_rime", Beatitude::Cursed, &[])
        });
        game.equip("cutlass");
        game.equip("flight_jacket");
        game.game.world.put(game.player(), Mana::default());
        game.add("dummy", 15, 3).add("friend_of_loners", 6, 2).set_all(ASLEEP).place(
            prop.id.as_str(),
            if matches!(works.on, PropTrigger::Use(_)) { START } else { beside },
        );
        let (command, turns) = match works.on {
            PropTrigger::Step => (Command::Move(Direction::East), 1),
            PropTrigger::Harm => (Command::Kick(Direction::East), 1),
            PropTrigger::Dig => (Command::Use(game.give("mattock"), Some(beside)), 1),
            PropTrigger::Use(_) => (Command::Operate, 1),
            PropTrigger::Every(_) | PropTrigger::Expiry => (Command::Wait, 40),
        };
        unseen(
            prop.id.as_str(),
            &works.effects,
            (0..turns).map(|_| [Signs::of(&game), Signs::of(game.apply(command))]),
        )
    });
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_turn_in_which_nothing_happens_shows_no_effect() {
    let content = content();
    let (mut game, abilities) =
        (yard(&content), content.creatures.iter().flat_map(|def| &def.abilities));
    let (before, after) = (Signs::of(&game), Signs::of(game.wait(1)));
    let mut effects = abilities
        .flat_map(|ability| &ability.power.effects)
        .chain(content.props.iter().flat_map(|prop| &prop.works).flat_map(|works| &works.effects));
    assert!(
        !effects.any(|effect| !matches!(effect, EffectDef::If(_)) && after.show(effect, &before))
    );
}
