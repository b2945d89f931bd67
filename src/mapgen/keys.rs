//! Puts each key on the near side of its lock.

use super::{Draft, Flaw};
use crate::base::{Direction, Distances, Pos};
use crate::content::{Footing, LockDef};
use crate::loot::Item;

/// Walks the level as a player would, and puts each missing key where that walk has already been.
/// Returns all that can be reached in the end.
pub fn place_all(draft: &mut Draft) -> Result<Distances, Flaw> {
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
            place(draft, lock, door, &reach)?;
        }
        held.push(lock);
    }
}

/// On a marked spot if there is one, and well away from the door, by a light of its colour.
fn place(draft: &mut Draft, lock: &LockDef, door: Pos, reach: &Distances) -> Result<(), Flaw> {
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
