//! Corridors between rooms, short cuts, and roads.

use crate::base::{Direction, Distances, Pos, Size};
use crate::content::{CorridorStyle, Count, Footing, TerrainId};
use crate::mapgen::draft::Protection;
use crate::mapgen::{Draft, Flaw, MOST_ROOMS};

pub fn join_rooms(draft: &mut Draft, style: CorridorStyle) -> Result<(), Flaw> {
    let centres: Vec<Pos> = draft.rooms.iter().map(|room| room.centre_cell()).collect();
    let pairs = match style {
        CorridorStyle::DogLeg | CorridorStyle::Bsp => {
            centres.windows(2).map(|pair| (pair[0], pair[1])).collect()
        }
        CorridorStyle::Nearest | CorridorStyle::Straight => spanning_tree(&centres)?,
    };
    for (from, to) in pairs {
        let middle = Pos::new((from.x + to.x) / 2, (from.y + to.y) / 2);
        let bends = match style {
            CorridorStyle::Straight => vec![],
            // Crosses the cut between two parts squarely, with its jog on the cut itself.
            CorridorStyle::Bsp if (from.x - to.x).abs() > (from.y - to.y).abs() => {
                vec![Pos::new(middle.x, from.y), Pos::new(middle.x, to.y)]
            }
            CorridorStyle::Bsp => vec![Pos::new(from.x, middle.y), Pos::new(to.x, middle.y)],
            _ => vec![draft.layout.one_of([Pos::new(from.x, to.y), Pos::new(to.x, from.y)])],
        };
        let mut start = from;
        for end in bends.into_iter().chain([to]) {
            start = dig_line(draft, start, end);
        }
    }
    Ok(())
}

/// Returns the last cell dug. A slanting line is dug as a staircase, since the promises are in 4-way steps.
fn dig_line(draft: &mut Draft, from: Pos, to: Pos) -> Pos {
    let mut last = from;
    for pos in from.ray(to, 0).take(from.steps_to(to) as usize) {
        draft.dig(Pos::new(pos.x, last.y));
        draft.dig(pos);
        last = pos;
    }
    last
}

/// Prim's: each point in turn joins the nearest of those already joined.
fn spanning_tree(points: &[Pos]) -> Result<Vec<(Pos, Pos)>, Flaw> {
    if points.len() > usize::from(MOST_ROOMS) {
        return Err(format!("a spanning tree joins at most {MOST_ROOMS} rooms").into());
    }
    let Some((&first, rest)) = points.split_first() else { return Ok(Vec::new()) };
    let mut waiting: Vec<(Pos, Pos)> = rest.iter().map(|&point| (point, first)).collect();
    let mut tree = Vec::new();
    while let Some(index) =
        (0..waiting.len()).min_by_key(|&n| waiting[n].0.squared_distance(waiting[n].1))
    {
        let (joined, to) = waiting.swap_remove(index);
        tree.push((joined, to));
        for (point, nearest) in &mut waiting {
            if point.squared_distance(joined) < point.squared_distance(*nearest) {
                *nearest = joined;
            }
        }
    }
    Ok(tree)
}

/// Digs short cuts where the way round is long, so that there is somewhere to run.
pub fn loops(draft: &mut Draft, count: Count) {
    const TRIES_PER_LOOP: i32 = 12;
    let mut wanted = draft.roll(count);
    for _ in 0..wanted * TRIES_PER_LOOP {
        let way = draft.layout.one_of([Direction::East, Direction::South]);
        let Some(from) = draft.sample(|draft, pos| far_side(draft, pos, way).is_some()) else {
            continue;
        };
        if wanted > 0
            && let Some(to) = far_side(draft, from, way)
            && is_long_way_round(draft, from, to)
        {
            dig_line(draft, from, to);
            wanted -= 1;
        }
    }
}

/// The open ground beyond a short stretch of solid rock.
fn far_side(draft: &Draft, from: Pos, way: Direction) -> Option<Pos> {
    const LONGEST_CUT: i32 = 7;
    let (dx, dy) = way.delta();
    let along = |step: i32| from.offset(dx * step, dy * step);
    let is_ground = |pos: Pos| draft.is_editable(pos) && draft.footing(pos) == Footing::Open;
    let is_rock = |pos: Pos| {
        [-1, 0, 1]
            .iter()
            .all(|side| draft.is_editable_as(pos.offset(dy * side, dx * side), draft.wall))
    };
    if !is_ground(from) {
        return None;
    }
    let beyond = (1..=LONGEST_CUT).find(|&step| !is_rock(along(step)))?;
    let end = along(beyond);
    (beyond > 1 && is_ground(end)).then_some(end)
}

/// Only the neighbourhood is searched, so this costs the same on any map.
fn is_long_way_round(draft: &Draft, from: Pos, to: Pos) -> bool {
    const RADIUS: i32 = 14;
    const LONG: u32 = 26;
    let window = Size::new(2 * RADIUS + 1, 2 * RADIUS + 1);
    let (left, top) = (from.x - RADIUS, from.y - RADIUS);
    let is_passable = |pos: Pos| draft.is_passable(pos.offset(left, top));
    let walk =
        Distances::flood(window, [Pos::new(RADIUS, RADIUS)], &Direction::CARDINAL, is_passable);
    walk.at(to.offset(-left, -top)).is_none_or(|steps| steps >= LONG)
}

/// Paves the way from the start to the first exit, and from there to each room that is a house.
pub fn roads(draft: &mut Draft, terrain: &TerrainId) {
    let road = draft.handle(terrain);
    let trunk: Vec<Pos> = match draft.onward_exit() {
        Some(exit) => draft.walk_from([draft.plan.start]).path(exit).collect(),
        None => Vec::new(),
    };
    let to_trunk = draft.walk_from(trunk.iter().copied());
    let is_house = |centre_cell: &Pos| draft.protections[*centre_cell] == Protection::Kept;
    let lanes: Vec<Pos> = draft
        .rooms
        .iter()
        .map(|room| room.centre_cell())
        .filter(is_house)
        .flat_map(|centre_cell| to_trunk.path(centre_cell))
        .collect();
    for pos in trunk.into_iter().chain(lanes) {
        if draft.def(pos).is_some_and(|def| !def.sheltered && !def.is_door() && !def.is_landmark) {
            draft.set(pos, road);
        }
    }
}
