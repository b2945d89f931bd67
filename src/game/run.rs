//! The state that belongs to a whole run rather than to a level or an entity.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::components::Uid;
use crate::base::{Seed, Stream, text};
use crate::content::{Check, Checked, Content, CreatureId, Depth, ItemId, TerrainId};

/// Whether a run goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It is the player's turn.
    Playing,
    /// The character is dead.
    Died,
    /// The character got away with the Lodestar.
    Won,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub turn: u32,
    pub outcome: Outcome,
    pub killer: Option<Blame>,
    pub deepest: Depth,
    /// The kinds of creature that the player has seen.
    pub met: BTreeSet<CreatureId>,
    pub is_blacked_out: bool,
    uids_given: u64,
}

impl Run {
    pub fn new() -> Self {
        Self {
            turn: 1,
            outcome: Outcome::Playing,
            killer: None,
            deepest: Depth::default(),
            met: BTreeSet::new(),
            is_blacked_out: false,
            uids_given: 0,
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
}

impl Streams {
    pub fn new(seed: &Seed) -> Self {
        Self {
            combat: seed.stream("combat"),
            effects: seed.stream("effects"),
            minds: seed.stream("minds"),
            character: seed.stream("character"),
        }
    }
}

/// Who answers for an effect. It stays true after the culprit is gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blame {
    Player,
    /// An item that the player used.
    Item(ItemId),
    Creature(CreatureId),
    Terrain(TerrainId),
    Hunger,
}

impl Blame {
    /// The killer's bare name, for reports.
    pub fn name(&self, content: &Content) -> String {
        match self {
            Self::Player => "misadventure".into(),
            Self::Item(id) => content.items[id].name.clone(),
            Self::Creature(id) => content.creatures[id].name.clone(),
            Self::Terrain(id) => content.terrains[id].name.clone(),
            Self::Hunger => "starvation".into(),
        }
    }

    pub fn epitaph(&self, content: &Content) -> String {
        let name = self.name(content);
        match self {
            Self::Player | Self::Hunger => format!("Died of {name}"),
            Self::Item(_) => format!("Killed by their own {name}"),
            Self::Creature(_) | Self::Terrain(_) => {
                format!("Killed by {}", text::with_article(&name))
            }
        }
    }
}

impl Checked for Blame {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Item(id) => id.check(check),
            Self::Creature(id) => id.check(check),
            Self::Terrain(id) => id.check(check),
            Self::Player | Self::Hunger => {}
        }
    }
}
