//! Doors where a corridor meets a room.

use crate::base::Pos;
use crate::content::TerrainDef;
use crate::mapgen::Draft;

pub fn hang(draft: &mut Draft, chance: i32) {
    let door = draft.content.terrains.handle(&draft.region.door);
    for room in draft.rooms.clone() {
        for pos in room.grown(1).cells().filter(|&pos| !room.contains(pos)) {
            if is_doorway(draft, pos) && draft.layout.percent(chance) {
                draft.set(pos, door);
            }
        }
    }
}

/// A gap in a wall, with no other door close by.
fn is_doorway(draft: &Draft, pos: Pos) -> bool {
    let [north, east, south, west] = pos.sides().map(|side| draft.is_passable(side));
    let is_gap = north == south && east == west && north != east;
    let is_crowded =
        pos.sides().iter().any(|&side| draft.def(side).is_some_and(TerrainDef::is_door));
    is_gap && !is_crowded && draft.is(pos, draft.floor)
}
