//! Keeps up with the changes that inventories report: the player's load, purse and finds.

use specs::{Join, World, WorldExt};

use crate::game::ops::{WorldWrite, belongings, report_item};
use crate::game::state::{Burden, ItemEvent, Profile, WorldRead};
use crate::loot::{Acquaintance, Change, Changed, Held, Inventory, ItemKnowledge};

pub fn sync(world: &World) {
    let (content, player) = (world.content(), world.player());
    // Only the player's changes matter, but everyone's must be taken, since a save does not keep them.
    let mut changes = Vec::new();
    for (owner, pack) in (&world.entities(), &mut world.write_storage::<Inventory>()).join() {
        let taken = pack.take_changes();
        if owner == player {
            changes = taken;
        }
    }
    if changes.is_empty() {
        return;
    }
    let before = Profile::of(world, player).overload();
    let weight = |held: &Option<Held>| held.as_ref().map_or(0, |held| held.stack.weight(&content));
    let mut burden = world.fetch::<Burden>().0;
    for change in changes {
        match change {
            Change::Place { what, old, new } => {
                burden += weight(&new) - weight(&old);
                if let (Changed::Added, Some(held)) = (what, new) {
                    world
                        .fetch_mut::<ItemKnowledge>()
                        .advance(&content.items[&held.item().id], Acquaintance::Carried);
                }
            }
            Change::Purse { old, new } if new > old => {
                report_item(world, ItemEvent::Pocketed { coins: new - old, total: new })
            }
            Change::Purse { .. } => {}
        }
    }
    world.change(player, |pack: &mut Inventory| {
        pack.tidy(&content);
        // Tidying moves no weight.
        pack.take_changes();
    });
    belongings::set_burden(world, burden);
    let after = Profile::of(world, player).overload();
    if after != before {
        report_item(world, ItemEvent::LoadChanged(after));
    }
}
