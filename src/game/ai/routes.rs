//! Distances to the places that creatures are making for, shared between them.

use std::collections::VecDeque;
use std::sync::Arc;

use specs::World;

use crate::base::{Direction, Distances, Pos};
use crate::content::Footing;
use crate::game::world::Access;

/// Enough for every haunt, with and without hands, and a few hunts.
const KEPT: usize = 24;

/// A cache of what the terrain alone decides, so it can never change how a game goes.
#[derive(Default)]
pub struct Routes {
    /// The most recently used is last.
    floods: VecDeque<((Pos, bool), Arc<Distances>)>,
    changes_seen: usize,
}

pub fn toward(world: &World, goal: Pos, opens_doors: bool) -> Arc<Distances> {
    let (level, mut routes) = (world.level(), world.fetch_mut::<Routes>());
    if routes.changes_seen != level.changes().len() {
        *routes = Routes { floods: VecDeque::new(), changes_seen: level.changes().len() };
    }
    let key = (goal, opens_doors);
    let place = routes.floods.iter().position(|(known, _)| *known == key);
    let (_, flood) = place.and_then(|index| routes.floods.remove(index)).unwrap_or_else(|| {
        let can_cross = |pos| match level.footing(pos) {
            Footing::Door => opens_doors,
            footing => footing == Footing::Open,
        };
        (key, Arc::new(Distances::flood(level.size(), [goal], &Direction::ALL, can_cross)))
    });
    routes.floods.push_back((key, Arc::clone(&flood)));
    if routes.floods.len() > KEPT {
        routes.floods.pop_front();
    }
    flood
}
