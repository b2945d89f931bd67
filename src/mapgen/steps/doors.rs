//! Doors: plain, secret and locked.

use crate::base::{Direction, Distances, Grid, Pos, Rect, Span};
use crate::content::{Count, Footing, LockDef, TerrainDef};
use crate::mapgen::Draft;
use crate::mapgen::draft::Protection;

/// Puts doors where corridors meet rooms.
pub fn hang(draft: &mut Draft, chance: i32) {
    let door = draft.handle(&draft.palette.door);
    let mut in_room = Grid::filled(draft.size(), false);
    for &pos in draft.rooms.iter().flat_map(|room| &room.cells) {
        in_room[pos] = true;
    }
    for pos in
        draft.cells_where(|pos| !in_room[pos] && pos.sides().iter().any(|&side| in_room[side]))
    {
        if is_doorway(draft, pos) && draft.layout.percent(chance) {
            draft.set(pos, door);
        }
    }
}

/// A gap in a wall, with no other door close by.
fn is_doorway(draft: &Draft, pos: Pos) -> bool {
    let is_wall = |side| draft.def(side).is_some_and(|def| def.solid && def.opaque);
    let [north, east, south, west] = pos.sides();
    let is_gap = |ends: [Pos; 2], jambs: [Pos; 2]| {
        ends.iter().all(|&end| draft.is_passable(end)) && jambs.into_iter().all(is_wall)
    };
    draft.footing(pos) == Footing::Open
        && (is_gap([north, south], [east, west]) || is_gap([east, west], [north, south]))
        && !Rect::around(pos, 2)
            .cells()
            .any(|near| draft.def(near).is_some_and(TerrainDef::is_door))
}

/// Secret doors hide short cuts and closets, and never the only way to anywhere else.
pub fn conceal(draft: &mut Draft, count: Count) {
    let secret = draft.handle(&draft.palette.secret_door);
    let mut doors = editable_doors(draft);
    for made in 0..draft.roll(count) {
        // Every second one hides a door that is only a short cut, if it draws one. The rest hide closets.
        let site = match draft.layout.take(&mut doors) {
            Some(door) if made % 2 == 1 && cut_off_by(draft, door, &Direction::CARDINAL) == 0 => {
                Some(door)
            }
            _ => dig_closet(draft),
        };
        if let Some(site) = site {
            draft.set(site, secret);
            draft.protections[site] = Protection::Sealed;
        }
    }
}

/// Hollows out a closet behind a wall, and returns the cell for its door.
fn dig_closet(draft: &mut Draft) -> Option<Pos> {
    let way = draft.layout.one_of(Direction::CARDINAL);
    let closet = |ground: Pos| Rect::around(ground + way + way + way, 1);
    let ground = draft.sample(|draft, pos| {
        draft.is_site(pos)
            && closet(pos).grown(1).cells().all(|near| draft.is_editable_as(near, draft.wall))
    })?;
    draft.carve_all(closet(ground).cells());
    for pos in closet(ground).grown(1).cells().filter(|&pos| pos != ground + way) {
        draft.protections[pos] = Protection::Sealed;
    }
    Some(ground + way)
}

/// Locks doors that are the only way to some part of the level. Their keys are placed afterwards.
pub fn lock(draft: &mut Draft, count: Span<0, 8>) {
    const LEAST_BEHIND: usize = 15;
    const TRIES: usize = 12;
    let content = draft.content;
    let in_use: Vec<&TerrainDef> =
        (draft.cells_where(|pos| draft.footing(pos) == Footing::Locked).into_iter())
            .filter_map(|pos| draft.def(pos))
            .collect();
    let mut unused: Vec<&LockDef> = content
        .locks
        .iter()
        .filter(|lock| in_use.iter().all(|door| door.id != lock.door))
        .collect();
    let mut doors = editable_doors(draft);
    let mut wanted = count.roll(&mut draft.layout);
    let whole = draft.walk_from([draft.plan.start]).reached().count();
    for _ in 0..TRIES {
        let Some(door) = draft.layout.take(&mut doors) else { return };
        // Testing this before the draw would change the level that each seed gives.
        if wanted <= 0 {
            return;
        }
        // Eight ways, since a lock that can be stepped round diagonally is no lock.
        if (LEAST_BEHIND..whole / 3).contains(&cut_off_by(draft, door, &Direction::ALL)) {
            let Some(lock) = draft.layout.take(&mut unused) else { return };
            draft.set(door, draft.handle(&lock.door));
            wanted -= 1;
        }
    }
}

fn editable_doors(draft: &Draft) -> Vec<Pos> {
    draft.cells_where(|pos| draft.footing(pos) == Footing::Door && draft.is_editable(pos))
}

/// How many other cells can be reached from the start only through this one.
fn cut_off_by(draft: &Draft, door: Pos, ways: &[Direction]) -> usize {
    let flood = |from| {
        Distances::flood(draft.size(), [from], ways, |pos| pos != door && draft.is_passable(pos))
    };
    let near_side = flood(draft.plan.start);
    let beyond = door
        .sides()
        .into_iter()
        .find(|&side| draft.is_passable(side) && near_side.at(side).is_none());
    beyond.map_or(0, |side| flood(side).reached().count())
}
