//! Ways across the map as it is known.

use std::collections::BTreeSet;

use crate::base::{Direction, Distances, Pos, Rect};
use crate::content::{Footing, Trait};
use crate::game::{CreatureView, Demeanour, View};

/// The first step toward the nearest of `goals`, keeping off the `avoided` cells, and off traps.
pub fn step_toward(
    view: &View,
    goals: impl IntoIterator<Item = Pos>,
    avoided: &BTreeSet<Pos>,
) -> Option<Direction> {
    first_step(view, goals, |pos| view.can_cross(pos) && !avoided.contains(&pos))
}

/// As [`step_toward`], for when a trap is in every way. It leads up to the trap, which may have gone.
pub fn step_despite_traps(view: &View, goals: impl IntoIterator<Item = Pos>) -> Option<Direction> {
    first_step(view, goals, |pos| view.can_cross(pos) || view.known_trap(pos).is_some())
}

/// The cells of the shortest way to any of `goals`, whatever traps and threats are on it.
pub fn way_despite_traps(view: &View, goals: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
    let here = view.position();
    let is_open = |pos| pos == here || view.can_cross(pos) || view.known_trap(pos).is_some();
    let route = Distances::flood(view.size(), goals, &Direction::ALL, is_open);
    let next = |&pos: &Pos| route.downhill(pos).next();
    std::iter::successors(next(&here), next).collect()
}

/// The cells from which something not yet seen could be seen.
pub fn frontier(view: &View) -> impl Iterator<Item = Pos> {
    let is_open = |pos| view.can_cross(pos) || view.known_trap(pos).is_some();
    Rect::of(view.size()).cells().filter(move |&pos| is_open(pos) && view.borders_unseen(pos))
}

/// Whether a creature is hunting, and there is open ground to it. One that stays behind bars, over
/// a chasm or outside the light cannot be fought, so it must not hold up everything else.
pub fn is_coming(view: &View, creature: &CreatureView) -> bool {
    // The unseen ground between is taken on trust. Any other would let every caged thing seem free.
    let (here, there) = (view.position(), creature.at);
    let is_between = |pos: Pos| here.steps_to(pos) + pos.steps_to(there) == here.steps_to(there);
    let might_cross = |pos| {
        view.terrain(pos).map_or_else(
            || is_between(pos),
            |terrain| terrain.footing() == Footing::Open && view.can_cross(pos),
        )
    };
    let has = |wanted| creature.def.grants.traits.contains(&wanted);
    let is_put_off =
        if view.is_lit(here) { has(Trait::ShunsLight) } else { has(Trait::SeeksLight) };
    let is_at_bay = is_put_off && here.steps_to(there) > 1;
    creature.demeanour == Demeanour::Hunting
        && !is_at_bay
        && creature.is_seen
        && !creature.is_rooted
        && Distances::flood(view.size(), [here], &Direction::ALL, might_cross)
            .downhill(creature.at)
            .next()
            .is_some()
}

/// As [`step_toward`], but hoping that whatever has not been seen can be crossed.
pub fn venture_toward(view: &View, goals: Vec<Pos>, avoided: &BTreeSet<Pos>) -> Option<Direction> {
    let is_hopeful = |pos| view.can_cross(pos) || view.terrain(pos).is_none();
    first_step(view, goals, |pos| is_hopeful(pos) && !avoided.contains(&pos))
}

fn first_step(
    view: &View,
    goals: impl IntoIterator<Item = Pos>,
    is_clear: impl Fn(Pos) -> bool,
) -> Option<Direction> {
    let here = view.position();
    let route =
        Distances::flood(view.size(), goals, &Direction::ALL, |pos| pos == here || is_clear(pos));
    route.downhill(here).next().and_then(|next| here.direction_to(next))
}
