//! Houses around a square.

use crate::base::{Pos, Rect, Size};
use crate::content::{Footing, TownDef};
use crate::mapgen::draft::{Protection, Room};
use crate::mapgen::{Draft, Flaw};

const SQUARE: Size = Size::new(7, 3);
/// The ground that is compared when choosing where to settle.
const SURVEY: Size = Size::new(31, 15);

/// The town has the whole level, in one great hollow.
pub fn in_cavern(draft: &mut Draft, def: &TownDef) -> Result<(), Flaw> {
    let hollow = draft.interior();
    draft.carve_all(hollow.cells().filter(|&pos| hollow.oval_distance(pos) < 1_060));
    settle(draft, def, hollow.centre(), hollow)
}

/// The town takes the most open ground that is a short walk from the start, if there is one yet.
pub fn on_open_ground(draft: &mut Draft, def: &TownDef) -> Result<(), Flaw> {
    let around = |centre: Pos| Rect::centred_on(centre, SURVEY);
    let near = draft.start.map_or(draft.interior(), |start| around(start).grown(8));
    let tries: Vec<Pos> = (0..60).map(|_| draft.layout.cell_in(near)).collect();
    let openness = |&centre: &Pos| {
        around(centre).cells().step_by(3).filter(|&pos| is_building_land(draft, pos)).count()
    };
    let centre =
        (tries.into_iter().filter(|&centre| is_clear(draft, Rect::centred_on(centre, SQUARE))))
            .max_by_key(openness);
    match centre {
        Some(centre) => settle(draft, def, centre, around(centre).grown(8)),
        None => enough(draft, def, 0),
    }
}

fn settle(draft: &mut Draft, def: &TownDef, centre: Pos, limits: Rect) -> Result<(), Flaw> {
    let square = Rect::centred_on(centre, SQUARE);
    draft.set(centre, draft.handle(&def.centre));
    for pos in square.clipped(draft.interior()).cells() {
        draft.protections[pos] = Protection::Kept;
    }

    let wanted = def.houses.roll(&mut draft.layout);
    let mut built = 0;
    let mut plots: Vec<Pos> = (0..wanted * 120).map(|_| draft.layout.cell_in(limits)).collect();
    plots.sort_by_key(|&plot| limits.oval_distance(plot));
    for plot in plots {
        let size = Size::new(draft.layout.between(6, 10), draft.layout.between(4, 6));
        let house = Rect::centred_on(plot, size);
        if built < wanted && is_clear(draft, house.grown(1)) {
            build_house(draft, def, house, centre);
            built += 1;
        }
    }
    enough(draft, def, built)
}

/// A map well under the chain's own size may have a smaller town, or none.
fn enough(draft: &Draft, def: &TownDef, built: i32) -> Result<(), Flaw> {
    // The minimum is in full at the chain's own size, and falls to nothing at half its area.
    let least = def.houses.low().min(draft.scaled(2 * def.houses.low()) - def.houses.low());
    if built < least { Err("there is no room for the town's houses".into()) } else { Ok(()) }
}

fn is_building_land(draft: &Draft, pos: Pos) -> bool {
    draft.is_editable(pos)
        && draft
            .def(pos)
            .is_some_and(|def| def.footing() == Footing::Open && !def.wet && !def.sheltered)
}

fn is_clear(draft: &Draft, plot: Rect) -> bool {
    plot.cells().all(|pos| is_building_land(draft, pos))
}

/// Its door is in the middle of the wall that faces the square.
fn build_house(draft: &mut Draft, def: &TownDef, house: Rect, square: Pos) {
    let inside = house.grown(-1);
    let Pos { x, y } = house.centre();
    let doors = [(x, house.top), (x, house.bottom()), (house.left, y), (house.right(), y)];
    let door = doors
        .map(|(x, y)| Pos::new(x, y))
        .into_iter()
        .min_by_key(|door| door.squared_distance(square));
    for pos in house.cells() {
        let terrain = if Some(pos) == door {
            &draft.palette.door
        } else if inside.contains(pos) {
            &def.floor
        } else {
            &def.wall
        };
        draft.set(pos, draft.handle(terrain));
        draft.protections[pos] = Protection::Kept;
    }
    draft.rooms.push(Room::of_cells(inside.cells().collect()));
}
