//! Fills a level with creatures and items from its tables.

use super::exits::far_site;
use crate::base::{Pos, Rect};
use crate::content::{CreatureId, TableId};
use crate::loot::{self, Drop};
use crate::mapgen::{Draft, Flaw, Spawn};

/// No creature starts this near to where the player can arrive.
const QUIET_RADIUS: i32 = 8;
const GROUP_RADIUS: i32 = 2;

pub fn level(draft: &mut Draft) -> Result<(), Flaw> {
    let level = draft.level;
    if !level.prize.is_empty() {
        let site = far_site(draft).filter(|&site| is_remote(draft, site));
        let site = site.ok_or("there is no remote place for the prize")?;
        level.prize.iter().for_each(|table| roll_at(draft, table, site));
    }
    let mut sites = draft.cells_where(|pos| is_vacant(draft, pos) && is_remote(draft, pos));
    for table in &level.guaranteed {
        let site = draft.loot.take(&mut sites).ok_or("there is no room for what is guaranteed")?;
        roll_at(draft, table, site);
    }
    for _ in 0..level.spawns.roll(&mut draft.loot) {
        let Some(site) = draft.loot.take(&mut sites) else { break };
        roll_at(draft, &draft.region.spawns, site);
    }
    Ok(())
}

fn roll_at(draft: &mut Draft, table: &TableId, site: Pos) {
    for drop in loot::roll(draft.content, table, draft.level.depth, &mut draft.loot) {
        match drop {
            Drop::Item(item) => draft.plan.items.push((site, item)),
            Drop::Creature(id) => add_group(draft, &id, site),
        }
    }
}

/// A group sleeps or wakes together.
fn add_group(draft: &mut Draft, id: &CreatureId, site: Pos) {
    let def = &draft.content.creatures[id];
    let is_asleep = draft.loot.percent(def.sleeps.get());
    let mut places: Vec<Pos> = (Rect::around(site, GROUP_RADIUS).cells())
        .filter(|&pos| is_vacant(draft, pos) && is_remote(draft, pos))
        .collect();
    places.sort_by_key(|pos| pos.squared_distance(site));
    for at in places.into_iter().take(def.group.roll(&mut draft.loot) as usize) {
        draft.plan.creatures.push(Spawn { at, id: id.clone(), is_asleep, loot: draft.loot.fork() });
    }
}

fn is_vacant(draft: &Draft, pos: Pos) -> bool {
    draft.def(pos).is_some_and(|terrain| !terrain.solid && !terrain.opaque)
        && draft.plan.creatures.iter().all(|spawn| spawn.at != pos)
}

fn is_remote(draft: &Draft, pos: Pos) -> bool {
    let plan = &draft.plan;
    pos.steps_to(plan.start) > QUIET_RADIUS
        && plan.exits.iter().all(|exit| pos.steps_to(exit.at) > GROUP_RADIUS)
}
