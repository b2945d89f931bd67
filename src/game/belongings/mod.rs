//! What every rule that touches a pack shares: putting things in, changing them, and learning of them.

mod burden;
pub mod learning;

use specs::{Entity, World};

pub use burden::{Burden, InventorySync, weigh};

use super::spawn;
use super::story::{Event, tell};
use super::world::Access;
use crate::base::text;
use crate::content::{Beatitude, Content, GearChange, ItemDef, Launcher, Need, Shape, UseVerb};
use crate::loot::{Held, Inventory, Item, ItemKnowledge, Known, Lens, Letter, Stack};

pub const LONGEST_CALL: usize = 20;

pub fn held(world: &World, owner: Entity, letter: Letter) -> Option<Held> {
    world.read(owner, |pack: &Inventory| pack.get(letter).cloned())?
}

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
        tell(world, Event::Spilled { owner, stack: &stack });
        spawn::stack(world, stack, world.pos(owner));
    }
}

pub fn call(world: &World, letter: Letter, name: &str) -> Result<(), String> {
    let id = held(world, world.player(), letter).ok_or("you have no such item")?.item().id.clone();
    let mut knowledge = world.fetch_mut::<ItemKnowledge>();
    match name.trim() {
        "" => knowledge.calls.remove(&id),
        name => knowledge.calls.insert(id, text::short_line(name, "a name", LONGEST_CALL)?.into()),
    };
    Ok(())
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
