//! The first moment of a run: the character, the kit and the first level.

use std::sync::Arc;

use specs::World;

use super::assemble::assemble;
use super::ops::{WorldWrite, advancement, belongings, report, spawn};
use super::state::{
    Character, Energy, Event, Events, Health, Lamp, Level, Mana, Memory, Nutrition, Options,
    Position, Profile, Record, Run, Setup, StartError, Statuses, WorldRead,
};
use super::turn;
use crate::base::Pos;
use crate::content::{Attribute, Beatitude, Content, Depth};
use crate::loot::{
    self, Acquaintance, Context, Drop, Inventory, Item, ItemKnowledge, Known, Source,
};
use crate::mapgen::{self, Plan};

pub fn begin(content: &Arc<Content>, options: &Options) -> Result<World, StartError> {
    let (setup, def) = options.resolve(content)?;
    let plan =
        mapgen::generate(content, &setup.seed, def).map_err(|e| StartError(e.to_string()))?;
    let is_practice = setup.is_practice;
    let mut world = on_plan(content, setup, Level::planned(content, &def.id, &plan), plan);
    if is_practice {
        catch_up(&world, def.depth);
        world.insert(Events::default());
    } else {
        report(&world, Event::Opening);
    }
    report(&world, Event::Arrived { level: def.id.clone(), is_new: true });
    turn::look_around(&world);
    Ok(world)
}

/// A world holding a fresh character and all that the plan places.
pub(super) fn on_plan(content: &Arc<Content>, setup: Setup, level: Level, plan: Plan) -> World {
    let memory = Memory::at_first(&level);
    let world = assemble(content, setup, Run::new(), ItemKnowledge::default(), level, memory);
    make_character(&world, plan.start);
    spawn::populate(&world, plan);
    world
}

fn make_character(world: &World, at: Pos) {
    let (content, setup) = (world.content(), world.fetch::<Setup>());
    let (class, ancestry) = (&content.classes[&setup.class], &content.ancestries[&setup.ancestry]);
    let attributes = Attribute::all().map(|attribute| {
        let dice = class.attributes.get(&attribute);
        let score = dice.map_or(10, |dice| dice.roll(&mut world.streams().character));
        (attribute, score.clamp(1, ancestry.maximum(attribute)))
    });
    let record = Record {
        position: Some(Position(at)),
        character: Some(Character {
            attributes: attributes.into(),
            level: 1,
            experience: 0,
            skills: class
                .skills
                .iter()
                .map(|(id, ranks)| (id.clone(), ranks.get() as usize))
                .collect(),
            choices: 0,
            spells: class
                .spells
                .iter()
                .filter(|lesson| lesson.level.get() == 1)
                .map(|lesson| lesson.spell.clone())
                .collect(),
        }),
        mana: Some(Mana::default()),
        health: Some(Health::full(content.rules().first_health.get())),
        energy: Some(Energy(Energy::PER_ACTION)),
        statuses: Some(Statuses::default()),
        inventory: Some(Inventory::default()),
        nutrition: Some(Nutrition(content.rules().hunger.start.get())),
        lamp: Some(Lamp { is_open: true, lies_at: None }),
        ..Record::default()
    };
    world.fill(world.player(), record);
    let context = Context::new(&content, Source::Kit, Depth::default(), 0);
    for id in &class.kit {
        let (def, mut streams) = (&content.items[id], world.streams());
        let count = loot::stack_count(def, &context, &mut streams.character);
        issue(
            world,
            Item { count, ..Item::issued(&content, def, &context, &mut streams.character) },
        );
    }
    world.change(world.player(), |pack: &mut Inventory| {
        pack.earn(class.coins.get().unsigned_abs().into())
    });
    settle_in(world);
}

/// The levels and kit that a character might have gathered on the way to `depth`.
fn catch_up(world: &World, depth: Depth) {
    let content = world.content();
    let class = &content.classes[&world.fetch::<Setup>().class];
    let mut lessons = class.skills.keys().cycle();
    for skipped in (1..depth.get()).map(Depth::clamped) {
        advancement::gain_level(world);
        for skill in lessons
            .by_ref()
            .take(world.get::<Character>(world.player()).map_or(0, |own| own.choices as usize))
        {
            advancement::train(world, skill);
        }
        let Some(table) = &class.practice_kit else { continue };
        let context = Context::new(&content, Source::Kit, skipped, 0);
        let drops = loot::roll(&content, table, &context, &mut world.streams().character);
        for item in drops.into_iter().filter_map(Drop::into_item) {
            issue(world, item);
        }
    }
    settle_in(world);
}

/// Gives the player an item, known. Gear is worn if it is the best yet of its sort, and otherwise left behind.
fn issue(world: &World, item: Item) {
    let (content, player) = (world.content(), world.player());
    let (def, is_first) = (&content.items[&item.id], item.origin.depth.get() == 0);
    let worth = |item: &Item| item.price(&content, 100);
    let ammo = |item: &Item| Some(&content.items[&item.id].equip.as_ref()?.fires.as_ref()?.ammo);
    let (item, mut knowledge) =
        (Item { known: Known::ALL, ..item }, world.fetch_mut::<ItemKnowledge>());
    knowledge.advance(def, Acquaintance::Known);
    world.change(player, |pack: &mut Inventory| {
        let rivals: Vec<_> = pack.displaced_by(&item, &content).into_iter().cloned().collect();
        let is_better = if is_first {
            rivals.is_empty()
        } else {
            rivals.iter().all(|rival| {
                worth(rival.item()) < worth(&item) && ammo(rival.item()) == ammo(&item)
            })
        };
        let is_wanted =
            is_first || def.equip.is_none() || (is_better && item.beatitude != Beatitude::Cursed);
        if is_wanted
            && let (Some(letter), _) = pack.add(item.into(), &content)
            && def.equip.is_some()
            && is_better
        {
            for rival in &rivals {
                pack.remove(rival.letter, 1);
            }
            pack.wear(letter, &content);
        }
    });
}

fn settle_in(world: &World) {
    belongings::weigh(world);
    let profile = Profile::of(world, world.player());
    world.change(world.player(), |health: &mut Health| health.now = profile.most_health);
}
