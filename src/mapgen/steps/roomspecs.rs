//! Gives rooms a purpose: a name, a look, and what belongs in them.

use super::dress::can_lay;
use crate::base::{Distances, Pos, Seed};
use crate::content::{Content, Count, LevelDef, RoomspecDef, Step};
use crate::loot::{self, Drop};
use crate::mapgen::draft::Room;
use crate::mapgen::{Draft, NamedRoom};

const SMALLEST_ROOM: usize = 6;

pub fn assign(draft: &mut Draft, count: Count) {
    let suitable = draft.content.roomspecs.iter().filter(|spec| spec.suits(draft.level));
    let (limited, common): (Vec<&RoomspecDef>, Vec<_>) =
        suitable.partition(|spec| spec.per_run.is_some());
    let mut dealt: Vec<&RoomspecDef> =
        limited.into_iter().filter(|spec| is_dealt_here(draft, spec)).collect();
    let is_free = |index: &usize| {
        !draft.rooms[*index].has_purpose && draft.rooms[*index].cells.len() >= SMALLEST_ROOM
    };
    let mut free: Vec<usize> = (0..draft.rooms.len()).filter(is_free).collect();
    // The level's own rooms go where the player can walk from the start.
    let walk = draft.walk_from([draft.plan.start]);
    while let Some(&spec) = draft.rooms_owed.last()
        && let Some(place) =
            free.iter().position(|&room| can_hold_a_shop(draft, &draft.rooms[room], &walk))
    {
        draft.rooms_owed.pop();
        build(draft, spec, free.remove(place));
    }
    let mut built = vec![0; common.len()];
    for _ in 0..draft.roll(count) {
        let mut spec = draft.layout.take(&mut dealt);
        if spec.is_none() {
            let allowed =
                common.iter().enumerate().filter(|&(n, spec)| built[n] < spec.per_level.get());
            let weights = allowed.map(|(n, spec)| (n, spec.weight.get().unsigned_abs()));
            if let Some(chosen) = draft.layout.pick_weighted(weights) {
                built[chosen] += 1;
                spec = Some(common[chosen]);
            }
        }
        let room = draft.layout.take(&mut free);
        let (Some(spec), Some(room)) = (spec, room) else { return };
        build(draft, spec, room);
    }
}

/// It must be in reach, and not so overgrown that there is nowhere to put anything.
fn can_hold_a_shop(draft: &Draft, room: &Room, walk: &Distances) -> bool {
    let sites = room.cells.iter().filter(|&&pos| draft.is_site(pos)).count();
    walk.at(room.centre_cell()).is_some() && 2 * sites >= SMALLEST_ROOM
}

/// A spec that is limited per run is dealt to levels from the seed alone, so that it does not
/// matter which of them is built first.
fn is_dealt_here(draft: &Draft, spec: &RoomspecDef) -> bool {
    deal(draft.content, draft.seed, draft.level, spec)
        .iter()
        .any(|level| level.id == draft.level.id)
}

/// The levels that get the spec, among those of the run that `own` is part of.
fn deal<'a>(
    content: &'a Content,
    seed: &Seed,
    own: &LevelDef,
    spec: &RoomspecDef,
) -> Vec<&'a LevelDef> {
    let assigns = |level: &LevelDef| {
        level.chains.iter().any(|choice| {
            content.chains[&choice.chain]
                .steps
                .iter()
                .any(|step| matches!(step, Step::Roomspecs { .. }))
        })
    };
    let mut levels = content.levels_with(own);
    levels.retain(|level| spec.suits(level) && assigns(level));
    let mut stream = seed.stream(("deal", &spec.id));
    let hands = spec.per_run.map_or(0, |limit| limit.get());
    (0..hands).map_while(|_| stream.take(&mut levels)).collect()
}

fn build(draft: &mut Draft, spec: &RoomspecDef, room: usize) {
    draft.rooms[room].has_purpose = true;
    let cells = draft.rooms[room].cells.clone();
    let is_plain = |draft: &Draft, pos: Pos| {
        draft.is_site(pos)
            && draft.def(pos).is_some_and(|def| def.light.is_none() && !def.is_door())
    };
    let mut sites: Vec<Pos> = cells.iter().copied().filter(|&pos| is_plain(draft, pos)).collect();
    if let Some(floor) = spec.floor.as_ref().map(|id| draft.handle(id)) {
        // A house keeps its roof, whatever is on its floor.
        let is_sheltered = |draft: &Draft, pos| draft.def(pos).is_some_and(|def| def.sheltered);
        for &pos in &sites {
            if draft.region.sky.is_none()
                || draft.content.terrains[floor].sheltered
                || !is_sheltered(draft, pos)
            {
                draft.plan.terrain[pos] = floor;
            }
        }
    }
    for furniture in &spec.furniture {
        let terrain = draft.handle(&furniture.terrain);
        for _ in 0..furniture.count.roll(&mut draft.layout) {
            // Half the room is always left clear.
            if let Some(pos) = draft.layout.take(&mut sites)
                && sites.len() * 2 > cells.len()
                && can_lay(draft, pos, terrain)
            {
                draft.plan.terrain[pos] = terrain;
            }
        }
    }

    let mut sites: Vec<Pos> = cells.iter().copied().filter(|&pos| draft.is_site(pos)).collect();
    let heap = sites.first().copied();
    for drop in loot::fill_room(draft.content, spec, &draft.context, &mut draft.loot) {
        let vacant = draft.loot.take(&mut sites);
        // When the floor is full, items are piled up, but creatures cannot be.
        let Some(at) = vacant.or(heap) else { continue };
        match drop {
            Drop::Item(item) => draft.put_item(at, item, None),
            Drop::Prop(id) => draft.put_prop(at, id),
            Drop::Creature(id) => {
                if vacant.is_some() && draft.is_remote(at) {
                    draft.put_creature(at, &id, None);
                }
            }
        }
    }
    let name = spec.name.clone();
    let greeting = spec.short_desc.clone();
    let description = spec.long_desc.clone();
    draft.plan.rooms.push(NamedRoom { name, greeting, description, cells, is_entered: false });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_that_comes_once_a_run_is_dealt_to_a_level_of_that_run() {
        let content = Content::embedded();
        let spec = content.roomspecs.find("sealers_last_camp").unwrap();
        for own in [content.level_at(1).unwrap(), &content.levels[content.rules().short_level()]] {
            for seed in (1..=20).map(Seed::from) {
                let dealt = deal(&content, &seed, own, spec);
                assert!(dealt.len() == 1 && dealt[0].short == own.short, "{seed}");
            }
        }
    }
}
