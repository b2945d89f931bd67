//! Clears away the dead, once the effects that might still name them have been resolved.

use specs::{Entity, Join, World, WorldExt};

use crate::game::ops::{WorldWrite, advancement, spawn};
use crate::game::query::places;
use crate::game::state::{Health, LootRng, Position, Queue, Record, Species, Uid, WorldRead};
use crate::loot::Source;

/// Removes dead creatures, and drops what they had.
pub fn bury_all(world: &World) {
    if !std::mem::take(&mut world.fetch_mut::<Queue>().has_dead) {
        return;
    }
    let mut dead: Vec<(Uid, Entity)> = {
        let (uids, healths) = (world.read_storage::<Uid>(), world.read_storage::<Health>());
        let everyone = (&uids, &world.entities(), &healths, &world.read_storage::<Species>());
        everyone.join().filter(|row| row.2.now <= 0).map(|row| (*row.0, row.1)).collect()
    };
    dead.sort();
    for (_, creature) in dead {
        bury(world, world.extract(creature));
    }
}

fn bury(world: &World, record: Record) {
    let (Some(Position(at)), Some(Species(id))) = (record.position, record.species) else { return };
    let at = places::nearest_ground(world, at);
    let content = world.content();
    let def = &content.creatures[&id];
    for held in record.inventory.unwrap_or_default().iter() {
        spawn::stack(world, held.stack.clone(), at);
    }
    if let Some(LootRng(mut stream)) = record.loot_rng {
        advancement::earn(world, def.experience.get());
        if let Some(table) = &def.loot {
            spawn::loot_of(world, table, Source::Creature(id.clone()), &mut stream, at);
        }
    }
}
