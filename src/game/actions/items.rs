//! Moving items between the floor, a shop and the pack.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::ItemId;
use crate::game::belongings::{self, learning};
use crate::game::blame::Means;
use crate::game::components::{FloorItem, LootRng, Prop};
use crate::game::effects::{self, Cause, Target};
use crate::game::level::{self, Level};
use crate::game::story::{Event, SpentKey, tell};
use crate::game::world::Access;
use crate::game::{spawn, systems};
use crate::loot::{Held, Inventory, Letter, Source, Stack};
use crate::mapgen::PrizeGroup;

/// As much as fits; the rest stays on the floor.
pub fn pick_up(world: &World, actor: Entity, lying: Entity) {
    let Some(FloorItem { stack: offered, prize, .. }) = world.get(lying) else { return };
    let content = world.content();
    let Some((letter, left)) =
        world.change(actor, |pack: &mut Inventory| pack.add(offered.clone(), &content))
    else {
        return;
    };
    let (id, count) =
        (offered.top().id.clone(), offered.count() - left.as_ref().map_or(0, Stack::count));
    match left {
        Some(left) => _ = world.change(lying, |floor_item: &mut FloorItem| floor_item.stack = left),
        None => _ = world.extract(lying),
    }
    if let Some((letter, stack)) = letter.zip(offered.parted(count).0) {
        tell(world, Event::PickedUp { stack: &stack, letter });
    }
    world.run().has_taken_beacon |= id == content.rules().escape.beacon && actor == world.player();
    prize.into_iter().for_each(|group| settle_prizes(world, group, world.pos(actor)));
    let cause = Cause::wielding(world, actor, Means::Item(id.clone()));
    effects::emit(world, &content.items[&id].on_take, Target::Creature(actor), &cause);
}

/// Stepping on a chest opens it, and coins are pocketed in passing.
pub fn rummage(world: &World, actor: Entity) {
    let (content, here) = (world.content(), world.pos(actor));
    for chest in level::props_at(world, here) {
        if let (Some(Prop { id, .. }), Some(LootRng(mut stream))) =
            (world.get(chest), world.get(chest))
        {
            tell(world, Event::Opened(&content.props[&id]));
            world.extract(chest);
            let table = content.props[&id].holds.iter();
            table.for_each(|table| {
                spawn::spoils(world, table, Source::Prop(id.clone()), &mut stream, here)
            });
        }
    }
    let is_coin = |floor_item: &FloorItem| {
        content.items[&floor_item.stack.top().id].currency && floor_item.prize.is_none()
    };
    for lying in level::pile(world, here) {
        if world.read(lying, is_coin) == Some(true) {
            pick_up(world, actor, lying);
        }
    }
}

pub fn buy(world: &World, actor: Entity, shop: Entity, (ware, count): (Letter, u32), each: u64) {
    let (content, mut stock) = (world.content(), world.get::<Inventory>(shop).unwrap_or_default());
    let goods = stock.get(ware).and_then(|offer| offer.stack.clone().parted(count).0);
    let letter = world
        .change(actor, |pack: &mut Inventory| pack.buy(&mut stock, ware, count, each, &content));
    world.put(shop, stock);
    if let Some((stack, letter)) = goods.zip(letter.flatten()) {
        learning::learn_kind(world, &content.items[&stack.top().id]);
        tell(world, Event::Bought { stack: &stack, letter, cost: each * u64::from(count) });
    }
}

/// What shares the chosen cell is the player's to keep, and the rest of the group vanishes.
fn settle_prizes(world: &World, group: PrizeGroup, chosen: Pos) {
    let leaves_group =
        |floor_item: &mut FloorItem| floor_item.prize.take_if(|own| *own == group).is_some();
    let mut others = world.all_with::<FloorItem>();
    others.retain(|&item| {
        world.change(item, leaves_group) == Some(true) && world.pos(item) != chosen
    });
    if !others.is_empty() {
        tell(world, Event::PrizesVanished);
    }
    others.into_iter().for_each(|item| _ = world.extract(item));
}

/// Opens a locked door. The last lock of a colour on the level uses up one key.
pub fn unlock(world: &World, actor: Entity, door: Pos, letter: Letter) {
    let Some(key) = belongings::held(world, actor, letter) else { return };
    let lock = world.level().terrain()[door];
    world.fetch_mut::<Level>().transform(door, |terrain| &terrain.opens_to);
    let is_last = !world.level().terrain().values().contains(&lock);
    let spent = is_last.then(|| spend_key(world, actor, &key));
    tell(world, Event::Unlocked { key: key.item(), spent });
}

/// While the level's own key lies unfound, the carried one belongs to a lock elsewhere, which still needs it.
fn spend_key(world: &World, actor: Entity, key: &Held) -> SpentKey {
    let is_twin = |floor_item: &FloorItem| {
        floor_item.stack.top().id == key.item().id && !floor_item.is_discarded
    };
    let mut lying = world.all_with::<FloorItem>().into_iter();
    if let Some(twin) = lying.find(|&item| world.read(item, is_twin) == Some(true)) {
        world.extract(twin);
        SpentKey::Unfound
    } else {
        belongings::take(world, actor, key.letter, 1);
        SpentKey::Carried
    }
}

pub fn drop(world: &World, actor: Entity, letter: Letter, count: u32) {
    if let Some(stack) = belongings::take(world, actor, letter, count) {
        tell(world, Event::Dropped(&stack));
        let id = stack.top().id.clone();
        spawn::lay(
            world,
            FloorItem { stack, prize: None, is_inspected: true, is_discarded: true },
            world.pos(actor),
        );
        let_go(world, &id);
    }
}

/// What follows when an item has left the player's hands.
pub(super) fn let_go(world: &World, id: &ItemId) {
    if *id == world.content().rules().escape.beacon {
        systems::draw_hunters(world);
    }
}
