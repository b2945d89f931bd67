//! Using a power, whether it comes from an item or from a creature's own body.

use specs::{Entity, World};

use crate::base::Pos;
use crate::content::Power;
use crate::game::components::{Mind, Species};
use crate::game::effects::{self, Cause, Target};
use crate::game::profile::Profile;
use crate::game::run::Blame;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{aim, level};
use crate::loot::{Inventory, Item, Letter};

pub fn use_item(world: &World, actor: Entity, letter: Letter, target: Pos) {
    let content = world.content();
    let spent = world.change(actor, |pack: &mut Inventory| {
        let item = Item { count: 1, ..pack.get(letter)?.item.clone() };
        let usage = content.items[&item.id].usage.as_ref()?;
        match usage.charges {
            Some(_) => pack.alter(letter, |item| item.charges = item.charges.saturating_sub(1)),
            None => _ = pack.remove(letter, 1),
        }
        Some((item, usage))
    });
    let Some((item, usage)) = spent.flatten() else { return };
    tell(world, Event::Used { item: &item, verb: usage.verb });
    let cause = Cause::by_item(actor, Blame::Item(item.id), Profile::of(world, actor).potency());
    release(world, actor, &usage.power, target, &cause);
}

pub fn use_ability(world: &World, actor: Entity, index: usize, target: Pos) {
    let (content, Some(Species(id))) = (world.content(), world.get(actor)) else { return };
    let ability = &content.creatures[&id].abilities[index];
    world.change(actor, |mind: &mut Mind| mind.cooldown = ability.cooldown.get());
    tell(world, Event::UsedAbility { actor, verb: &ability.verb, target });
    release(world, actor, &ability.power, target, &Cause::by(world, actor));
}

fn release(world: &World, actor: Entity, power: &Power, target: Pos, cause: &Cause) {
    let obstacle = |pos| level::obstacle(world, pos);
    let trace = aim::trace(power.shape, world.pos(actor), target, &obstacle);
    if let Some(colour) = power.colour {
        tell(world, Event::Flashed { trace: &trace, colour });
    }
    for &cell in &trace.hits {
        effects::emit(world, &power.effects, Target::Cell(cell), cause);
    }
}
