//! Effects on what a creature carries.

use specs::{Entity, World};

use super::Cause;
use crate::content::Slot;
use crate::game::spawn;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::loot::{Held, Inventory, Letter};

const MOST_ENCHANTMENT: i32 = 99;

pub fn enchant(world: &World, owner: Entity, slot: Slot) {
    let enchanted = world.change(owner, |pack: &mut Inventory| {
        let letter = pack.worn(slot)?.letter;
        pack.alter(letter, |item| item.enchantment = MOST_ENCHANTMENT.min(item.enchantment + 1));
        pack.get(letter).map(|held| held.item.clone())
    });
    tell(world, Event::Enchanted { owner, slot, item: enchanted.flatten().as_ref() });
}

/// Everything with charges gets as many as it could have been found with.
pub fn recharge(world: &World, owner: Entity) {
    let content = world.content();
    let mut pack: Inventory = world.get(owner).unwrap_or_default();
    let mut any = false;
    for Held { letter, item, .. } in pack.clone().iter() {
        if let Some(dice) = content.items[&item.id].usage.as_ref().and_then(|usage| usage.charges) {
            let full = dice.highest().max(0).unsigned_abs();
            pack.alter(*letter, |item| item.charges = item.charges.max(full));
            any = true;
        }
    }
    world.put(owner, pack);
    tell(world, Event::Recharged { owner, any });
}

/// Takes one thing that is not being worn. The thief drops it when it dies.
pub fn steal(world: &World, victim: Entity, cause: &Cause) {
    let Some(thief) = cause.actor.filter(|&thief| world.is_living(thief)) else { return };
    let stolen = world.change(victim, |pack: &mut Inventory| {
        let loose: Vec<Letter> =
            pack.iter().filter(|h| h.worn.is_none()).map(|h| h.letter).collect();
        pack.remove(*world.streams().effects.pick(&loose)?, 1)
    });
    if let Some(mut item) = stolen.flatten() {
        tell(world, Event::Stole { thief, item: &item });
        world.change(thief, |pack: &mut Inventory| pack.add(&mut item, &world.content()));
        spawn::item(world, item, world.pos(thief));
    }
}
