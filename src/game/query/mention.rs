//! Creatures and items as an event records them.

use specs::{Entity, World};

use super::{Eyes, Perception, senses};
use crate::game::state::{FloorItem, ItemMention, Mind, Side, Species, Who, WorldRead};
use crate::loot::{Item, Namer, Stack};

pub fn who(world: &World, creature: Entity) -> Who {
    let kind = world.get(creature).map(|Species(id)| id);
    let is_seen = kind.is_none()
        || senses::perceive(world, &Eyes::of(world), creature) == Some(Perception::Seen);
    let is_ally = world.is(creature, |mind: &Mind| mind.side == Side::Ally);
    Who { uid: world.uid(creature), kind, at: world.pos(creature), is_seen, is_ally }
}

pub fn stack(world: &World, stack: &Stack) -> ItemMention {
    named(Namer { content: &world.content(), knowledge: Some(&world.fetch()) }, stack)
}

/// A prize goes by its true name, as it does in the view.
pub fn floor_item(world: &World, lying: &FloorItem) -> ItemMention {
    match lying.prize {
        Some(_) => named(Namer { content: &world.content(), knowledge: None }, &lying.stack),
        None => stack(world, &lying.stack),
    }
}

fn named(names: Namer, stack: &Stack) -> ItemMention {
    let item = stack.top();
    ItemMention {
        id: item.id.clone(),
        in_full: names.stack(stack),
        singular: names.bare(item, 1),
        kind: names.kind(&names.content.items[&item.id], false),
    }
}

pub fn item(world: &World, item: &Item) -> ItemMention {
    stack(world, &item.clone().into())
}
