//! What a player can ask for, and why it may not be possible.

use crate::base::{Direction, Pos};
use crate::loot::Letter;

/// One primitive act. Each takes a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Steps that way, or attacks or opens what is there.
    Move(Direction),
    /// Lets a turn pass.
    Wait,
    /// Closes the door that way.
    Close(Direction),
    /// Takes the stairs or lift underfoot.
    TakeExit,
    /// Picks up one item from the pile underfoot, counted from 0.
    PickUp(usize),
    /// Drops up to this many of a stack.
    Drop(Letter, u32),
    /// Buys this many from the shop underfoot.
    Buy(Letter, u32),
    /// Wields or wears an item, in place of any other in its slot.
    Equip(Letter),
    /// Takes an item off.
    Unequip(Letter),
    /// Eats, drinks, reads, zaps or applies an item, at a cell if it needs aiming.
    Use(Letter, Option<Pos>),
    /// Uses the first item on the second, as with a scroll of identify.
    UseOn(Letter, Letter),
    /// Throws one unit at a cell.
    Throw(Letter, Pos),
    /// Puts one unit of the second item in a socket of the first.
    Socket(Letter, Letter),
    /// Takes the insert out of an item's socket, counted from 0, and breaks that socket.
    Pry(Letter, usize),
    /// Opens or shuts the lamp.
    Shutter,
}

/// Why a command was not carried out. Its `Display` is a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it means")]
pub enum Refusal {
    #[error("The run is over.")]
    Over,
    #[error("The way is blocked.")]
    Blocked,
    #[error("It is locked. It needs the {0}.")]
    Locked(String),
    #[error("You are held fast.")]
    Held,
    #[error("There is no open door there.")]
    NoDoor,
    #[error("Something is in the doorway.")]
    DoorwayFull,
    #[error("There are no stairs here.")]
    NoExit,
    #[error("Nothing happens. It needs {0}.")]
    ExitNeeds(String),
    #[error("The way on is broken: {0}.")]
    Unbuildable(String),
    #[error("There is nothing here to pick up.")]
    NothingHere,
    #[error("Your pack is full.")]
    PackFull,
    #[error("You have no such item.")]
    NoSuchItem,
    #[error("You cannot do that with it.")]
    WrongItem,
    #[error("Your {0} will not come off.")]
    Cursed(String),
    #[error("It has no empty socket that takes that.")]
    NoSocket,
    #[error("Nobody is selling that here.")]
    NotForSale,
    #[error("That costs {0} coins, which is more than you have.")]
    TooDear(u64),
    #[error("It has no charges left.")]
    NoCharges,
    #[error("You are too full to eat that.")]
    TooFull,
    #[error("Aim at another cell.")]
    BadTarget,
}
