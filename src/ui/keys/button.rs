//! What a click or a tap stands for, where no key of the keyboard means the same.

use serde::{Deserialize, Serialize};

use super::{Key, Verb};
use crate::base::Pos;
use crate::loot::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    /// A command, whether or not it has a key.
    Verb(Verb),
    Spell(usize),
    /// An item of the pack that has a quick slot.
    Item(Letter),
    /// A tap on a cell of the level.
    Cell(Pos),
    /// A finger that rests on a cell, which points and never acts.
    Point(Pos),
    /// The entry of the sidebar for whatever is on a cell.
    Listed(Pos),
    /// Counted among a page's choices.
    Choice(usize),
    Skill(usize),
    Class(usize),
    Ancestry(usize),
    /// A row of the creation screen.
    Row(usize),
    Quantity(u32),
    /// A frame of a replay.
    Seek(usize),
}

impl From<Button> for Key {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

impl From<Verb> for Key {
    fn from(verb: Verb) -> Self {
        Self::Button(Button::Verb(verb))
    }
}
