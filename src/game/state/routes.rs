//! Distances to the places that creatures are making for, shared between them.

use super::{Ground, Level, Profile};
use crate::base::{Grid, Pos};
use crate::content::{Footing, TerrainDef, Trait};

/// Enough for every haunt in several gaits, and a few hunts.
const KEPT: usize = 64;
const UNREACHED: u16 = u16::MAX;

/// What a creature can cross.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gait {
    opens_doors: bool,
    hovers: bool,
    swims: bool,
}

impl Gait {
    pub fn of(profile: &Profile) -> Self {
        Self {
            opens_doors: profile.has(Trait::OpensDoors),
            hovers: profile.has(Trait::Hovers),
            swims: profile.has(Trait::Swims),
        }
    }

    pub fn crosses(self, ground: Ground) -> bool {
        self.crosses_footing(ground.footing, ground.is_water)
    }

    pub fn crosses_terrain(self, terrain: &TerrainDef) -> bool {
        self.crosses_footing(terrain.footing(), terrain.water)
    }

    fn crosses_footing(self, footing: Footing, is_water: bool) -> bool {
        match footing {
            Footing::Open => true,
            Footing::Door => self.opens_doors,
            Footing::Harmful => self.hovers || (self.swims && is_water),
            _ => false,
        }
    }
}

/// A cache of what the terrain alone decides, so it can never change how a game goes.
#[derive(Default)]
pub struct Routes {
    /// The most recently used is last.
    floods: Vec<Flood>,
    changes_seen: u32,
}

/// It spreads only as far as someone has asked about, and goes on from there for the next.
struct Flood {
    goal: Pos,
    gait: Gait,
    steps: Grid<u16>,
    reached: Vec<Pos>,
    spread_from: usize,
}

/// The steps to a goal from a cell, and from each neighbour that has a way there.
pub struct Bearings {
    pub here: Option<u16>,
    around: [(Pos, u16); 8],
}

impl Bearings {
    pub fn around(&self) -> impl Iterator<Item = (Pos, u16)> {
        self.around.into_iter().filter(|&(_, steps)| steps != UNREACHED)
    }
}

impl Routes {
    pub fn bearings(&mut self, level: &Level, from: Pos, goal: Pos, gait: Gait) -> Bearings {
        if self.changes_seen != level.changes.to_routes {
            *self = Self { floods: Vec::new(), changes_seen: level.changes.to_routes };
        }
        let mut flood =
            match self.floods.iter().rposition(|flood| (flood.goal, flood.gait) == (goal, gait)) {
                Some(index) => self.floods.remove(index),
                None => Flood::new(level, goal, gait),
            };
        flood.spread_past(level, from);
        let here = Some(flood.at(from)).filter(|&steps| steps != UNREACHED);
        let bearings = Bearings { here, around: from.neighbours().map(|pos| (pos, flood.at(pos))) };
        if self.floods.len() == KEPT {
            self.floods.remove(0);
        }
        self.floods.push(flood);
        bearings
    }
}

impl Flood {
    fn new(level: &Level, goal: Pos, gait: Gait) -> Self {
        let mut steps = Grid::filled(level.size(), UNREACHED);
        let mut reached = Vec::new();
        if let Some(at_goal) = steps.get_mut(goal) {
            *at_goal = 0;
            reached.push(goal);
        }
        Self { goal, gait, steps, reached, spread_from: 0 }
    }

    fn at(&self, pos: Pos) -> u16 {
        self.steps.get(pos).copied().unwrap_or(UNREACHED)
    }

    /// Until `cell` and all its neighbours have their distances.
    fn spread_past(&mut self, level: &Level, cell: Pos) {
        while let Some(&pos) =
            self.reached.get(self.spread_from).filter(|&&pos| self.at(pos) <= self.at(cell))
        {
            self.spread_from += 1;
            let further = self.at(pos).min(UNREACHED - 2) + 1;
            for near in pos.neighbours() {
                if let Some(steps @ &mut UNREACHED) = self.steps.get_mut(near)
                    && self.gait.crosses(level.ground(near))
                {
                    *steps = further;
                    self.reached.push(near);
                }
            }
        }
    }
}
