//! Releasing a power, and the actions that do little else: firing, casting, arts and working a prop.

use specs::{Entity, RunNow, World};

use crate::base::{Pos, Rgb};
use crate::content::{ArtId, Power, SpellId, TriggerEvent};
use crate::game::effects;
use crate::game::ops::{
    WorldWrite, belongings, diplomacy, lighting, props, queue, report, report_act, report_flash,
    triggers,
};
use crate::game::query::{Surroundings, packs, powers, who};
use crate::game::state::{
    Cause, Character, Culprit, Event, Mana, Means, Profile, Prop, Target, Trace, WorldRead,
};
use crate::loot::Letter;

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

pub(super) fn release(world: &World, actor: Entity, power: &Power, target: Pos, cause: &Cause) {
    release_from(world, world.pos(actor), power, target, cause);
}

pub(super) fn release_from(world: &World, from: Pos, power: &Power, target: Pos, cause: &Cause) {
    let trace = powers::trace(&Surroundings::real(world), power.shape, from, target);
    if cause.actor == Some(world.player()) && !power.shape.is_placed() {
        report_shortfall(world, target, &trace);
    }
    // The effects only wait in the queue, but the cover of their victims is fixed before any flash.
    for &cell in &trace.hits {
        queue::emit(world, &power.effects, Target::Cell(cell), cause);
    }
    let user = cause.living_actor(world).map(|actor| Profile::of(world, actor));
    let flash = powers::flash(power.shape, cause.is_magic, user, from, &trace);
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

/// Without this, a shot that is stopped on its way would leave no word in the log.
fn report_shortfall(world: &World, target: Pos, trace: &Trace) {
    let Some(other) = world.creature_at(target).map(|creature| who(world, creature)) else {
        return;
    };
    let mut cells = trace.path.iter().chain(&trace.hits);
    if other.is_seen && !other.is_player() && cells.all(|&cell| world.creature_at(cell).is_none()) {
        let actor = who(world, world.player());
        report(world, Event::Dealt { actor, verb: "fail to reach", other });
    }
}
