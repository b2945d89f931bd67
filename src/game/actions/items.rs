//! Moving items between the floor, the pack and the body.

use specs::{Entity, World};

use crate::base::Pos;
use crate::game::components::Loose;
use crate::game::effects::{self, Cause, Target};
use crate::game::level::{self, Level};
use crate::game::run::Blame;
use crate::game::spawn;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::loot::{Inventory, Item, Letter};
use crate::mapgen::PrizeGroup;

/// As much as fits; the rest stays on the floor.
pub fn pick_up(world: &World, actor: Entity, lying: Entity) {
    let Some(Loose { item: offered, prize, .. }) = world.get(lying) else { return };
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
    prize.into_iter().for_each(|group| settle_prizes(world, group, world.pos(actor)));
    let cause = Cause::by_item(actor, Blame::Item(taken.id.clone()), 100);
    effects::emit(world, &content.items[&taken.id].on_take, Target::Creature(actor), &cause);
}

/// What shares the chosen cell is the player's to keep, and the rest of the group vanishes.
fn settle_prizes(world: &World, group: PrizeGroup, chosen: Pos) {
    let leaves_group = |loose: &mut Loose| loose.prize.take_if(|own| *own == group).is_some();
    let mut others = world.all_with::<Loose>();
    others.retain(|&item| {
        world.change(item, leaves_group) == Some(true) && world.pos(item) != chosen
    });
    if !others.is_empty() {
        tell(world, Event::PrizesVanished);
    }
    others.into_iter().for_each(|item| _ = world.extract(item));
}

/// Opens a locked door. The key is used up by the last lock of its colour on the level.
pub fn unlock(world: &World, actor: Entity, door: Pos, key: Letter) {
    let lock = world.level().terrain()[door];
    world.fetch_mut::<Level>().transform(door, |terrain| &terrain.opens_to);
    let is_last = !world.level().terrain().values().contains(&lock);
    let item = world.change(actor, |pack: &mut Inventory| {
        if is_last { pack.remove(key, 1) } else { pack.get(key).map(|held| held.item.clone()) }
    });
    item.flatten().iter().for_each(|key| tell(world, Event::Unlocked { key, is_last }));
}

pub fn drop(world: &World, actor: Entity, letter: Letter) {
    let dropped = world.change(actor, |pack: &mut Inventory| pack.remove(letter, u32::MAX));
    if let Some(item) = dropped.flatten() {
        tell(world, Event::Dropped(&item));
        let (id, here) = (item.id.clone(), world.pos(actor));
        spawn::item(world, item, here);
        for lying in level::pile(world, here) {
            world.change(lying, |loose: &mut Loose| loose.is_discarded |= loose.item.id == id);
        }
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
