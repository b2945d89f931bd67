//! The room graph: drawn rooms are scattered, linked door to door, and joined by corridors.

mod digging;
mod layout;
mod links;

pub use layout::size_for;

use crate::base::Pos;
use crate::content::{LabyrinthDef, Role};
use crate::mapgen::draft::{Protection, Room};
use crate::mapgen::{Draft, Flaw};
use links::Door;

pub fn build<'a>(draft: &mut Draft<'a>, def: &'a LabyrinthDef) -> Result<(), Flaw> {
    let mut doors: Vec<Door> = Vec::new();
    let placed = layout::scatter(draft, def)?;
    for (room, &(ref stamp, corner)) in placed.iter().enumerate() {
        let protection =
            if room == layout::TREASURE { Protection::Reserved } else { Protection::Kept };
        let cells = stamp.apply(draft, corner, protection);
        draft.rooms.push(Room { bounds: stamp.bounds_at(corner), cells, has_purpose: true });
        let mouths = stamp.placed(corner).filter(|(_, cell)| cell.is_mouth());
        doors.extend(mouths.map(|(at, cell)| Door { room, at, is_exit: cell.role == Role::Exit }));
    }
    if draft.start.is_none() {
        draft.start =
            draft.rooms[layout::START].cells.iter().copied().find(|&pos| draft.is_site(pos));
    }

    let links = links::select(&doors, placed.len());
    if !links::joins_all(&doors, &links, placed.len()) {
        return Err("the rooms cannot all be linked: there are too few exits or entrances".into());
    }
    let ends: Vec<[Pos; 2]> =
        links.iter().map(|link| link.doors().map(|door| doors[door].at)).collect();
    digging::dig_all(draft, &ends)
}
