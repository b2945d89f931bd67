//! Running: straight on in the open, and round the bends of a corridor.

use super::Stop;
use crate::base::{Direction, Pos};
use crate::game::View;

/// A cell with more open neighbours than this is not a corridor.
const NARROW: usize = 4;

/// `last` is the step that was just taken.
pub fn next_step(view: &View, last: Direction) -> Result<Direction, Stop> {
    let (here, (dx, dy)) = (view.position(), last.delta());
    let behind = here.offset(-dx, -dy);
    let is_landmark = |pos: Pos| view.terrain(pos).is_some_and(|terrain| terrain.is_landmark);
    let is_newly_beside = |pos: &Pos| pos.steps_to(behind) > 1 && is_landmark(*pos);
    if !view.pile(here).is_empty()
        || view.usable().is_some()
        || view.shop().is_some()
        || here.neighbours().iter().any(is_newly_beside)
        || is_landmark(here)
    {
        return Err(Stop::Find);
    }
    let onward: Vec<Direction> = Direction::CARDINAL
        .into_iter()
        .filter(|&way| here + way != behind && is_open(view, here + way))
        .collect();
    match onward[..] {
        [only] if is_narrow(view, here) => Ok(only),
        [_, _, ..] if is_narrow(view, behind) && is_passage(view, behind) => Err(Stop::Fork),
        _ if is_open(view, here + last) => Ok(last),
        _ => Err(Stop::Arrived),
    }
}

/// Harmful ground counts, so that a run stops for it by name.
fn is_open(view: &View, pos: Pos) -> bool {
    view.terrain(pos).is_some_and(|terrain| !terrain.solid || terrain.is_passable())
}

fn is_narrow(view: &View, pos: Pos) -> bool {
    pos.neighbours().into_iter().filter(|&near| is_open(view, near)).count() <= NARROW
}

/// With a wall on either hand, unlike the corner of a room.
fn is_passage(view: &View, pos: Pos) -> bool {
    [(1, 0), (0, 1)]
        .iter()
        .any(|&(dx, dy)| !is_open(view, pos.offset(dx, dy)) && !is_open(view, pos.offset(-dx, -dy)))
}
