//! Effects on what a creature carries.

use specs::{Entity, World};

use crate::content::{Beatitude, Content, GearChange, Pick};
use crate::game::ops::{WorldWrite, belongings, learning, report, report_item};
use crate::game::query::{mention, packs, who};
use crate::game::state::{Cause, Event, Events, Happening, ItemEvent, WorldRead};
use crate::loot::{Held, Inventory, Item, ItemKnowledge, Known, Letter, Stack};

/// Only the player's things are ever changed: the rest is what thieves have yet to drop.
pub fn rework(world: &World, owner: Entity, change: GearChange, of: Pick, cause: &Cause) {
    if owner != world.player() {
        return;
    }
    let (content, mut changed) = (world.content(), Vec::<Stack>::new());
    for held in pick(world, owner, change, of, cause) {
        if change == GearChange::Identify {
            learning::learn_kind(world, &content.items[&held.item().id]);
        }
        belongings::alter(world, owner, held.letter, |item| {
            apply(change, item, &content);
            changed.push(item.clone().into());
        });
    }
    // A power with several parts has not faded if an earlier part found something.
    let is_rework = |it: &Happening| matches!(it.event, Event::Item(ItemEvent::Reworked { .. }));
    if changed.is_empty() && world.fetch::<Events>().all.iter().any(is_rework) {
        return;
    }
    let items = changed.iter().map(|stack| mention::stack(world, stack)).collect();
    report_item(world, ItemEvent::Reworked { change, items });
}

fn pick(world: &World, owner: Entity, change: GearChange, of: Pick, cause: &Cause) -> Vec<Held> {
    let (content, knowledge, pack) = (
        world.content(),
        world.fetch::<ItemKnowledge>(),
        world.get::<Inventory>(owner).unwrap_or_default(),
    );
    let is_picked = |held: &&Held| match of {
        Pick::Chosen if cause.chosen.is_some() => cause.chosen == Some(held.letter),
        Pick::Chosen | Pick::Random | Pick::All => true,
        Pick::Worn => held.worn.is_some(),
        Pick::Slot(slot) => held.worn == Some(slot),
    };
    let could_change =
        |held: &&Held| packs::could_change(change, held.stack.least_known(), &content, &knowledge);
    let mut picked: Vec<Held> =
        pack.iter().filter(is_picked).filter(could_change).cloned().collect();
    // A trigger or a creature has nobody to ask, so the item is picked at random.
    if matches!(of, Pick::Random | Pick::Chosen) {
        picked = world.streams().effects.take(&mut picked).into_iter().collect();
    }
    picked
}

fn apply(change: GearChange, item: &mut Item, content: &Content) {
    use Beatitude::*;
    let before = item.beatitude;
    let mut become_known = |beatitude| (item.beatitude, item.known.beatitude) = (beatitude, true);
    match (change, before) {
        (GearChange::Bless | GearChange::Uncurse, Cursed) => become_known(Plain),
        (GearChange::Bless, _) => become_known(Blessed),
        (GearChange::Curse, _) => become_known(Cursed),
        (GearChange::DetectCurse | GearChange::Uncurse, own) => become_known(own),
        (GearChange::Identify, _) => (item.known, item.uses) = (Known::ALL, 0),
        (GearChange::Enchant, _) => item.enchant(1),
        (GearChange::Disenchant, _) => item.enchant(-1),
        (GearChange::Recharge, _) => {
            let full = content.items[&item.id].charges().map_or(0, |dice| dice.highest().max(0));
            (item.charges, item.uses) = (item.charges.max(full.unsigned_abs()), 0);
            item.known.charges = true;
        }
    }
}

/// Takes one thing that is not being worn. The thief drops it when it dies.
pub fn steal(world: &World, victim: Entity, cause: &Cause) {
    let Some(thief) = cause.living_actor(world) else { return };
    let stolen = world.change(victim, |pack: &mut Inventory| {
        let loose: Vec<Letter> =
            pack.iter().filter(|h| h.worn.is_none()).map(|h| h.letter).collect();
        pack.remove(*world.streams().effects.pick(&loose)?, 1)
    });
    if let Some(stack) = stolen.flatten() {
        report(
            world,
            Event::Stole { thief: who(world, thief), item: mention::stack(world, &stack) },
        );
        belongings::stow(world, thief, stack);
    }
}
