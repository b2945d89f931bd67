//! What a creature has in mind.

use serde::{Deserialize, Serialize};

use super::Uid;
use crate::base::Pos;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mind {
    pub intent: Intent,
    /// Actions until it can use an ability again.
    pub cooldown: i32,
    pub side: Side,
    pub leader: Option<Uid>,
    /// Where it was found, and goes back to if that is its habit.
    pub post: Pos,
    pub wind_up: Option<WindUp>,
    /// It has struck or been hurt, and so lurks no more.
    pub is_exposed: bool,
    /// How many times it has spoken.
    pub remarks: u8,
    /// The player's count of actions on first seeing it.
    pub sighted: Option<u32>,
    /// It has just been hurt from the dark, while it stood in the light.
    #[serde(default)]
    pub is_stung: bool,
    /// The steps that it has given up in this fight. After a few, it stands.
    #[serde(default)]
    pub steps_given: u8,
    /// How many times it has summoned.
    #[serde(default)]
    pub summons: u8,
    /// How many of its phases have begun.
    #[serde(default)]
    pub phases: u8,
}

impl Mind {
    pub fn new(intent: Intent, post: Pos) -> Self {
        Self {
            intent,
            cooldown: 0,
            side: Side::Own,
            leader: None,
            post,
            wind_up: None,
            is_exposed: false,
            remarks: 0,
            sighted: None,
            is_stung: false,
            steps_given: 0,
            summons: 0,
            phases: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// It goes by its ancestry and its faction.
    Own,
    /// The player's.
    Ally,
    /// It has been hailed, or its faction won over, so it leaves the player's side alone.
    Friend,
    /// The player's side has attacked it, or its friends, and it will not forget.
    Wronged,
}

/// An ability that has been announced.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WindUp {
    pub ability: usize,
    pub target: Pos,
    /// The player's count of actions then. It waits for that to rise, however fast it is.
    pub since: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Asleep,
    Wandering(Option<Pos>),
    /// Going to see about a noise or a light. It has noticed nobody yet.
    Searching(Trail),
    Hunting(Uid, Trail),
    Fleeing(Uid, Trail),
}

/// Where something was last known to be, and for how many more actions that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    pub at: Pos,
    pub patience: i32,
    /// Its hunter has the wrong cell, and cannot sense the right one.
    #[serde(default)]
    pub is_cold: bool,
}

impl Intent {
    /// Whom it hunts or flees, and where it believes them to be.
    pub fn concern(self) -> Option<(Uid, Pos)> {
        match self {
            Self::Hunting(other, trail) | Self::Fleeing(other, trail) => Some((other, trail.at)),
            _ => None,
        }
    }

    pub fn is_engaged(self) -> bool {
        self.concern().is_some()
    }

    /// Whether it is hunting someone whom it has lost.
    pub fn has_lost_quarry(self) -> bool {
        matches!(self, Self::Hunting(_, Trail { is_cold: true, .. }))
    }

    pub fn quarry(self) -> Option<Uid> {
        if let Self::Hunting(quarry, _) = self { Some(quarry) } else { None }
    }

    /// One action later. Noticing renews a trail for as long as its maker is sensed.
    pub fn after_one_action(mut self) -> Self {
        match &mut self {
            Self::Searching(trail) | Self::Hunting(_, trail) | Self::Fleeing(_, trail)
                if trail.patience > 0 =>
            {
                trail.patience -= 1
            }
            Self::Asleep | Self::Wandering(_) => {}
            _ => return Self::Wandering(None),
        }
        self
    }
}
