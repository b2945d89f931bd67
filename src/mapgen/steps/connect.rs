//! Steps that decide what is joined to what.

use crate::base::{Direction, Grid, Pos};
use crate::content::Count;
use crate::mapgen::Draft;

/// Joins each room to the nearest one that is already joined.
pub fn corridors(draft: &mut Draft) {
    let mut waiting: Vec<Pos> = draft.rooms.iter().map(|room| room.centre()).collect();
    let mut joined: Vec<Pos> = waiting.pop().into_iter().collect();
    while let Some((_, index, to)) = (waiting.iter().enumerate())
        .flat_map(|(index, from)| {
            joined.iter().map(move |&to| (from.squared_distance(to), index, to))
        })
        .min()
    {
        let from = waiting.swap_remove(index);
        let bend =
            if draft.layout.percent(50) { Pos::new(from.x, to.y) } else { Pos::new(to.x, from.y) };
        for (start, end) in [(from, bend), (bend, to)] {
            let length = start.steps_to(end) as usize;
            start.ray(end, 0).take(length).for_each(|pos| draft.carve(pos));
        }
        joined.push(from);
    }
}

/// Digs short cuts where the way round is long, so that there is somewhere to run.
pub fn loops(draft: &mut Draft, count: Count) {
    const LONGEST_CUT: i32 = 7;
    const LEAST_SAVING: u32 = 30;
    const TRIES_PER_LOOP: i32 = 6;

    let mut cuts: Vec<(Pos, Pos)> = Vec::new();
    for from in draft.bare_floor() {
        for (dx, dy) in [Direction::East, Direction::South].map(Direction::delta) {
            let along = |step: i32| from.offset(dx * step, dy * step);
            let is_rock = |pos: Pos| {
                [-1, 0, 1].iter().all(|side| draft.is(pos.offset(dy * side, dx * side), draft.wall))
            };
            let beyond = (1..=LONGEST_CUT).find(|&step| !is_rock(along(step)));
            let end = beyond.filter(|&step| step > 1).map(along);
            cuts.extend(end.filter(|&end| draft.is(end, draft.floor)).map(|end| (from, end)));
        }
    }
    let mut wanted = count.roll(&mut draft.layout);
    for _ in 0..wanted * TRIES_PER_LOOP {
        let Some((from, to)) = draft.layout.take(&mut cuts).filter(|_| wanted > 0) else { break };
        if draft.walk_from([from]).at(to).is_none_or(|steps| steps >= LEAST_SAVING) {
            from.ray(to, 0).take(from.steps_to(to) as usize).for_each(|pos| draft.carve(pos));
            wanted -= 1;
        }
    }
}

/// Fills in everything but the largest connected area.
pub fn cull(draft: &mut Draft) {
    let open = draft.cells_where(|pos| draft.is_passable(pos));
    let mut counted = Grid::filled(draft.size(), false);
    let mut largest: Vec<Pos> = Vec::new();
    for &start in &open {
        if !counted[start] {
            let area: Vec<Pos> = draft.walk_from([start]).reached().map(|(pos, _)| pos).collect();
            area.iter().for_each(|&pos| counted[pos] = true);
            if area.len() > largest.len() {
                largest = area;
            }
        }
    }
    let kept = draft.walk_from(largest.first().copied());
    open.into_iter()
        .filter(|&pos| kept.at(pos).is_none())
        .for_each(|pos| draft.set(pos, draft.wall));
}
