//! Using a power, whether it comes from an item or from a creature's own body.

use specs::{Entity, RunNow, World};

use crate::base::Pos;
use crate::content::{Beatitude, Power};
use crate::game::belongings::{self, learning};
use crate::game::components::{Mind, Species};
use crate::game::effects::{self, Cause, Resolution, Target};
use crate::game::profile::Profile;
use crate::game::run::Blame;
use crate::game::story::{Event, Log, tell};
use crate::game::world::Access;
use crate::game::{aim, level};
use crate::loot::{Acquaintance, Item, Letter, Lore};

pub fn use_item(world: &World, actor: Entity, letter: Letter, target: Pos, on: Option<Letter>) {
    let (content, Some(held)) = (world.content(), belongings::held(world, actor, letter)) else {
        return;
    };
    let (item, def) = (held.item(), &content.items[&held.item().id]);
    let Some(usage) = &def.usage else { return };
    tell(world, Event::Used { item, verb: usage.verb.name() });

    let discharge = |wand: &mut Item| {
        wand.charges = wand.charges.saturating_sub(1);
        wand.known.charges |= wand.charges == 0;
        wand.uses += u32::from(!wand.known.charges);
    };
    let mut kept = None;
    if usage.charges.is_none() {
        belongings::take(world, actor, letter, 1);
    } else if held.stack.count() == 1 {
        belongings::alter(world, actor, letter, discharge);
        kept = Some(letter);
    } else if let Some(unit) = belongings::take(world, actor, letter, 1) {
        let mut unit = unit.top().clone();
        discharge(&mut unit);
        kept = belongings::stow(world, actor, unit.into());
    }
    if usage.charges.is_none() || item.charges > 0 {
        try_out(world, actor, item, usage.forms().when(item.beatitude), target, on);
        if let Some(letter) = kept.filter(|_| world.fetch::<Lore>().knows(def)) {
            belongings::alter(world, actor, letter, |wand| wand.known.beatitude = true);
        }
    }
    if usage.charges.is_some() && item.charges <= 1 {
        tell(world, Event::RanOut(item));
    }
}

pub fn recognise(world: &World, actor: Entity, letter: Letter) {
    if let Some(held) = belongings::held(world, actor, letter) {
        learning::learn_kind(world, &world.content().items[&held.item().id]);
    }
}

/// Resolves an item's power at once, since what the player perceives of it decides what is learnt.
pub(super) fn try_out(
    world: &World,
    actor: Entity,
    item: &Item,
    power: &Power,
    target: Pos,
    on: Option<Letter>,
) {
    let (content, before) = (world.content(), world.fetch::<Log>().perceived);
    release(world, actor, power, target, &cause_of(world, actor, item).choosing(on));
    Resolution.run_now(world);

    let def = &content.items[&item.id];
    if world.fetch::<Log>().perceived != before {
        learning::learn_kind(world, def);
    }
    if !world.fetch::<Lore>().knows(def) {
        world.fetch_mut::<Lore>().advance(def, Acquaintance::Tried);
        tell(world, Event::NothingHappened);
    } else if !item.known.beatitude && item.beatitude != Beatitude::Plain {
        tell(world, Event::FeltBeatitude { beatitude: item.beatitude, is_worn: false });
    }
}

pub(super) fn cause_of(world: &World, user: Entity, item: &Item) -> Cause {
    Cause::by_item(user, Blame::Item(item.id.clone()), Profile::of(world, user).potency())
}

pub fn use_ability(world: &World, actor: Entity, index: usize, target: Pos) {
    let (content, Some(Species(id))) = (world.content(), world.get(actor)) else { return };
    let ability = &content.creatures[&id].abilities[index];
    world.change(actor, |mind: &mut Mind| mind.cooldown = ability.cooldown.get());
    tell(world, Event::UsedAbility { actor, verb: &ability.verb, target });
    release(world, actor, &ability.power, target, &Cause::by(world, actor));
}

pub(super) fn release(world: &World, actor: Entity, power: &Power, target: Pos, cause: &Cause) {
    let obstacle = |pos| level::obstacle(world, pos);
    let trace = aim::trace(power.shape, world.pos(actor), target, &obstacle);
    if let Some(colour) = power.colour {
        tell(world, Event::Flashed { trace: &trace, colour });
    }
    for &cell in &trace.hits {
        effects::emit(world, &power.effects, Target::Cell(cell), cause);
    }
}
