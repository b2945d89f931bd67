//! Moving items between the floor, a shop and the pack.

use specs::{Entity, World};

use crate::base::Pos;
use crate::game::ops::{
    WorldWrite, belongings, learning, minds, queue, report, report_item, spawn,
};
use crate::game::query::{mention, packs, places};
use crate::game::state::{
    Cause, Event, FloorItem, ItemEvent, LootRng, Means, Prop, SpentKey, Target, WorldRead,
};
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
    if prize.is_some() {
        learning::learn_kind(world, &content.items[&id]);
    }
    if let Some((letter, stack)) = letter.zip(offered.parted(count).0) {
        report_item(world, ItemEvent::PickedUp { item: mention::stack(world, &stack), letter });
    }
    if id == content.rules().escape.beacon
        && actor == world.player()
        && !world.run().has_taken_beacon
    {
        world.run_mut().has_taken_beacon = true;
        report(world, Event::TookBeacon);
    }
    if let Some(group) = prize {
        settle_prizes(world, group, world.pos(actor));
    }
    let cause = Cause::wielding(world, actor, Means::Item(id.clone()));
    queue::emit(world, &content.items[&id].on_take, Target::Creature(actor), &cause);
}

/// Stepping on a chest opens it, and coins are pocketed in passing.
pub fn open_chests_and_take_coins(world: &World, actor: Entity) {
    let (content, here) = (world.content(), world.pos(actor));
    for chest in places::props_at(world, here) {
        if let (Some(Prop { id, .. }), Some(LootRng(mut stream))) =
            (world.get(chest), world.get(chest))
        {
            report_item(world, ItemEvent::Opened(id.clone()));
            world.extract(chest);
            if let Some(table) = &content.props[&id].holds {
                spawn::loot_of(world, table, Source::Prop(id.clone()), &mut stream, here);
            }
        }
    }
    let is_coin = |floor_item: &FloorItem| {
        content.items[&floor_item.stack.top().id].currency && floor_item.prize.is_none()
    };
    for lying in places::pile(world, here) {
        if world.is(lying, is_coin) {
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
        report_item(
            world,
            ItemEvent::Bought {
                item: mention::stack(world, &stack),
                letter,
                cost: each * u64::from(count),
            },
        );
    }
}

/// What shares the chosen cell is the player's to keep, and the rest of the group vanishes.
fn settle_prizes(world: &World, group: PrizeGroup, chosen: Pos) {
    let mut others = Vec::new();
    for item in world.all_with::<FloorItem>() {
        if world.is(item, |own: &FloorItem| own.prize == Some(group)) {
            world.change(item, |own: &mut FloorItem| own.prize = None);
            if world.pos(item) != chosen {
                others.push(item);
            } else if let Some(FloorItem { stack, .. }) = world.get(item) {
                // It has been shown by its true name, which must not be taken back.
                learning::learn_kind(world, &world.content().items[&stack.top().id]);
            }
        }
    }
    if !others.is_empty() {
        report(world, Event::PrizesVanished);
    }
    for item in others {
        world.extract(item);
    }
}

/// Opens a locked door. The last lock of a colour on the level uses up one key.
pub fn unlock(world: &World, actor: Entity, door: Pos, letter: Letter) {
    let Some(key) = packs::held(world, actor, letter) else { return };
    let lock = world.level().terrain()[door];
    world.level_mut().transform(door, |terrain| &terrain.opens_to);
    let is_last = !world.level().terrain().values().contains(&lock);
    let spent = if is_last { Some(spend_key(world, actor, &key)) } else { None };
    report_item(world, ItemEvent::Unlocked { key: mention::item(world, key.item()), spent });
}

/// While the level's own key lies unfound, the carried one belongs to a lock elsewhere, which still needs it.
fn spend_key(world: &World, actor: Entity, key: &Held) -> SpentKey {
    let is_twin = |floor_item: &FloorItem| {
        floor_item.stack.top().id == key.item().id && !floor_item.is_discarded
    };
    let mut lying = world.all_with::<FloorItem>().into_iter();
    if let Some(twin) = lying.find(|&item| world.is(item, is_twin)) {
        world.extract(twin);
        SpentKey::Unfound
    } else {
        belongings::take(world, actor, key.letter, 1);
        SpentKey::Carried
    }
}

pub fn drop(world: &World, actor: Entity, letter: Letter, count: u32) {
    if let Some(stack) = belongings::take(world, actor, letter, count) {
        report_item(world, ItemEvent::Dropped(mention::stack(world, &stack)));
        let dropped = FloorItem { stack, prize: None, is_inspected: true, is_discarded: true };
        let_go(world, dropped, world.pos(actor));
    }
}

/// An item leaves the player's hands, and comes down at or near a cell.
pub(super) fn let_go(world: &World, item: FloorItem, at: Pos) {
    let is_beacon = item.stack.top().id == world.content().rules().escape.beacon;
    let mention = mention::stack(world, &item.stack);
    if spawn::lay(world, item, at) != at {
        report_item(world, ItemEvent::Strayed(mention));
    }
    if is_beacon {
        minds::draw_hunters(world);
    }
}
