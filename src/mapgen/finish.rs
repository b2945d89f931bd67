//! What follows every chain: the things that no level may lack, and then the promises.

use super::{Draft, Flaw, Plan, keys, promises, steps};
use crate::base::Pos;
use crate::loot::{self, Item};

/// Creatures this near to where the player can arrive are found asleep.
const DROWSY_RADIUS: i32 = 4;
/// How far from the start a level's `at_entrance` is put.
const ENTRANCE_STEPS: u32 = 3;

pub fn finish(draft: &mut Draft) -> Result<(), Flaw> {
    if draft.request.template.is_some() {
        return Err("it has no `vaults` or `encounters` step to place the template".into());
    }
    place_guaranteed(draft)?;
    place_black_box(draft)?;
    place_cargo(draft);
    let reach = keys::place_all(draft)?;
    place_artifact(draft);
    place_guardian(draft);
    place_fixtures(draft);
    let arrivals: Vec<Pos> = draft.plan.arrivals().collect();
    draft.plan.creatures.retain(|spawn| !arrivals.contains(&spawn.at));
    let Plan { creatures, encounters, .. } = &mut draft.plan;
    for spawn in creatures {
        // An encounter that holds the stairs is met from the other side.
        if !encounters.iter().any(|encounter| encounter.bounds().contains(spawn.at)) {
            spawn.is_asleep |= arrivals.iter().any(|&at| at.steps_to(spawn.at) <= DROWSY_RADIUS);
        }
    }
    promises::verify(draft, &reach)
}

fn place_guaranteed(draft: &mut Draft) -> Result<(), Flaw> {
    let level = draft.level;
    let walk = draft.walk_from([draft.plan.start]);
    let mut sites: Vec<Pos> =
        walk.reached().map(|(pos, _)| pos).filter(|&pos| draft.is_site(pos)).collect();
    for table in &level.at_entrance {
        let detour = |&pos: &Pos| {
            (draft.is_near_encounter(pos), walk.at(pos).map(|steps| steps.abs_diff(ENTRANCE_STEPS)))
        };
        let nearest = (0..sites.len()).min_by_key(|&index| detour(&sites[index]));
        let site = sites.remove(nearest.ok_or("there is no room at the entrance")?);
        draft.put_roll(table, site);
    }
    for table in &level.guaranteed {
        let site = draft.loot.take(&mut sites).ok_or("there is no room for what is guaranteed")?;
        draft.put_roll(table, site);
    }
    draft.guarded.retain(|&pos| walk.at(pos).is_some());
    for (index, table) in level.guarded.iter().enumerate() {
        let site = match draft.guarded.len() {
            0 => draft.loot.take(&mut sites).ok_or("there is no room for what is guarded")?,
            count => draft.guarded[index % count],
        };
        draft.put_roll(table, site);
    }
    // A chain that had no room for these still gets what would have been in them.
    for spec in std::mem::take(&mut draft.rooms_owed) {
        for drop in loot::fill_room(draft.content, spec, &draft.context, &mut draft.loot) {
            if let Some(site) = draft.loot.take(&mut sites) {
                draft.put_drop(drop, site);
            }
        }
    }
    Ok(())
}

/// It lies in the further half of the hold, and behind no lock.
fn place_black_box(draft: &mut Draft) -> Result<(), Flaw> {
    let Some(wreck) = draft.company.aboard() else { return Ok(()) };
    let walk = draft.walk_from([draft.plan.start]);
    let furthest = walk.reached().map(|(_, steps)| steps).max().unwrap_or(0);
    let rooms = draft.rooms.iter().flat_map(|room| room.cells.iter().copied());
    let is_far = |pos: Pos| walk.at(pos).is_some_and(|steps| 2 * steps >= furthest);
    let mut sites: Vec<Pos> = rooms.filter(|&pos| is_far(pos) && draft.is_site(pos)).collect();
    let site = draft.loot.take(&mut sites).ok_or("there is no room for the black box")?;
    draft.put_prop(site, wreck.black_box.prop.clone());
    Ok(())
}

/// A little of a ship's cargo has spilt at its door.
fn place_cargo(draft: &mut Draft) {
    let content = draft.content;
    for exit in draft.plan.exits.clone() {
        if let Some(wreck) =
            exit.to.and_then(|to| content.wreck_at(&content.levels[&to], draft.seed))
            && let Some(site) = exit.at.sides().into_iter().find(|&pos| draft.is_site(pos))
        {
            draft.put_roll(&wreck.cargo, site);
        }
    }
}

fn place_artifact(draft: &mut Draft) {
    let content = draft.content;
    let level = draft.level;
    let dealt = loot::deal_artifacts(content, draft.seed);
    for (_, def) in dealt.into_iter().filter(|(home, _)| home.id == level.id) {
        let artifact = Item::found(content, def, &draft.context, &mut draft.loot);
        if let Some(&site) = steps::hiding_places(draft, 1).first() {
            draft.put_item(site, artifact, None);
        }
    }
}

/// A guardian or a captain stands a few steps from the way on, so that it can be crept past but not avoided.
fn place_guardian(draft: &mut Draft) {
    const STEPS: u32 = 3;
    let captain = draft.company.aboard().map(|wreck| &wreck.captain);
    let Some((id, exit)) = captain.or(draft.level.guardian.as_ref()).zip(draft.onward_exit())
    else {
        return;
    };
    if draft.plan.creatures.iter().any(|spawn| spawn.id == *id) {
        return;
    }
    let walk = draft.walk_from([exit]);
    let room = |pos: Pos| pos.neighbours().iter().filter(|&&near| draft.is_passable(near)).count();
    let sites = walk.reached().filter(|&(pos, steps)| steps > 1 && draft.is_site(pos));
    let site = sites.min_by_key(|&(pos, steps)| {
        (steps.max(STEPS) as usize + 8 - room(pos), steps.abs_diff(STEPS))
    });
    if let Some((at, _)) = site {
        draft.put_creature(at, id, Some(true));
    }
}

/// Each stands where it can be walked round, and apart from the others, so that no trap bars a way.
fn place_fixtures(draft: &mut Draft) {
    const SPACING: i32 = 3;
    /// At the bend of a corridor, a vent would fill the only way.
    const ELBOW_ROOM: usize = 4;
    let region = draft.region;
    let walk = draft.walk_from([draft.plan.start]);
    let Some(table) = &region.fixtures else { return };
    for drop in draft.roll_table(table) {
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
                && pos.neighbours().iter().filter(|&&near| draft.is_passable(near)).count()
                    >= ELBOW_ROOM
                && others.all(|other| other.steps_to(pos) >= SPACING)
        };
        if let Some(site) = draft.sample(suits) {
            draft.put_drop(drop, site);
        }
    }
}
