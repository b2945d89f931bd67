//! Sends each effect to its one handler.

use specs::{Entity, World};

use super::blow::{self, Delivery};
use super::{body, fall, fire, gas, gear, harm, motion, place, roll, status, water};
use crate::base::Pos;
use crate::content::{Damage, DamageType, EffectDef, PropTrigger};
use crate::game::ops::{WorldWrite, advancement, minds, props, queue, statuses};
use crate::game::state::{Cause, Character, Culprit, Effect, EffectKind, Queue, WorldRead};

pub(super) fn resolve(world: &World, Effect { kind, cell, creature, cover, cause }: Effect) {
    let victim = creature.filter(|&creature| world.is_living(creature));
    match kind {
        EffectKind::Plain(def) => {
            if let Some(damage) = def.damage() {
                damage_cell(world, cell, victim, damage, &cause);
            }
            on_cell(world, &def, cell, &cause);
            if let Some(victim) = victim {
                on_creature(world, def, victim, cover, &cause);
            }
        }
        EffectKind::Blow(attack, surprise) => {
            let Some(victim) = victim else { return };
            let has_landed =
                blow::strike(world, &attack, victim, Delivery::Blow(surprise), cover, &cause);
            if has_landed && attack.kind != DamageType::Physical {
                damage_cell(
                    world,
                    cell,
                    Some(victim),
                    Damage { dice: attack.dice, kind: attack.kind },
                    &cause,
                );
            }
        }
        EffectKind::Conducted(damage) => {
            if let Some(victim) = victim
                && !world.fetch::<Queue>().shocked.contains(&victim)
            {
                world.fetch_mut::<Queue>().shocked.push(victim);
                harm::damage(world, victim, damage, &cause);
            }
        }
    }
}

/// What damage does to the cell that it lands on, whether or not anyone is there.
fn damage_cell(world: &World, cell: Pos, victim: Option<Entity>, damage: Damage, cause: &Cause) {
    match damage.kind {
        DamageType::Fire => fire::ignite(world, cell, &cause.blame.culprit),
        DamageType::Cold => fire::douse(world, cell),
        DamageType::Shock => {
            world.fetch_mut::<Queue>().shocked.extend(victim);
            water::conduct(world, cell, damage, cause);
        }
        DamageType::Poison => return,
        DamageType::Physical | DamageType::Magic => {}
    }
    props::set_off_all(world, cell, &PropTrigger::Harm, &cause.blame.culprit);
}

/// The effects that happen whether or not anyone is on the cell.
fn on_cell(world: &World, def: &EffectDef, cell: Pos, cause: &Cause) {
    use EffectDef::*;
    let culprit = &cause.blame.culprit;
    match def {
        Blink => motion::blink(world, cell, cause),
        Recoil(distance) => motion::recoil(world, cell, distance.get(), cause),
        Rush => motion::rush(world, cell, cause),
        Dig => place::dig(world, cell, culprit),
        Snuff(radius) => place::snuff(world, cell, radius.get()),
        Kindle(radius) => place::kindle(world, cell, radius.get()),
        Seal(radius) => place::seal(world, cell, radius.get()),
        Cover(terrain) => place::cover(world, cell, terrain),
        Map => place::map(world),
        Dowse => place::dowse(world),
        Blackout => place::blackout(world),
        Noise(radius) => minds::noise(world, cell, radius.get()),
        Summon(table) => {
            place::summon(world, cell, table, cause.actor.filter(|&actor| actor != world.player()))
        }
        Ally(table) => {
            let by_hand = (*culprit == Culprit::Player).then(|| world.player());
            place::summon(world, cell, table, cause.actor.or(by_hand))
        }
        Prop(id) => place::prop(world, cell, id, culprit),
        Flames(turns) => fire::kindle(world, cell, roll(world, *turns, cause), culprit),
        Gas(puff) => gas::release(world, cell, puff, culprit),
        Damage(_)
        | Shot(_)
        | Strike
        | Heal(_)
        | Mana(_)
        | Nourish(_)
        | Train(_)
        | Teach(_)
        | Learn(_)
        | Split
        | Calm
        | Tame
        | Vanish
        | Status { .. }
        | Cure
        | Push(_)
        | Pull
        | Swap
        | Teleport
        | Fall
        | Gear { .. }
        | End(_)
        | Ready
        | If(_)
        | Steal => {}
    }
}

fn on_creature(world: &World, def: EffectDef, victim: Entity, cover: i32, cause: &Cause) {
    use EffectDef::*;
    match def {
        Damage(damage) => harm::damage(world, victim, damage, cause),
        Shot(attack) => {
            blow::strike(world, &attack, victim, Delivery::Shot, cover, cause);
        }
        Strike => {
            if let Some(striker) = cause.living_actor(world)
                && striker != victim
            {
                queue::emit_blows_first(world, striker, world.pos(victim));
            }
        }
        Heal(dice) => body::heal(world, victim, roll(world, dice, cause), cause),
        Mana(dice) => body::restore_mana(world, victim, roll(world, dice, cause)),
        Nourish(amount) => body::nourish(world, victim, amount.get()),
        Train(attribute) => body::train(world, victim, attribute),
        Teach(amount) => body::teach(world, victim, amount.get()),
        Learn(spell) => advancement::learn_spell(world, victim, &spell),
        Split => body::split(world, victim),
        Calm => body::calm(world, victim),
        Tame => body::tame(world, victim, cause),
        Vanish => harm::vanish(world, victim),
        Status { id, turns } => status::inflict(world, victim, id, turns, cause),
        Cure => statuses::end(world, victim, |_, def| def.harmful && !def.is_price),
        Push(distance) => motion::push(world, victim, distance.get(), cause),
        Pull => motion::pull(world, victim, cause),
        Swap => motion::swap(world, victim, cause),
        Teleport => motion::teleport(world, victim),
        Fall => fall::fall(world, victim, cause),
        Gear { change, of } => gear::rework(world, victim, change, of, cause),
        Steal => gear::steal(world, victim, cause),
        End(id) => statuses::end(world, victim, |status, _| status.id == id),
        Ready => _ = world.change(victim, |character: &mut Character| character.ready_on.clear()),
        // It was decided as it was emitted.
        If(_) => {}
        Snuff(_) | Kindle(_) | Seal(_) | Blink | Rush | Recoil(_) | Dig | Cover(_) | Map
        | Dowse | Blackout | Noise(_) | Summon(_) | Ally(_) | Prop(_) | Flames(_) | Gas(_) => {}
    }
}
