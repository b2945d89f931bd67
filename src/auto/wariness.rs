//! The cells that an activity keeps away from, and why.

use std::collections::BTreeSet;

use super::{Stop, paths};
use crate::base::{Direction, Pos};
use crate::game::{Threat, ThreatKind, View};

/// The level remembers sleepers, rooted foes and vents, so those outlast any one activity. Fire
/// does not last, so it is kept only here.
#[derive(Default)]
pub struct Wariness {
    /// It only grows, so that no route flips as a fire leaves the view.
    near_fire: BTreeSet<Pos>,
    /// Where a foe has been seen to keep watch. It too only grows.
    watched: BTreeSet<Pos>,
    /// Rooted foes and vents, except those that the player has chosen to stand within reach of.
    fixtures: Vec<Threat>,
    /// No automatic step goes here.
    forbidden: BTreeSet<Pos>,
    /// The forbidden cells, and those that are gone to only when nothing else is left.
    shunned: BTreeSet<Pos>,
    /// The reach of whatever the player stands within reach of, which can be crossed.
    braved: BTreeSet<Pos>,
}

impl Wariness {
    pub fn update(&mut self, view: &View) {
        *self = Self {
            near_fire: std::mem::take(&mut self.near_fire),
            watched: std::mem::take(&mut self.watched),
            ..Self::default()
        };
        for threat in view.threats() {
            match threat.kind {
                ThreatKind::Fire => self.near_fire.extend(threat.cells),
                ThreatKind::Sleeper => self.shunned.extend(threat.cells),
                ThreatKind::Fixture if threat.cells.contains(&view.position()) => {
                    self.braved.extend(threat.cells)
                }
                ThreatKind::Fixture => {
                    self.forbidden.extend(&threat.cells);
                    self.fixtures.push(threat);
                }
            }
        }
        self.near_fire.extend(view.fires());
        self.forbidden.extend(&self.near_fire);
        self.shunned.extend(&self.forbidden);
        let watched = view.watched();
        if !watched.contains(&view.position()) {
            self.watched.extend(watched);
        }
        self.shunned.extend(&self.watched);
    }

    /// Wide of every threat, to a goal that none covers.
    pub fn step_wide(&self, view: &View, goals: &[Pos]) -> Option<Direction> {
        let is_clear = |goal: &Pos| !self.shunned.contains(goal) && !self.braved.contains(goal);
        paths::step_toward(view, goals.iter().copied().filter(is_clear), &self.shunned)
    }

    /// Past sleepers, but into no forbidden cell.
    pub fn step_past_sleepers(&self, view: &View, goals: &[Pos]) -> Option<Direction> {
        let allowed = goals.iter().copied().filter(|goal| !self.forbidden.contains(goal));
        paths::step_toward(view, allowed, &self.forbidden)
    }

    /// Whether a step would leave safe ground for where a foe is keeping watch.
    pub fn is_into_notice(&self, view: &View, way: Direction) -> bool {
        self.watched.contains(&(view.position() + way)) && !self.watched.contains(&view.position())
    }

    /// What forbids a cell.
    pub fn threat_at(&self, pos: Pos) -> Option<&str> {
        match self.fixtures.iter().find(|threat| threat.cells.contains(&pos)) {
            Some(threat) => Some(&threat.name),
            None => self.near_fire.contains(&pos).then_some("fire"),
        }
    }

    pub fn check_step(&self, view: &View, way: Direction) -> Result<(), Stop> {
        match self.threat_at(view.position() + way) {
            Some(name) => Err(Stop::InReach(name.into(), way)),
            None => Ok(()),
        }
    }
}
