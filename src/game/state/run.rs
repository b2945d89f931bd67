//! The state that belongs to a whole run rather than to a level or an entity.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Blame, Uid};
use crate::base::{Pos, Seed, Stream};
use crate::content::{ClockRules, CreatureId, Depth, EndingId, LevelId, Party, QuarrelId, WreckId};

/// Whether a run goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It is the player's turn.
    Playing,
    /// The character is dead.
    Died,
    /// The character reached an ending.
    Won,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub turn: u32,
    /// The player's, which for anyone fast or slow are not the same as turns.
    pub actions: u32,
    pub kills: u32,
    pub outcome: Outcome,
    pub killer: Option<Blame>,
    pub deepest: Depth,
    /// The kinds of creature that the player has seen.
    pub met: BTreeSet<CreatureId>,
    pub is_blacked_out: bool,
    pub has_taken_beacon: bool,
    pub uids_given: u64,
    #[serde(default)]
    pub countdown: Countdown,
    /// The ships whose black boxes have been heard.
    #[serde(default)]
    pub boxes: BTreeSet<WreckId>,
    #[serde(default)]
    pub bargains: BTreeMap<QuarrelId, Bargain>,
    #[serde(default)]
    pub vigil: Option<Vigil>,
    #[serde(default)]
    pub ending: Option<EndingId>,
}

/// The player's part in a quarrel.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bargain {
    pub promised: Option<Party>,
    pub winner: Option<Party>,
}

/// The wait at an exit that ends the run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vigil {
    pub level: LevelId,
    pub at: Pos,
    /// The turn from which it can be taken.
    pub ready_on: u32,
    /// Those who came to help.
    pub friends: Vec<Uid>,
}

/// How the run's clock stands.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Countdown {
    /// The turns that it has run down by.
    pub spent: i32,
    /// This rises until it reaches the rules' `arrival_turns`, and then a pack sets out.
    pub toward_pack: i32,
    /// The turns until a pack that has set out arrives.
    pub pack_in: Option<i32>,
}

impl Countdown {
    pub fn turns_left(self, rules: &ClockRules) -> i32 {
        (rules.turns.get() - self.spent).max(0)
    }
}

impl Run {
    pub fn new() -> Self {
        Self {
            turn: 1,
            actions: 0,
            kills: 0,
            outcome: Outcome::Playing,
            killer: None,
            deepest: Depth::default(),
            met: BTreeSet::new(),
            is_blacked_out: false,
            has_taken_beacon: false,
            uids_given: 0,
            countdown: Countdown::default(),
            boxes: BTreeSet::new(),
            bargains: BTreeMap::new(),
            vigil: None,
            ending: None,
        }
    }

    pub fn next_uid(&mut self) -> Uid {
        self.uids_given += 1;
        Uid(self.uids_given)
    }
}

/// One stream for each purpose, so that a change to one kind of roll leaves the others alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Streams {
    pub combat: Stream,
    pub effects: Stream,
    pub minds: Stream,
    pub character: Stream,
    pub air: Stream,
    pub arrivals: Stream,
}

impl Streams {
    pub fn new(seed: &Seed) -> Self {
        Self {
            combat: seed.stream("combat"),
            effects: seed.stream("effects"),
            minds: seed.stream("minds"),
            character: seed.stream("character"),
            air: seed.stream("air"),
            arrivals: seed.stream("arrivals"),
        }
    }
}
