//! What every level promises the player. A draft that breaks one is built again.

use super::{Draft, Flaw};

/// A level with less open ground than this share of its area is not worth exploring.
const LEAST_OPEN_PERCENT: usize = 15;

pub fn verify(draft: &Draft) -> Result<(), Flaw> {
    let plan = &draft.plan;
    let walk = draft.walk_from([plan.start]);
    let is_open = |pos| draft.def(pos).is_some_and(|terrain| !terrain.solid);
    let mut goals = plan.exits.iter().map(|exit| exit.at).chain(plan.items.iter().map(|i| i.0));
    if !is_open(plan.start) || !goals.all(|pos| is_open(pos) && walk.at(pos).is_some()) {
        return Err("an exit or an item cannot be reached");
    }
    if !plan.creatures.iter().all(|spawn| is_open(spawn.at)) {
        return Err("a creature is in a wall");
    }
    if walk.reached().count() * 100 < plan.terrain.values().len() * LEAST_OPEN_PERCENT {
        return Err("too little of the map is open");
    }
    Ok(())
}
