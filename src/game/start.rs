//! The first moment of a run: the character, the kit and the first level.

use std::sync::Arc;

use specs::World;

use super::components::*;
use super::level::{self, Level};
use super::options::{Options, Setup, StartError};
use super::profile::Profile;
use super::run::Run;
use super::story::{Event, tell};
use super::systems::gain_level;
use super::world::{self, Access};
use super::{spawn, turn};
use crate::base::Pos;
use crate::content::{Attribute, Content, Depth};
use crate::loot::{self, Drop, Inventory, Item};
use crate::mapgen::{self, Plan};

pub fn begin(content: &Arc<Content>, options: &Options) -> Result<World, StartError> {
    let (setup, def) = options.resolve(content)?;
    let plan =
        mapgen::generate(content, &setup.seed, def).map_err(|e| StartError(e.to_string()))?;
    let is_practice = setup.is_practice;
    let world = on_plan(content, setup, Level::planned(content, &def.id, &plan), plan);
    if is_practice {
        catch_up(&world, def.depth);
    } else {
        tell(&world, Event::Opening);
    }
    tell(&world, Event::Arrived { is_new: true });
    turn::look_around(&world);
    Ok(world)
}

/// A world holding a fresh character and all that the plan places.
pub(super) fn on_plan(content: &Arc<Content>, setup: Setup, level: Level, plan: Plan) -> World {
    let world = world::assemble(content, setup, Run::new(), level);
    make_character(&world, plan.start);
    level::populate(&world, plan);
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
        uid: Some(world.run().next_uid()),
        position: Some(Position(at)),
        character: Some(Character { attributes: attributes.into(), level: 1, experience: 0 }),
        health: Some(Health::full(content.rules().first_health.get())),
        energy: Some(Energy(Energy::PER_ACTION)),
        statuses: Some(Statuses::default()),
        inventory: Some(Inventory::default()),
        nutrition: Some(Nutrition(content.rules().hunger.start.get())),
        lamp: Some(Lamp { is_open: true }),
        ..Record::default()
    };
    record.put_on(world, world.player());
    level::occupy(world, world.player());
    for id in &class.kit {
        let item = Item::one(&content.items[id], &mut world.streams().character);
        issue(world, item);
    }
    heal_fully(world);
}

/// The levels and kit that a character might have gathered on the way to `depth`.
fn catch_up(world: &World, depth: Depth) {
    let content = world.content();
    let class = &content.classes[&world.fetch::<Setup>().class];
    for skipped in (1..depth.get()).map(Depth::clamped) {
        gain_level(world);
        let Some(table) = &class.practice_kit else { continue };
        let drops = loot::roll(&content, table, skipped, &mut world.streams().character);
        for drop in drops {
            if let Drop::Item(item) = drop {
                issue(world, item);
            }
        }
    }
    heal_fully(world);
}

/// Puts an item in the pack, and on if it is the best so far for its slot.
fn issue(world: &World, mut item: Item) {
    let (content, player) = (world.content(), world.player());
    let def = &content.items[&item.id];
    world.change(player, |pack: &mut Inventory| {
        if let (Some(letter), Some(equip)) = (pack.add(&mut item, &content), &def.equip) {
            let rival = pack.worn(equip.slot).map(|held| &content.items[&held.item.id]);
            if rival.is_none_or(|rival| rival.quality_level < def.quality_level) {
                pack.wear(letter, Some(equip.slot));
            }
        }
    });
    spawn::item(world, item, world.pos(player));
}

fn heal_fully(world: &World) {
    let most = Profile::of(world, world.player()).most_health;
    world.change(world.player(), |health: &mut Health| health.now = most);
}
