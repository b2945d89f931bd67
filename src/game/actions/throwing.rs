//! Anything can be thrown. Some things do more than land.

use specs::{Entity, World};

use super::power;
use crate::base::Pos;
use crate::content::{Damage, EffectDef, Footing, Power, PropTrigger};
use crate::game::blame::Culprit;
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::game::{aim, belongings, effects, level, spawn};
use crate::loot::Letter;

pub fn throw(world: &World, actor: Entity, letter: Letter, target: Pos) {
    let Some(unit) = belongings::take(world, actor, letter, 1) else { return };
    let (content, item, from) = (world.content(), unit.top().clone(), world.pos(actor));
    let def = &content.items[&item.id];
    tell(world, Event::Used { item: &item, verb: "throw" });

    let attack = def.equip.as_ref().and_then(|equip| equip.attack.as_ref());
    let impact =
        attack.map(|attack| EffectDef::Damage(Damage { dice: attack.dice, kind: attack.kind }));
    let plain = Power {
        shape: belongings::plain_throw(&content),
        colour: None,
        effects: impact.into_iter().collect(),
    };
    let power = def.thrown.as_ref().map_or(&plain, |thrown| thrown.forms().when(item.beatitude));
    if def.thrown.as_ref().is_none_or(|thrown| thrown.lands) {
        // Never on harmful ground, since it may be a key or the Lodestar.
        let path = aim::trace(power.shape, from, target, &|pos| level::obstacle(world, pos)).path;
        let landing = path.into_iter().rfind(|&pos| world.level().footing(pos) == Footing::Open);
        spawn::stack(world, unit, landing.unwrap_or(from));
        super::items::let_go(world, &item.id);
        landing.into_iter().for_each(|cell| {
            effects::spring_all(world, cell, &PropTrigger::Step, &Culprit::of(world, actor))
        });
    }
    match def.thrown {
        Some(_) => power::try_out(world, actor, &item, power, target, None),
        None => power::release(world, actor, power, target, &power::cause_of(world, actor, &item)),
    }
}
