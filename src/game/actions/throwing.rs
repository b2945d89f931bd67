//! Anything can be thrown. Some things do more than land.

use specs::{Entity, World};

use super::{item_use, power};
use crate::base::Pos;
use crate::content::PropTrigger;
use crate::game::ops::{belongings, props, report_item};
use crate::game::query::{Surroundings, aim, mention, powers};
use crate::game::state::{Culprit, FloorItem, ItemEvent, WorldRead};
use crate::loot::Letter;

pub fn throw(world: &World, actor: Entity, letter: Letter, target: Pos) {
    let Some(unit) = belongings::take(world, actor, letter, 1) else { return };
    let (content, item, from) = (world.content(), unit.top().clone(), world.pos(actor));
    let def = &content.items[&item.id];
    report_item(world, ItemEvent::Used { item: mention::item(world, &item), verb: "throw" });

    let power = &powers::of_throw(&content, def, item.beatitude);
    if powers::survives_throw(def) {
        let near = Surroundings::real(world);
        let path = aim::trace(power.shape, from, target, &|pos| near.obstacle(pos)).path;
        let touchdown = powers::touchdown(&near, &path);
        if let Some(cell) = touchdown {
            props::set_off_all(world, cell, &PropTrigger::Step, &Culprit::of(world, actor));
        }
        let thrown =
            FloorItem { stack: unit, prize: None, is_inspected: false, is_discarded: false };
        super::items::let_go(world, thrown, touchdown.unwrap_or(from));
    }
    match def.thrown {
        Some(_) => item_use::try_out(world, actor, &item, power, target, None),
        None => {
            power::release(world, actor, power, target, &item_use::cause_of(world, actor, &item))
        }
    }
}
