//! Using a power, whether it comes from an item, a spell, a prop or a creature's own body.

use specs::{Entity, RunNow, World};

use crate::base::{Pos, Rgb};
use crate::content::{
    Ability, Aim, ArtId, Beatitude, Content, EffectDef, Power, Shape, SpellId, TriggerEvent,
};
use crate::game::ops::{
    WorldWrite, belongings, diplomacy, learning, lighting, props, queue, report, report_act,
    report_flash, report_item, triggers,
};
use crate::game::query::{Surroundings, lights, mention, packs, powers, who};
use crate::game::state::{
    Cause, Character, Culprit, Event, Events, ItemEvent, Mana, Means, Mind, Profile, Prop, Target,
    WindUp, WorldRead,
};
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

pub fn fire(world: &World, actor: Entity, ammo: Letter, target: Pos) {
    if let Some((weapon, launcher)) = packs::launcher(world, &world.content()) {
        belongings::take(world, actor, ammo, 1);
        release(
            world,
            actor,
            &launcher.power,
            target,
            &Cause::wielding(world, actor, Means::Item(weapon.id.clone())),
        );
    }
}

pub fn cast(world: &World, actor: Entity, id: &SpellId, target: Pos) {
    let spell = &world.content().spells[id];
    world.change(actor, |mana: &mut Mana| mana.now -= spell.mana.get());
    report(world, Event::Cast(id.clone()));
    release(
        world,
        actor,
        &spell.power,
        target,
        &Cause::casting(world, actor, Means::Spell(id.clone())),
    );
}

pub fn use_art(world: &World, actor: Entity, id: &ArtId, target: Pos) {
    let art = &world.content().arts[id];
    let ready_on = world.run().turn + art.cooldown.get().unsigned_abs();
    world
        .change(actor, |character: &mut Character| character.ready_on.insert(id.clone(), ready_on));
    world.change(actor, |mana: &mut Mana| mana.now -= art.mana.get());
    report_act(world, actor, &art.verb);
    let means = Means::Art(id.clone());
    let mut cause = if art.magic {
        Cause::casting(world, actor, means.clone())
    } else {
        Cause::by(world, actor)
    };
    cause.blame.means = means;
    release(world, actor, &art.power, target, &cause);
    triggers::run_triggers(world, actor, TriggerEvent::Cast, None);
    if let Some(then) = &art.then {
        // The first part may move its user, and the second starts from there.
        effects::drain(world);
        release(world, actor, then, world.pos(actor), &cause);
    }
}

pub fn operate(world: &World, actor: Entity, prop: Entity) {
    let content = world.content();
    let Some(Prop { id, .. }) = world.get(prop) else { return };
    if let Some((_, works)) = content.props[&id].usage() {
        props::set_off(world, prop, &works.on, &Culprit::of(world, actor));
        diplomacy::listen(world, &id);
    }
}

fn ability<'a>(
    world: &World,
    content: &'a Content,
    owner: Entity,
    index: usize,
) -> Option<&'a Ability> {
    content.creatures[Profile::of(world, owner).kind?].abilities.get(index)
}

pub fn wind_up(world: &World, actor: Entity, index: usize, target: Pos) {
    let (content, since) = (world.content(), world.run().actions);
    world.change(actor, |mind: &mut Mind| {
        (mind.wind_up, mind.is_exposed) = (Some(WindUp { ability: index, target, since }), true)
    });
    if let Some(verb) =
        ability(world, &content, actor, index).and_then(|ability| ability.warning.as_ref())
    {
        report(
            world,
            Event::UsedAbility {
                actor: who(world, actor),
                verb: verb.clone(),
                target,
                is_warning: true,
            },
        );
    }
}

pub fn use_ability(world: &World, actor: Entity, index: usize, target: Pos) {
    let content = world.content();
    world.change(actor, |mind: &mut Mind| (mind.wind_up, mind.is_exposed) = (None, true));
    let Some(ability) = ability(world, &content, actor, index) else { return };
    world.change(actor, |mind: &mut Mind| {
        mind.cooldown = ability.cooldown.get();
        mind.summons = mind.summons.saturating_add(ability.power.summons().into());
    });
    report(
        world,
        Event::UsedAbility {
            actor: who(world, actor),
            verb: ability.verb.clone(),
            target,
            is_warning: false,
        },
    );
    if let Some(victim) = world.creature_at(target)
        && goes_astray(world, actor, ability, victim)
    {
        report(
            world,
            Event::Missed {
                attacker: who(world, actor),
                victim: who(world, victim),
                is_astray: true,
            },
        );
        return;
    }
    let cause = Cause::by(world, actor);
    let from = if ability.aim == Aim::Anywhere { target } else { world.pos(actor) };
    release_from(world, from, &ability.power, target, &cause);
    queue::emit(world, &ability.then, Target::Creature(actor), &cause);
}

/// The dark turns aside whatever is aimed at someone without warning. A shot has a roll of its own.
fn goes_astray(world: &World, actor: Entity, ability: &Ability, victim: Entity) -> bool {
    let Power { shape, effects, .. } = &ability.power;
    let is_aimed = ability.aim == Aim::Foe
        && ability.warning.is_none()
        && matches!(shape, Shape::Bolt(_) | Shape::Beam(_) | Shape::Ray(_));
    if !is_aimed || effects.iter().any(|effect| matches!(effect, EffectDef::Shot(_))) {
        return false;
    }
    let cover = lights::cover(&Surroundings::real(world), actor, victim);
    cover > 0 && world.streams().combat.percent(cover)
}

pub(super) fn release(world: &World, actor: Entity, power: &Power, target: Pos, cause: &Cause) {
    release_from(world, world.pos(actor), power, target, cause);
}

pub(super) fn release_from(world: &World, from: Pos, power: &Power, target: Pos, cause: &Cause) {
    let trace = powers::trace(&Surroundings::real(world), power.shape, from, target);
    // The effects only wait in the queue, but the cover of their victims is fixed before any flash.
    for &cell in &trace.hits {
        queue::emit(world, &power.effects, Target::Cell(cell), cause);
    }
    let flash = powers::flash(power.shape, cause.is_magic, from, &trace);
    if !flash.is_empty() {
        let colour = power.colour.unwrap_or(Rgb::WHITE);
        world.level_mut().air.afterglow.extend(flash.into_iter().map(|pos| (pos, colour)));
        lighting::Lighting.run_now(world);
    }
    for &cell in trace.after_bounce() {
        if let (Some(actor), Some(other)) = (cause.actor, world.creature_at(cell))
            && other != actor
        {
            triggers::run_triggers(world, actor, TriggerEvent::Bounce, Some(other));
        }
    }
    if let Some(colour) = power.colour {
        report_flash(world, from, &trace, colour);
    }
}
