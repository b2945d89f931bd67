//! Ways across the map as it is known.

use crate::base::{Direction, Distances, Pos};
use crate::content::TerrainDef;
use crate::game::View;

/// The first step toward the nearest of `goals`, going round any creature in view.
pub fn step_toward(view: &View, goals: impl IntoIterator<Item = Pos>) -> Option<Direction> {
    let occupied: Vec<Pos> = view.creatures().iter().map(|creature| creature.at).collect();
    let is_clear = |pos| is_passable(view, pos) && !occupied.contains(&pos);
    let here = view.position();
    let route = Distances::flood(view.size(), goals, &Direction::ALL, is_clear);
    route.downhill(here).next().and_then(|next| here.direction_to(next))
}

/// The cells from which something not yet seen could be seen.
pub fn frontier(view: &View) -> impl Iterator<Item = Pos> {
    let interior = crate::base::Rect::of(view.size()).grown(-1);
    interior.cells().filter(|&pos| {
        is_passable(view, pos)
            && (!view.has_seen(pos) || pos.neighbours().iter().any(|&p| view.terrain(p).is_none()))
    })
}

fn is_passable(view: &View, pos: Pos) -> bool {
    view.terrain(pos).is_some_and(TerrainDef::is_passable)
}
