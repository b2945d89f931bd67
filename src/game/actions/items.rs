//! Moving items between the floor, the pack and the body.

use specs::{Entity, World};

use crate::game::components::Loose;
use crate::game::effects::{self, Cause, Target};
use crate::game::run::Blame;
use crate::game::spawn;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::loot::{Inventory, Item, Letter};

/// As much as fits; the rest stays on the floor.
pub fn pick_up(world: &World, actor: Entity, lying: Entity) {
    let Some(Loose { item: offered, .. }) = world.get(lying) else { return };
    let content = world.content();
    let mut left = offered.clone();
    let letter = world.change(actor, |pack: &mut Inventory| pack.add(&mut left, &content));
    let Some(letter) = letter.flatten() else { return };
    let taken = Item { count: offered.count - left.count, ..offered };
    if left.count == 0 {
        world.extract(lying);
    } else {
        world.change(lying, |loose: &mut Loose| loose.item = left);
    }
    tell(world, Event::PickedUp { item: &taken, letter });
    let cause = Cause::by_item(actor, Blame::Item(taken.id.clone()), 100);
    effects::emit(world, &content.items[&taken.id].on_take, Target::Creature(actor), &cause);
}

pub fn drop(world: &World, actor: Entity, letter: Letter) {
    let dropped = world.change(actor, |pack: &mut Inventory| pack.remove(letter, u32::MAX));
    if let Some(item) = dropped.flatten() {
        tell(world, Event::Dropped(&item));
        spawn::item(world, item, world.pos(actor));
    }
}

pub fn equip(world: &World, actor: Entity, letter: Letter, is_putting_on: bool) {
    let changed = world.change(actor, |pack: &mut Inventory| {
        let item = pack.get(letter)?.item.clone();
        let slot = world.content().items[&item.id].equip.as_ref()?.slot;
        pack.wear(letter, is_putting_on.then_some(slot));
        Some((item, slot))
    });
    if let Some((item, slot)) = changed.flatten() {
        tell(world, Event::Equipped { item: &item, slot, is_putting_on });
    }
}
