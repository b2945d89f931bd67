//! Keeps what a run needs within reach, when the ground changes under it.

use specs::{Entity, Join, World, WorldExt};

use crate::game::ops::{WorldWrite, spawn};
use crate::game::query::landing;
use crate::game::state::{FloorItem, Position, Uid, WorldRead};

/// A bridge may burn under a key, or a trap be laid on the beacon.
pub fn salvage(world: &World) {
    for entity in stranded(world) {
        let record = world.extract(entity);
        if let (Some(item), Some(Position(at))) = (record.floor_item, record.position) {
            spawn::lay(world, item, at);
        }
    }
}

/// Oldest first.
fn stranded(world: &World) -> Vec<Entity> {
    let content = world.content();
    let (uids, items) = (world.read_storage::<Uid>(), world.read_storage::<FloorItem>());
    let mut found = Vec::new();
    for (&uid, entity, item) in (&uids, &world.entities(), &items).join() {
        let (id, at) = (&item.stack.top().id, world.pos(entity));
        if landing::is_needed_to_win(&content, id)
            && !landing::can_stand_on(world, at)
            && landing::resting_place(world, id, at) != at
        {
            found.push((uid, entity));
        }
    }
    found.sort();
    found.into_iter().map(|(_, entity)| entity).collect()
}
