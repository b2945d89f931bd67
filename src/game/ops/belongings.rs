//! Changing what is in a pack.

use specs::{Entity, World};

use super::{WorldWrite, report_item, spawn};
use crate::base::text;
use crate::game::query::{mention, packs};
use crate::game::state::{Burden, ItemEvent, WorldRead};
use crate::loot::{Inventory, Item, ItemKnowledge, Letter, Stack};

pub const LONGEST_CALL: usize = 20;

pub fn take(world: &World, owner: Entity, letter: Letter, count: u32) -> Option<Stack> {
    world.change(owner, |pack: &mut Inventory| pack.remove(letter, count))?
}

/// What does not fit lands at the owner's feet.
pub fn stow(world: &World, owner: Entity, stack: Stack) -> Option<Letter> {
    let (letter, left) =
        world.change(owner, |pack: &mut Inventory| pack.add(stack, &world.content()))?;
    spill(world, owner, left);
    letter
}

/// Changes every unit under a letter.
pub fn alter(world: &World, owner: Entity, letter: Letter, change: impl FnMut(&mut Item)) {
    let left =
        world.change(owner, |pack: &mut Inventory| pack.alter(letter, change, &world.content()));
    spill(world, owner, left.into_iter().flatten());
}

fn spill(world: &World, owner: Entity, stacks: impl IntoIterator<Item = Stack>) {
    for stack in stacks {
        if owner == world.player() {
            report_item(world, ItemEvent::Spilled(mention::stack(world, &stack)));
        }
        spawn::stack(world, stack, world.pos(owner));
    }
}

pub fn call(world: &World, letter: Letter, name: &str) -> Result<(), String> {
    let id = packs::held(world, world.player(), letter)
        .ok_or("you have no such item")?
        .item()
        .id
        .clone();
    let mut knowledge = world.fetch_mut::<ItemKnowledge>();
    match name.trim() {
        "" => knowledge.calls.remove(&id),
        name => knowledge.calls.insert(id, text::short_line(name, "a name", LONGEST_CALL)?.into()),
    };
    Ok(())
}

/// Weighs the player's pack afresh, and discards its list of pending changes.
pub fn weigh(world: &World) {
    let content = world.content();
    let weight = world.change(world.player(), |pack: &mut Inventory| {
        pack.take_changes();
        pack.iter().map(|held| held.stack.weight(&content)).sum()
    });
    set_burden(world, weight.unwrap_or(0));
}

pub fn set_burden(world: &World, weight: i64) {
    *world.fetch_mut() = Burden(weight);
    super::write::refresh_profile(world, world.player());
}
