//! Where the rooms go.

use std::rc::Rc;

use crate::base::{Grid, Pos, Rect, Size, Symmetry};
use crate::content::{Content, LabyrinthDef, LevelDef, Selector};
use crate::mapgen::stamp::{self, Stamp};
use crate::mapgen::{Draft, Flaw};

/// Places in the list of rooms.
pub const START: usize = 0;
pub const TREASURE: usize = 1;

/// A corridor fits between any two rooms, and round the edge of the map.
const GAP: i32 = 1;
/// A hold has this many kinds of room that are not its ship's own.
const USUAL_ROOMS_ABOARD: usize = 3;
/// The share of a map that is planned on, which is well short of where random placing jams.
const PLANNED_DENSITY: i64 = 33;

pub type Placed<'a> = (Rc<Stamp<'a>>, Pos);

pub fn scatter<'a>(draft: &mut Draft<'a>, def: &'a LabyrinthDef) -> Result<Vec<Placed<'a>>, Flaw> {
    let mut floor = FloorPlan {
        space: draft.interior().grown(-GAP),
        covered: Grid::filled(draft.size(), false),
        rooms: Vec::new(),
        area: 0,
    };
    place_named(draft, def, &mut floor)?;

    let pool = Pool::new(draft, &def.pool)?;
    let asked = rooms_asked_for(draft);
    let mut uses = vec![0_u32; pool.0.len()];
    let wanted_area = floor.space.size().area() / 100 * def.density.get();
    let is_full = |floor: &FloorPlan, asked: Option<usize>| {
        asked.map_or(floor.area >= wanted_area, |n| floor.rooms.len() >= n)
    };
    let mut failures = 0;
    while !is_full(&floor, asked) && failures < def.attempts.get() {
        // A room that has been used more than the others is far less likely, so that few repeat.
        let least = uses.iter().min().copied().unwrap_or(0);
        let weights = pool.0.iter().zip(&uses).map(|((_, weight), &used)| {
            weight
                * match used - least {
                    0 => 256,
                    1 => 16,
                    _ => 1,
                }
        });
        let Some(index) = draft.layout.pick_weighted((0..).zip(weights)) else { break };
        let stamp = &pool.0[index].0[draft.layout.between(0, 7) as usize];
        let corner = floor.random_corner(draft, stamp);
        if floor.fits(stamp, corner) {
            floor.add(stamp, corner);
            uses[index] += 1;
            failures = 0;
        } else {
            failures += 1;
        }
    }
    match asked {
        Some(asked) if floor.rooms.len() < asked => {
            Err(format!("the map is too small for {asked} rooms; {} fitted", floor.rooms.len())
                .into())
        }
        _ => Ok(floor.rooms),
    }
}

/// A hold has a number of rooms, unless a designer has given it another size to fill.
fn rooms_asked_for(draft: &mut Draft) -> Option<usize> {
    match (draft.request.rooms, &draft.level.hold, draft.request.size) {
        (None, Some(hold), None) => Some(hold.rooms.roll(&mut draft.layout) as usize),
        (asked, ..) => asked,
    }
}

fn place_named<'a>(
    draft: &mut Draft<'a>,
    def: &'a LabyrinthDef,
    floor: &mut FloorPlan<'a>,
) -> Result<(), Flaw> {
    let treasure = draft.company.aboard().map_or(&def.treasure, |wreck| &wreck.bridge);
    let templates = [stamp::choose(draft, &def.start)?, stamp::choose(draft, treasure)?];
    let separation = def.min_separation.get();
    for _ in 0..def.attempts.get() {
        let pair = templates.map(|template| {
            let stamp = Stamp::new(draft.content, template, draft.layout.one_of(Symmetry::ALL));
            (floor.random_corner(draft, &stamp), Rc::new(stamp))
        });
        let [start, treasure] = pair.each_ref().map(|(corner, stamp)| stamp.bounds_at(*corner));
        let is_apart = !start.grown(GAP).overlaps(treasure)
            && start.centre().squared_distance(treasure.centre()) >= separation.pow(2);
        if is_apart && pair.iter().all(|(corner, stamp)| floor.fits(stamp, *corner)) {
            for (corner, stamp) in &pair {
                floor.add(stamp, *corner);
            }
            return Ok(());
        }
    }
    Err(format!(
        "the map is too small to hold the start and treasure rooms {separation} cells apart"
    )
    .into())
}

/// A size, in the proportions of `usual` and never below it, with room for so many rooms.
pub fn size_for(
    content: &Content,
    def: &LabyrinthDef,
    level: &LevelDef,
    rooms: usize,
    usual: Size,
) -> Size {
    let pool = def.pool.choices(content, level);
    let areas = pool
        .iter()
        .map(|(template, _)| i64::from(template.cells(content).bounds().grown(GAP).size().area()));
    let area = areas.sum::<i64>() / pool.len().max(1) as i64 * (rooms as i64 + 2) * 100
        / (PLANNED_DENSITY * 4 / 3);
    let longest = i64::from(Size::LONGEST_SIDE);
    let width = (area * i64::from(usual.width) / i64::from(usual.height))
        .isqrt()
        .clamp(usual.width.into(), longest);
    Size::new(width as i32, (area / width).clamp(usual.height.into(), longest) as i32)
}

/// Each template in its eight orientations, with its weight.
struct Pool<'a>(Vec<([Rc<Stamp<'a>>; 8], u32)>);

impl<'a> Pool<'a> {
    fn new(draft: &mut Draft<'a>, selector: &Selector) -> Result<Self, Flaw> {
        let mut choices = stamp::choices(draft, selector)?;
        if let Some(wreck) = draft.company.aboard() {
            let mut usual = std::mem::replace(&mut choices, stamp::choices(draft, &wreck.rooms)?);
            usual.retain(|(def, _)| draft.company.can_cast(def));
            choices.extend((0..USUAL_ROOMS_ABOARD).filter_map(|_| draft.layout.take(&mut usual)));
        }
        let turn_all = |(def, weight)| {
            let upright = Stamp::new(draft.content, def, Symmetry::ALL[0]);
            (
                Symmetry::ALL.map(|way| Rc::new(Stamp { def, cells: upright.cells.turned(way) })),
                weight,
            )
        };
        Ok(Self(choices.into_iter().map(turn_all).collect()))
    }
}

struct FloorPlan<'a> {
    space: Rect,
    /// The rooms so far, with the gap around each.
    covered: Grid<bool>,
    rooms: Vec<Placed<'a>>,
    area: i32,
}

impl<'a> FloorPlan<'a> {
    fn random_corner(&self, draft: &mut Draft, stamp: &Stamp) -> Pos {
        draft.layout.cell_in(self.space.corners_for(stamp.cells.size()))
    }

    fn fits(&self, stamp: &Stamp, corner: Pos) -> bool {
        let bounds = stamp.bounds_at(corner);
        bounds.clipped(self.space) == bounds
            && !bounds.rim().chain(bounds.cells()).any(|pos| self.covered[pos])
    }

    fn add(&mut self, stamp: &Rc<Stamp<'a>>, corner: Pos) {
        let bounds = stamp.bounds_at(corner);
        for pos in bounds.grown(GAP).cells() {
            self.covered[pos] = true;
        }
        self.area += bounds.size().area();
        self.rooms.push((Rc::clone(stamp), corner));
    }
}
