//! What every level promises, checked on the finished draft.

use super::{Draft, Flaw};
use crate::base::{Distances, Pos, Rect};
use crate::content::{Footing, Objective};

/// A level with less ground to walk than this share of its area is not worth exploring.
const LEAST_OPEN_PERCENT: usize = 8;

pub fn verify(draft: &Draft, reach: &Distances) -> Result<(), Flaw> {
    let plan = &draft.plan;
    let is_open = |pos| draft.footing(pos) == Footing::Open;
    let keys =
        plan.items.iter().filter(|find| draft.content.lock_opened_by(&find.item.id).is_some());
    if !plan
        .arrivals()
        .chain(keys.map(|key| key.at))
        .all(|pos| is_open(pos) && reach.at(pos).is_some())
    {
        return Err("an exit or a key cannot be reached".into());
    }
    if !plan
        .creatures
        .iter()
        .map(|spawn| spawn.at)
        .chain(plan.items.iter().map(|find| find.at))
        .chain(plan.props.iter().map(|prop| prop.at))
        .all(is_open)
    {
        return Err("something was put in a wall".into());
    }
    if !can_settle_quarrels(draft, reach) {
        return Err("something that a quarrel is over cannot be reached".into());
    }
    if Rect::of(draft.size()).rim().any(|pos| draft.footing(pos) != Footing::Solid) {
        return Err("the edge of the map is open; add a `seal` step".into());
    }
    // One that was asked for by its number of rooms is as large as those, however large the map.
    let is_cramped =
        reach.reached().count() * 100 < plan.terrain.values().len() * LEAST_OPEN_PERCENT;
    if is_cramped && draft.request.rooms.is_none() {
        return Err("too little of the map is open".into());
    }
    Ok(())
}

/// Whether someone could stand on or beside each thing that either side wants gone.
fn can_settle_quarrels(draft: &Draft, reach: &Distances) -> bool {
    let plan = &draft.plan;
    let is_at = |objective: &Objective, pos: Pos| match objective {
        Objective::Terrain(id) => plan.terrain[pos] == draft.handle(id),
        Objective::Prop(id) => plan.props.iter().any(|prop| prop.at == pos && prop.id == *id),
        Objective::Creature(id) => plan.creatures.iter().any(|it| it.at == pos && it.id == *id),
    };
    let is_in_reach = |pos: Pos| Rect::around(pos, 1).cells().any(|near| reach.at(near).is_some());
    plan.encounters.iter().all(|encounter| {
        let mut protections =
            encounter.quarrel.iter().flat_map(|id| &draft.content.quarrels[id].sides);
        protections.all(|protection| {
            let mut cells =
                encounter.bounds().cells().filter(|&pos| is_at(&protection.gone, pos)).peekable();
            cells.peek().is_some() && cells.all(is_in_reach)
        })
    })
}
