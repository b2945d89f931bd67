//! Ending statuses. Only an effect begins one.

use specs::{Entity, World};

use super::{WorldWrite, report};
use crate::content::StatusDef;
use crate::game::query::who;
use crate::game::state::{Event, Status, Statuses, WorldRead};

pub fn end(world: &World, creature: Entity, ends: impl Fn(&Status, &StatusDef) -> bool) {
    let content = world.content();
    let is_ending = |status: &Status| ends(status, &content.statuses[&status.id]);
    if !world.is(creature, |Statuses(all)| all.iter().any(is_ending)) {
        return;
    }
    let ended: Option<Vec<Status>> = world
        .change(creature, |Statuses(all)| all.extract_if(.., |status| is_ending(status)).collect());
    for status in ended.unwrap_or_default() {
        if !status.is_quiet {
            report(world, Event::StatusEnded { creature: who(world, creature), status: status.id });
        }
    }
}
