//! Keeps up with the changes that inventories report: the player's load, purse and finds.

use specs::{Join, World, WorldExt};

use crate::game::profile::Profile;
use crate::game::story::{Event, tell};
use crate::game::systems::world_system;
use crate::game::world::Access;
use crate::loot::{Acquaintance, Change, Held, Inventory, ItemKnowledge};

/// The weight of the player's pack, in tenths of a kilogram.
#[derive(Clone, Copy, Default)]
pub struct Burden(pub i64);

world_system! {
    /// Reads every inventory's changes.
    InventorySync = take_stock
}

/// Weighs the pack afresh, and forgets how it came to be as it is.
pub fn weigh(world: &World) {
    let content = world.content();
    let weight = world.change(world.player(), |pack: &mut Inventory| {
        pack.take_changes();
        pack.iter().map(|held| held.stack.weight(&content)).sum()
    });
    *world.fetch_mut() = Burden(weight.unwrap_or(0));
}

fn take_stock(world: &World) {
    let (content, player) = (world.content(), world.player());
    // Reading first spares the player's profile, which any change to the pack would make stale.
    let has_changes = world.read(player, Inventory::has_changes) == Some(true);
    let changes = has_changes
        .then(|| world.change(player, Inventory::take_changes))
        .flatten()
        .unwrap_or_default();
    (&mut world.write_storage::<Inventory>()).join().for_each(|pack| _ = pack.take_changes());
    if changes.is_empty() {
        return;
    }
    let before = Profile::of(world, player).overload();
    let weight = |held: &Option<Held>| held.as_ref().map_or(0, |held| held.stack.weight(&content));
    for change in changes {
        match change {
            Change::Place { old, new } => {
                world.fetch_mut::<Burden>().0 += weight(&new) - weight(&old);
                if let Some(held) = new {
                    world
                        .fetch_mut::<ItemKnowledge>()
                        .advance(&content.items[&held.item().id], Acquaintance::Carried);
                }
            }
            Change::Purse { old, new } if new > old => {
                tell(world, Event::Pocketed { coins: new - old, total: new })
            }
            Change::Purse { .. } => {}
        }
    }
    world.change(player, |pack: &mut Inventory| pack.tidy(&content));
    // Tidying moves no weight, and must leave nothing unread for a save to lose.
    world.change(player, Inventory::take_changes);
    let after = Profile::of(world, player).overload();
    if after != before {
        tell(world, Event::LoadChanged(after));
    }
}
