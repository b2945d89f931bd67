//! What follows every chain: the things that no level may lack, and then the promises.

use super::{Draft, Flaw, steps};
use crate::base::{Direction, Distances, Pos, Rect};
use crate::content::{Footing, LockDef};
use crate::loot::{self, Item};

/// A level with less ground to walk than this share of its area is not worth exploring.
const LEAST_OPEN_PERCENT: usize = 8;
/// Creatures this near to where the player can arrive are found asleep.
const DROWSY_RADIUS: i32 = 4;

pub fn finish(draft: &mut Draft) -> Result<(), Flaw> {
    if draft.request.template.is_some() {
        return Err("it has no `vaults` step to place the template".into());
    }
    place_guaranteed(draft)?;
    let reach = place_keys(draft)?;
    place_artifact(draft);
    place_guardian(draft);
    place_fixtures(draft);
    let arrivals: Vec<Pos> =
        draft.plan.exits.iter().map(|exit| exit.at).chain([draft.plan.start]).collect();
    draft.plan.creatures.retain(|spawn| !arrivals.contains(&spawn.at));
    for spawn in &mut draft.plan.creatures {
        spawn.is_asleep |= arrivals.iter().any(|&at| at.steps_to(spawn.at) <= DROWSY_RADIUS);
    }
    verify(draft, &arrivals, &reach)
}

fn place_guaranteed(draft: &mut Draft) -> Result<(), Flaw> {
    let level = draft.level;
    let walk = draft.walk_from([draft.plan.start]);
    let mut sites: Vec<Pos> =
        walk.reached().map(|(pos, _)| pos).filter(|&pos| draft.is_site(pos)).collect();
    for table in &level.guaranteed {
        let site = draft.loot.take(&mut sites).ok_or("there is no room for what is guaranteed")?;
        draft.put_roll(table, site);
    }
    // A chain that had no room for these still gets what would have been in them.
    for spec in std::mem::take(&mut draft.rooms_owed) {
        for drop in loot::fill_room(draft.content, spec, &draft.context, &mut draft.loot) {
            draft
                .loot
                .take(&mut sites)
                .into_iter()
                .for_each(|site| draft.put_drop(drop.clone(), site));
        }
    }
    Ok(())
}

fn place_artifact(draft: &mut Draft) {
    let content = draft.content;
    let dealt = loot::deal_artifacts(content, draft.seed);
    for (_, def) in
        dealt.into_iter().filter(|(level, _)| level.id == draft.level.id).collect::<Vec<_>>()
    {
        let artifact = Item::found(content, def, &draft.context, &mut draft.loot);
        steps::hiding_places(draft, 1)
            .into_iter()
            .for_each(|site| draft.put_item(site, artifact.clone(), None));
    }
}

/// A few steps from the way on, so that it can be crept past but not avoided.
fn place_guardian(draft: &mut Draft) {
    const STEPS: u32 = 3;
    let level = draft.level;
    let way_on = draft
        .plan
        .exits
        .iter()
        .find(|exit| level.exits.first().is_some_and(|first| first.to == exit.to));
    let Some((id, exit)) = level.guardian.as_ref().zip(way_on) else { return };
    let walk = draft.walk_from([exit.at]);
    let room = |pos: Pos| pos.neighbours().iter().filter(|&&near| draft.is_passable(near)).count();
    let sites = walk.reached().filter(|&(pos, steps)| steps > 1 && draft.is_site(pos));
    let site = sites.min_by_key(|&(pos, steps)| {
        (steps.max(STEPS) as usize + 8 - room(pos), steps.abs_diff(STEPS))
    });
    site.into_iter().for_each(|(at, _)| draft.put_creature(at, id, Some(true)));
}

/// Each stands where it can be walked round, and apart from the others, so that no trap bars a way.
fn place_fixtures(draft: &mut Draft) {
    const SPACING: i32 = 3;
    let (region, walk) = (draft.region, draft.walk_from([draft.plan.start]));
    for drop in region.fixtures.iter().flat_map(|table| draft.roll_table(table)).collect::<Vec<_>>()
    {
        let suits = |draft: &Draft, pos: Pos| {
            let mut others = draft
                .plan
                .props
                .iter()
                .map(|prop| prop.at)
                .chain(draft.plan.exits.iter().map(|exit| exit.at));
            walk.at(pos).is_some_and(|steps| steps > SPACING.unsigned_abs())
                && draft.is_site(pos)
                && draft.def(pos).is_some_and(|def| def.is_plain() && !def.wet)
                && draft.can_block(pos)
                && others.all(|other| other.steps_to(pos) >= SPACING)
        };
        draft.sample(suits).into_iter().for_each(|site| draft.put_drop(drop.clone(), site));
    }
}

/// Walks the level as a player would, and puts each missing key where that walk has already been.
/// Returns all that can be reached in the end.
fn place_keys(draft: &mut Draft) -> Result<Distances, Flaw> {
    let content = draft.content;
    let lock_at = |draft: &Draft, pos| content.lock_on(draft.def(pos)?);
    let doors = draft.cells_where(|pos| draft.footing(pos) == Footing::Locked);
    let mut held: Vec<&LockDef> = Vec::new();
    loop {
        let is_held = |lock: &LockDef| held.iter().any(|key| key.id == lock.id);
        let opens = |pos| match draft.footing(pos) {
            Footing::Locked => lock_at(draft, pos).is_some_and(is_held),
            footing => footing.is_passable(),
        };
        let reach = Distances::flood(draft.size(), [draft.plan.start], &Direction::CARDINAL, opens);
        // A door that cannot be walked up to, being behind water or a secret, still gets a key.
        let shut = doors
            .iter()
            .filter_map(|&door| Some((door, lock_at(draft, door).filter(|l| !is_held(l))?)));
        let nearness = |door: Pos| door.sides().iter().filter_map(|&side| reach.at(side)).min();
        let Some((door, lock)) = shut.min_by_key(|&(door, _)| nearness(door).unwrap_or(u32::MAX))
        else {
            return Ok(reach);
        };
        if !draft
            .plan
            .items
            .iter()
            .any(|find| find.item.id == lock.key && reach.at(find.at).is_some())
        {
            draft.plan.items.retain(|find| find.item.id != lock.key);
            place_key(draft, lock, door, &reach)?;
        }
        held.push(lock);
    }
}

/// On a marked spot if there is one, and well away from the door, by a light of its colour.
fn place_key(draft: &mut Draft, lock: &LockDef, door: Pos, reach: &Distances) -> Result<(), Flaw> {
    let mut sites: Vec<Pos> =
        draft.key_spots.iter().copied().filter(|&pos| reach.at(pos).is_some()).collect();
    if sites.is_empty() {
        sites = reach.reached().map(|(pos, _)| pos).filter(|&pos| draft.is_site(pos)).collect();
    }
    let tries: Vec<Pos> = (0..4).filter_map(|_| draft.layout.take(&mut sites)).collect();
    let site =
        tries.into_iter().max_by_key(|pos| pos.steps_to(door).min(pos.steps_to(draft.plan.start)));
    let site = site.ok_or("there is nowhere to put a key")?;
    draft.key_spots.retain(|&spot| spot != site);
    draft.plan.terrain[site] = draft.handle(&lock.light);
    let key = Item::issued(
        draft.content,
        &draft.content.items[&lock.key],
        &draft.context,
        &mut draft.loot,
    );
    draft.put_item(site, key, None);
    Ok(())
}

fn verify(draft: &Draft, arrivals: &[Pos], reach: &Distances) -> Result<(), Flaw> {
    let plan = &draft.plan;
    let is_open = |pos| draft.footing(pos) == Footing::Open;
    let keys =
        plan.items.iter().filter(|find| draft.content.lock_opened_by(&find.item.id).is_some());
    if !arrivals
        .iter()
        .copied()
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
    if Rect::of(draft.size()).rim().any(|pos| draft.footing(pos) != Footing::Solid) {
        return Err("the edge of the map is open; add a `seal` step".into());
    }
    // A room graph is as large as its rooms, however large the map.
    let is_cramped =
        reach.reached().count() * 100 < plan.terrain.values().len() * LEAST_OPEN_PERCENT;
    if is_cramped && draft.request.rooms.is_none() {
        return Err("too little of the map is open".into());
    }
    Ok(())
}
