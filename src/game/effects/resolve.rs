//! Sends each effect to its one handler.

use specs::{Entity, World};

use super::blow::{self, Delivery};
use super::{
    Cause, Effect, EffectKind, Queue, body, emit_blows, fall, gear, harm, motion, place, status,
};
use crate::base::Pos;
use crate::content::{Damage, DamageType, EffectDef};
use crate::game::blame::Culprit;
use crate::game::elements::{self, fire, gas};
use crate::game::senses;
use crate::game::world::Access;

pub(super) fn resolve(world: &World, Effect { deed, cell, creature, cause }: Effect) {
    let victim = creature.filter(|&creature| world.is_living(creature));
    match (deed, victim) {
        (EffectKind::Plain(def), _) => {
            if let Some(damage) = def.damage() {
                spread(world, cell, victim, damage, &cause);
            }
            on_cell(world, &def, cell, &cause);
            victim.into_iter().for_each(|victim| on_creature(world, def.clone(), victim, &cause));
        }
        (EffectKind::Blow { attack, is_ambush }, Some(victim)) => {
            let lands = blow::strike(world, &attack, victim, Delivery::Blow { is_ambush }, &cause);
            let damage = Damage { dice: attack.dice, kind: attack.kind };
            if lands && attack.kind != DamageType::Physical {
                spread(world, cell, Some(victim), damage, &cause);
            }
        }
        (EffectKind::Conducted(damage), Some(victim))
            if !world.fetch::<Queue>().shocked.contains(&victim) =>
        {
            world.fetch_mut::<Queue>().shocked.push(victim);
            harm::damage(world, victim, damage, &cause);
        }
        _ => {}
    }
}

fn spread(world: &World, cell: Pos, victim: Option<Entity>, damage: Damage, cause: &Cause) {
    world.fetch_mut::<Queue>().shocked.extend(victim.filter(|_| damage.kind == DamageType::Shock));
    elements::react(world, cell, damage, cause);
}

fn on_cell(world: &World, def: &EffectDef, cell: Pos, cause: &Cause) {
    use EffectDef::*;
    let culprit = &cause.blame.culprit;
    match def {
        Blink => motion::blink(world, cell, cause),
        Recoil(distance) => motion::recoil(world, cell, distance.get(), cause),
        Dig => place::dig(world, cell),
        Cover(terrain) => place::cover(world, cell, terrain),
        Map => place::map(world),
        Dowse => place::dowse(world),
        Blackout => place::blackout(world),
        Noise(radius) => senses::noise(world, cell, radius.get()),
        Summon(table) => {
            place::summon(world, cell, table, cause.actor.filter(|&actor| actor != world.player()))
        }
        Ally(table) => {
            let by_hand = (*culprit == Culprit::Player).then(|| world.player());
            place::summon(world, cell, table, cause.actor.or(by_hand))
        }
        Prop(id) => place::prop(world, cell, id, culprit),
        Flames(turns) => fire::kindle(world, cell, cause.roll(world, *turns), culprit),
        Gas(puff) => gas::release(world, cell, puff, culprit),
        _ => {}
    }
}

fn on_creature(world: &World, def: EffectDef, victim: Entity, cause: &Cause) {
    use EffectDef::*;
    match def {
        Damage(damage) => harm::damage(world, victim, damage, cause),
        Shot(attack) => _ = blow::strike(world, &attack, victim, Delivery::Shot, cause),
        Strike => {
            let striker = cause.living_actor(world).filter(|&actor| actor != victim);
            striker
                .into_iter()
                .for_each(|actor| emit_blows(world, actor, world.pos(victim), false));
        }
        Heal(dice) => body::heal(world, victim, cause.roll(world, dice)),
        Mana(dice) => body::restore_mana(world, victim, cause.roll(world, dice)),
        Nourish(amount) => body::nourish(world, victim, amount.get()),
        Train(attribute) => body::train(world, victim, attribute),
        Teach(amount) => body::teach(world, victim, amount.get()),
        Learn(spell) => body::learn(world, victim, &spell),
        Split => body::split(world, victim),
        Calm => body::calm(world, victim),
        Tame => body::tame(world, victim, cause),
        Vanish => harm::vanish(world, victim),
        Status { id, turns } => status::inflict(world, victim, id, turns, cause),
        Cure => status::end_statuses(world, victim, |_, def| def.harmful),
        Push(distance) => motion::push(world, victim, distance.get(), cause),
        Pull => motion::pull(world, victim, cause),
        Swap => motion::swap(world, victim, cause),
        Teleport => motion::teleport(world, victim),
        Fall => fall::fall(world, victim, cause),
        Gear { change, of } => gear::rework(world, victim, change, of, cause),
        Steal => gear::steal(world, victim, cause),
        Blink | Recoil(_) | Dig | Cover(_) | Map | Dowse | Blackout | Noise(_) | Summon(_)
        | Ally(_) | Prop(_) | Flames(_) | Gas(_) => {}
    }
}
