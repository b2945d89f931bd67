//! What is carried, and what the player can tell of it.

use specs::{Entity, World};

use crate::content::{
    Beatitude, Content, GearChange, ItemDef, ItemId, Launcher, Need, Shape, UseVerb,
};
use crate::game::state::WorldRead;
use crate::loot::{Held, Inventory, Item, ItemKnowledge, Known, Lens, Letter, Stack};

pub fn held(world: &World, owner: Entity, letter: Letter) -> Option<Held> {
    world.read(owner, |pack: &Inventory| pack.get(letter).cloned())?
}

/// The bow or gun that the player wields.
pub fn launcher<'a>(world: &World, content: &'a Content) -> Option<(&'a ItemDef, &'a Launcher)> {
    let fires = |held: &Held| {
        let def = &content.items[&held.item().id];
        Some((def, def.equip.as_ref()?.fires.as_ref()?))
    };
    world.read(world.player(), |pack: &Inventory| pack.all_worn().find_map(fires))?
}

pub fn is_stuck(held: &Held) -> bool {
    held.worn.is_some() && held.item().beatitude == Beatitude::Cursed
}

/// What the player is asked for on using an item, going only by what is known of it.
pub fn need(item: &Item, content: &Content, knowledge: &ItemKnowledge) -> Need {
    let def = &content.items[&item.id];
    match &def.usage {
        Some(usage) if knowledge.knows(def) => {
            usage.forms().when(item.beatitude_through(Lens::Knowledge)).need()
        }
        Some(usage) if usage.verb == UseVerb::Zap => {
            Need::Cell(Shape::Bolt(content.rules().loot.throw_range))
        }
        _ => Need::Nothing,
    }
}

/// The flight of something that has no `thrown` power, or none that is known.
pub fn plain_throw(content: &Content) -> Shape {
    Shape::Burst { range: content.rules().loot.throw_range, radius: Default::default() }
}

/// Whether a change could do anything to an item, going only by what is known of it.
pub fn could_change(
    change: GearChange,
    item: &Item,
    content: &Content,
    knowledge: &ItemKnowledge,
) -> bool {
    let def = &content.items[&item.id];
    let might_be = |wanted: &[Beatitude]| {
        def.can_be_blessed(content) && (!item.known.beatitude || wanted.contains(&item.beatitude))
    };
    match change {
        GearChange::Identify => item.known != Known::ALL || !knowledge.knows(def),
        GearChange::DetectCurse => !item.known.beatitude,
        GearChange::Bless => might_be(&[Beatitude::Cursed, Beatitude::Plain]),
        GearChange::Uncurse => !item.known.beatitude || item.beatitude == Beatitude::Cursed,
        GearChange::Curse => might_be(&[Beatitude::Plain, Beatitude::Blessed]),
        GearChange::Enchant | GearChange::Disenchant => def.equip.is_some(),
        GearChange::Recharge => def.charges().is_some(),
    }
}

/// The letter of an item that the player carries.
pub fn carried(world: &World, id: &ItemId) -> Option<Letter> {
    world.read(world.player(), |pack: &Inventory| pack.find(id))?
}

/// Whether the player's pack would take any of a stack.
pub fn has_room_for(world: &World, stack: Stack) -> bool {
    let mut pack: Inventory = world.get(world.player()).unwrap_or_default();
    !matches!(pack.add(stack, &world.content()), (None, Some(_)))
}
