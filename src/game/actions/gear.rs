//! Putting gear on, taking it off, and working its sockets.

use specs::{Entity, World};

use crate::content::Slot;
use crate::game::ops::{WorldWrite, belongings, learning, report_item};
use crate::game::query::{mention, packs};
use crate::game::state::{ItemEvent, ItemMention, WorldRead};
use crate::loot::{Inventory, Letter};

pub fn put_on(world: &World, actor: Entity, letter: Letter) {
    let displaced = world.change(actor, |pack: &mut Inventory| pack.wear(letter, &world.content()));
    for rival in displaced.unwrap_or_default() {
        if let Some((item, is_weapon)) = mention_gear(world, actor, rival) {
            report_item(world, ItemEvent::TookOff { item, is_weapon });
        }
    }
    if let Some((item, is_weapon)) = mention_gear(world, actor, letter) {
        report_item(world, ItemEvent::PutOn { item, is_weapon });
    }
    learning::by_wearing(world, letter);
}

pub fn take_off(world: &World, actor: Entity, letter: Letter) {
    if let Some((item, is_weapon)) = mention_gear(world, actor, letter) {
        report_item(world, ItemEvent::TookOff { item, is_weapon });
    }
    world.change(actor, |pack: &mut Inventory| pack.take_off(letter));
}

/// How the log names a piece of gear, and whether it is wielded rather than worn.
fn mention_gear(world: &World, actor: Entity, letter: Letter) -> Option<(ItemMention, bool)> {
    let held = packs::held(world, actor, letter)?;
    let slot = world.content().items[&held.item().id].equip.as_ref()?.slot;
    Some((mention::stack(world, &held.stack), slot == Slot::Weapon))
}

pub fn socket(world: &World, actor: Entity, host: Letter, insert: Letter) {
    let mention = |letter| Some(mention::stack(world, &packs::held(world, actor, letter)?.stack));
    if let (Some(host), Some(insert)) = (mention(host), mention(insert)) {
        report_item(world, ItemEvent::Socketed { host, insert });
    }
    world.change(actor, |pack: &mut Inventory| pack.socket(host, insert, &world.content()));
}

pub fn pry(world: &World, actor: Entity, host: Letter, index: usize) {
    let pried = world.change(actor, |pack: &mut Inventory| pack.pry(host, index, &world.content()));
    if let Some(insert) = pried.flatten() {
        report_item(world, ItemEvent::Pried(mention::stack(world, &insert)));
        belongings::stow(world, actor, insert);
    }
}

/// The old item is destroyed, and whatever was in its sockets comes free.
pub fn transfer(world: &World, actor: Entity, from: Letter, to: Letter) {
    let Some(spent) = belongings::take(world, actor, from, 1) else { return };
    let points = spent.top().movable_enchantment();
    belongings::alter(world, actor, to, |item| item.enchant(points));
    if let Some(held) = packs::held(world, actor, to) {
        let [from, to] = [&spent, &held.stack].map(|stack| mention::stack(world, stack));
        report_item(world, ItemEvent::Transferred(from, to));
    }
    for insert in spent.top().inserts() {
        belongings::stow(world, actor, insert.clone().into());
    }
}
