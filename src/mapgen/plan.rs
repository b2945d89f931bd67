//! What generation hands to the game.

use serde::{Deserialize, Serialize};

use crate::base::{Grid, Pos, Rect, Size, Stream};
use crate::content::{
    Check, Checked, CreatureId, ItemId, LevelId, PropId, QuarrelId, Terrain, WreckId, check_fields,
};
use crate::loot::{Inventory, Item};

#[derive(Clone)]
pub struct Plan {
    pub terrain: Grid<Terrain>,
    pub start: Pos,
    pub exits: Vec<Exit>,
    /// Places that wandering creatures walk between.
    pub haunts: Vec<Pos>,
    pub creatures: Vec<Spawn>,
    pub items: Vec<PlacedItem>,
    pub props: Vec<Fixture>,
    pub rooms: Vec<NamedRoom>,
    pub encounters: Vec<Encounter>,
    /// The ship that it is the hold of.
    pub wreck: Option<WreckId>,
}

impl Plan {
    pub fn bare(terrain: Grid<Terrain>) -> Self {
        Self {
            terrain,
            start: Pos::default(),
            exits: Vec::new(),
            haunts: Vec::new(),
            creatures: Vec::new(),
            items: Vec::new(),
            props: Vec::new(),
            rooms: Vec::new(),
            encounters: Vec::new(),
            wreck: None,
        }
    }

    /// Where the player can come into the level.
    pub fn arrivals(&self) -> impl Iterator<Item = Pos> {
        self.exits.iter().map(|exit| exit.at).chain([self.start])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exit {
    pub at: Pos,
    /// `None` leads out of the game, to a win.
    pub to: Option<LevelId>,
    pub needs: Option<ItemId>,
    /// The level's guardian can bar it.
    #[serde(default)]
    pub is_guarded: bool,
}

impl Checked for Exit {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; to, needs);
    }
}

/// An item on the floor.
#[derive(Clone)]
pub struct PlacedItem {
    pub at: Pos,
    pub item: Item,
    pub prize: Option<PrizeGroup>,
}

/// Of the cells that hold the prizes of one group, only one may be taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrizeGroup(pub Pos);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NamedRoom {
    pub name: String,
    /// Said on first entry.
    pub greeting: String,
    /// Shown on looking.
    pub description: String,
    pub cells: Vec<Pos>,
    pub is_entered: bool,
}

/// A group, its ground and its light. Whoever was placed on that ground is one of the group.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Encounter {
    pub name: String,
    /// Said at its threshold.
    pub description: String,
    corner: Pos,
    size: Size,
    /// The player's count of actions on coming to its threshold.
    pub met: Option<u32>,
    /// The quarrel that it is the ground of.
    #[serde(default)]
    pub quarrel: Option<QuarrelId>,
}

impl Encounter {
    pub fn new(name: String, description: String, bounds: Rect) -> Self {
        Self {
            name,
            description,
            corner: bounds.corner(),
            size: bounds.size(),
            met: None,
            quarrel: None,
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, self.size.width, self.size.height)
    }
}

#[derive(Clone)]
pub struct Spawn {
    pub at: Pos,
    pub id: CreatureId,
    pub is_asleep: bool,
    /// The cell of the creature that it escorts.
    pub leader: Option<Pos>,
    /// What it drops is rolled from this, so the order of kills cannot change it.
    pub loot: Stream,
}

#[derive(Clone)]
pub struct Fixture {
    pub at: Pos,
    pub id: PropId,
    /// What it has for sale, if it is a shop.
    pub stock: Option<Inventory>,
    /// What a chest holds is rolled from this, when it is opened.
    pub loot: Stream,
}
