//! Anything can be thrown. Some things do more than land.

use specs::{Entity, World};

use super::power;
use crate::base::Pos;
use crate::content::{Damage, EffectDef, Footing, Power, PropTrigger};
use crate::game::ops::{belongings, props, report_item, spawn};
use crate::game::query::{aim, mention, packs, places};
use crate::game::state::{Culprit, ItemEvent, WorldRead};
use crate::loot::Letter;

pub fn throw(world: &World, actor: Entity, letter: Letter, target: Pos) {
    let Some(unit) = belongings::take(world, actor, letter, 1) else { return };
    let (content, item, from) = (world.content(), unit.top().clone(), world.pos(actor));
    let def = &content.items[&item.id];
    report_item(world, ItemEvent::Used { item: mention::item(world, &item), verb: "throw" });

    let attack = def.equip.as_ref().and_then(|equip| equip.attack.as_ref());
    let impact =
        attack.map(|attack| EffectDef::Damage(Damage { dice: attack.dice, kind: attack.kind }));
    let plain = Power {
        shape: packs::plain_throw(&content),
        colour: None,
        effects: impact.into_iter().collect(),
    };
    let power = def.thrown.as_ref().map_or(&plain, |thrown| thrown.forms().when(item.beatitude));
    if def.thrown.as_ref().is_none_or(|thrown| thrown.lands) {
        // Never on harmful ground, since it may be a key or the Lodestar.
        let path = aim::trace(power.shape, from, target, &|pos| places::obstacle(world, pos)).path;
        let landing = path.into_iter().rfind(|&pos| world.level().footing(pos) == Footing::Open);
        spawn::stack(world, unit, landing.unwrap_or(from));
        super::items::let_go(world, &item.id);
        if let Some(cell) = landing {
            props::set_off_all(world, cell, &PropTrigger::Step, &Culprit::of(world, actor));
        }
    }
    match def.thrown {
        Some(_) => power::try_out(world, actor, &item, power, target, None),
        None => power::release(world, actor, power, target, &power::cause_of(world, actor, &item)),
    }
}
