//! Using an item, and what the player learns by it.

use specs::{Entity, World};

use super::power::release;
use crate::base::Pos;
use crate::content::{Beatitude, Power};
use crate::game::ops::{belongings, learning, report_item};
use crate::game::query::{mention, packs};
use crate::game::state::{Cause, Events, ItemEvent, Means, WorldRead};
use crate::game::{effects, story};
use crate::loot::{Acquaintance, Item, ItemKnowledge, Letter};

pub fn use_item(world: &World, actor: Entity, letter: Letter, target: Pos, on: Option<Letter>) {
    let (content, Some(held)) = (world.content(), packs::held(world, actor, letter)) else {
        return;
    };
    let (item, def) = (held.item(), &content.items[&held.item().id]);
    let Some(usage) = &def.usage else { return };
    report_item(
        world,
        ItemEvent::Used { item: mention::item(world, item), verb: usage.verb.name() },
    );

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
        if item.id == content.rules().escape.beacon {
            super::light::call_hunters(world);
        }
        if let Some(letter) = kept
            && world.fetch::<ItemKnowledge>().knows(def)
        {
            belongings::alter(world, actor, letter, |wand| wand.known.beatitude = true);
        }
    }
    if usage.charges.is_some() && item.charges <= 1 {
        report_item(world, ItemEvent::RanOut(mention::item(world, item)));
    }
}

pub fn recognise(world: &World, actor: Entity, letter: Letter) {
    if let Some(held) = packs::held(world, actor, letter) {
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
    let (content, before) = (world.content(), world.fetch::<Events>().all.len());
    release(world, actor, power, target, &cause_of(world, actor, item).choosing(on));
    effects::drain(world);

    let def = &content.items[&item.id];
    let was_noticed = world.fetch::<Events>().all[before..]
        .iter()
        .any(|since| story::is_remarkable(&content, since));
    if was_noticed {
        learning::learn_kind(world, def);
    }
    if !world.fetch::<ItemKnowledge>().knows(def) {
        world.fetch_mut::<ItemKnowledge>().advance(def, Acquaintance::Tried);
        report_item(world, ItemEvent::NothingHappened);
    } else if !item.known.beatitude && item.beatitude != Beatitude::Plain {
        let (item, beatitude) = (mention::item(world, item), item.beatitude);
        report_item(world, ItemEvent::FeltBeatitude { item, beatitude, is_worn: false });
    }
}

pub(super) fn cause_of(world: &World, user: Entity, item: &Item) -> Cause {
    Cause::wielding(world, user, Means::Item(item.id.clone()))
}
