//! The first moment of a run: the character, the kit and the first level.

use std::sync::Arc;

use specs::World;

use super::assemble::assemble;
use super::ops::{WorldWrite, advancement, belongings, report, spawn};
use super::state::{
    Character, Energy, Event, Events, Health, Lamp, Level, Mana, Memory, Nutrition, Options,
    Position, Profile, Record, Run, Setup, StartError, Statuses, WorldRead,
};
use super::{kit, turn};
use crate::base::Pos;
use crate::content::{Attribute, Content, Depth};
use crate::loot::{self, Context, Inventory, Item, ItemKnowledge, Source};
use crate::mapgen::{self, Plan};

pub fn begin(content: &Arc<Content>, options: &Options) -> Result<World, StartError> {
    let (setup, def) = options.resolve(content)?;
    let plan =
        mapgen::generate(content, &setup.seed, def).map_err(|e| StartError(e.to_string()))?;
    let is_practice = setup.is_practice;
    let mut world = on_plan(content, setup, Level::planned(content, &def.id, &plan), plan);
    if is_practice {
        kit::catch_up(&world, def.depth);
        settle_in(&world);
        world.insert(Events::default());
    } else {
        report(&world, Event::Opening);
    }
    let wreck = world.level().wreck.clone();
    report(&world, Event::Arrived { level: def.id.clone(), wreck, is_new: true });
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
            talents: Vec::new(),
            ready_on: Default::default(),
            choices: 0,
            spells: Vec::new(),
        }),
        mana: Some(Mana::default()),
        health: Some(Health::full(content.rules().first_health.get())),
        energy: Some(Energy(Energy::PER_ACTION)),
        statuses: Some(Statuses::default()),
        inventory: Some(Inventory::default()),
        nutrition: Some(Nutrition(content.rules().hunger.start.get())),
        lamp: Some(Lamp { is_open: true, lies_at: None, facing: None }),
        ..Record::default()
    };
    world.fill(world.player(), record);
    advancement::reconcile_with_raws(world);
    let context = Context::new(&content, Source::Kit, Depth::default(), 0);
    for id in &class.kit {
        let (def, mut streams) = (&content.items[id], world.streams());
        let count = loot::stack_count(def, &context, &mut streams.character);
        kit::issue(
            world,
            Item { count, ..Item::issued(&content, def, &context, &mut streams.character) },
        );
    }
    world.change(world.player(), |pack: &mut Inventory| {
        pack.earn(class.coins.get().unsigned_abs().into())
    });
    settle_in(world);
}

fn settle_in(world: &World) {
    belongings::weigh(world);
    let profile = Profile::of(world, world.player());
    world.change(world.player(), |health: &mut Health| health.now = profile.most_health);
}
