//! A creature announces an ability, and uses it.

use specs::{Entity, World};

use super::power::release_from;
use crate::base::Pos;
use crate::content::{Ability, Aim, Content, EffectDef, Power, Shape};
use crate::game::ops::{WorldWrite, queue, report};
use crate::game::query::{Surroundings, lights, who};
use crate::game::state::{Cause, Event, Mind, Profile, Target, WindUp, WorldRead};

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
