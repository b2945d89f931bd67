//! Effects that are waiting to happen.

use std::collections::VecDeque;

use specs::Entity;

use super::{Budget, Cause};
use crate::base::Pos;
use crate::content::{Attack, Damage, EffectDef, LevelId};
use crate::mapgen::Plan;

/// Where effects are sent.
#[derive(Clone, Copy)]
pub enum Target {
    Creature(Entity),
    Cell(Pos),
    /// Round a cell, but not on it, nor on whoever is the cause.
    Area {
        centre: Pos,
        radius: i32,
    },
}

/// The cells that a shape covers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The cells flown through.
    pub path: Vec<Pos>,
    /// The cells affected.
    pub hits: Vec<Pos>,
    /// How many of the last of those a ray reached after a bounce.
    pub rebounds: usize,
}

impl Trace {
    pub fn new(path: Vec<Pos>, hits: Vec<Pos>) -> Self {
        Self { path, hits, rebounds: 0 }
    }

    pub fn after_bounce(&self) -> &[Pos] {
        &self.hits[self.hits.len() - self.rebounds..]
    }

    /// Takes a cell out of those that a bounce brought it to.
    pub fn spare(&mut self, cell: Pos) {
        self.rebounds = self.after_bounce().iter().filter(|&&hit| hit != cell).count();
        self.hits.retain(|&hit| hit != cell);
    }
}

/// Whether a blow counts as an ambush even on a victim who is aware.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surprise {
    None,
    Ambush,
    /// The victim has no room to dodge, but sees it coming, so the dark adds nothing.
    Cornered,
}

pub enum EffectKind {
    Blow(Attack, Surprise),
    /// A shock that has come through water.
    Conducted(Damage),
    /// One that the raws describe.
    Plain(EffectDef),
}

/// The creature is fixed when the effect is emitted, so it cannot be dodged by being pushed.
pub struct Effect {
    pub kind: EffectKind,
    pub cell: Pos,
    pub creature: Option<Entity>,
    /// The chance that the dark turns it aside, if it is an attack. This too is fixed when it is
    /// emitted, so a shot is not helped or hindered by its own flash.
    pub cover: i32,
    pub cause: Cause,
}

/// It is empty between actions, and so is never saved.
#[derive(Default)]
pub struct Queue {
    pub waiting: VecDeque<Effect>,
    /// Water brings no second shock from one action, however many of its cells were hit.
    pub shocked: Vec<Entity>,
    /// Whether there is anyone to bury.
    pub has_dead: bool,
    /// The player is on the way down, and out of reach of whatever else is waiting.
    pub fall: Option<Fall>,
    pub budget: Budget,
}

pub struct Fall {
    pub level: LevelId,
    /// If the level is new.
    pub plan: Option<Box<Plan>>,
    pub cause: Cause,
}
