//! What a player can ask for, and why it may not be possible.

use serde::{Deserialize, Serialize};

use crate::base::{Direction, Pos, text};
use crate::loot::Letter;

/// One primitive act. Each takes a turn, except [`Command::Train`] and [`Command::Talent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Steps that way, attacks a foe, changes places with anyone else, opens a door, or struggles if held.
    Move(Direction),
    /// Attacks whoever is that way, foe or not.
    Attack(Direction),
    /// Kicks the creature, door or prop that way.
    Kick(Direction),
    /// Fires the wielded bow or gun at a cell.
    Fire(Pos),
    /// Casts a spell, counted from 0 in the order learnt, at a cell if it needs aiming.
    Cast(usize, Option<Pos>),
    /// Uses an art, counted from 0, at a cell if it needs aiming.
    Art(usize, Option<Pos>),
    /// Spends a choice on a skill, counted from 0 by the `order` of the skills in the raws: on its
    /// next rank or, if it has none, on its first open talent.
    Train(usize),
    /// Spends a choice on a talent: a skill counted as for `Train`, and a row of its tree from 0.
    Talent(usize, usize),
    /// Uses the prop underfoot, such as a spring or a switch.
    Operate,
    /// Promises the envoy that way to do what it asks.
    Promise(Direction),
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
    /// Moves the enchantment of the first item to the second, which destroys the first.
    Transfer(Letter, Letter),
    /// Opens or shuts the lamp.
    Shutter,
    /// Sets the lamp down underfoot, or takes it up from there.
    SetLamp,
    /// Snuffs a fixed light on the character's own cell, or beside it.
    Snuff(Pos),
    /// Kindles such a light again.
    Kindle(Pos),
    /// Drinks a fixed light that is near, for mana. In the escape, the character's own cell means the beacon.
    Drink(Pos),
}

impl Command {
    /// The name of its kind, as a recording has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Move(_) => "move",
            Self::Attack(_) => "attack",
            Self::Kick(_) => "kick",
            Self::Fire(_) => "fire",
            Self::Cast(..) => "cast",
            Self::Art(..) => "art",
            Self::Train(_) => "train",
            Self::Talent(..) => "talent",
            Self::Operate => "operate",
            Self::Promise(_) => "promise",
            Self::Wait => "wait",
            Self::Close(_) => "close",
            Self::TakeExit => "take_exit",
            Self::PickUp(_) => "pick_up",
            Self::Drop(..) => "drop",
            Self::Buy(..) => "buy",
            Self::Equip(_) => "equip",
            Self::Unequip(_) => "unequip",
            Self::Use(..) => "use",
            Self::UseOn(..) => "use_on",
            Self::Throw(..) => "throw",
            Self::Socket(..) => "socket",
            Self::Pry(..) => "pry",
            Self::Transfer(..) => "transfer",
            Self::Shutter => "shutter",
            Self::SetLamp => "set_lamp",
            Self::Snuff(_) => "snuff",
            Self::Kindle(_) => "kindle",
            Self::Drink(_) => "drink",
        }
    }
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
    #[non_exhaustive]
    Locked(String),
    #[error("You are held fast. Step toward open ground to struggle.")]
    Held,
    #[error("There is no open door there.")]
    NoDoor,
    #[error("Something is in the doorway.")]
    DoorwayFull,
    #[error("There are no stairs here.")]
    NoExit,
    #[error("Nothing happens. It needs {0}.")]
    #[non_exhaustive]
    ExitNeeds(String),
    #[error("The way on is broken: {0}.")]
    #[non_exhaustive]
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
    #[non_exhaustive]
    Cursed(String),
    #[error("It has no empty socket that takes that.")]
    NoSocket,
    #[error("Nobody is selling that here.")]
    NotForSale,
    #[error("That costs {0} coins, which is more than you have.")]
    #[non_exhaustive]
    TooDear(u64),
    #[error("It has no charges left.")]
    NoCharges,
    #[error("You are too full to eat that.")]
    TooFull,
    #[error("Nobody is there.")]
    Nobody,
    #[error("There is nothing there to kick.")]
    NothingToKick,
    #[error("There is nothing here to use.")]
    NothingToOperate,
    #[error("You are wielding nothing that fires.")]
    NoLauncher,
    #[error("You are out of {0}.")]
    #[non_exhaustive]
    NoAmmunition(String),
    #[error("You know no such spell.")]
    NoSuchSpell,
    #[error("That takes {0} mana, which is more than you have. Drink a light for more.")]
    #[non_exhaustive]
    NoMana(i32),
    #[error("You know that spell already.")]
    AlreadyKnown,
    #[error("You cannot learn that now.")]
    CannotTrain,
    #[error("You have no art on that key. A talent can give you one.")]
    NoSuchArt,
    #[error("That will be ready in {}.", text::counted(*.0, "turn"))]
    #[non_exhaustive]
    NotReady(u32),
    #[error("{0}")]
    #[non_exhaustive]
    Unmet(String),
    #[error("It has no enchantment to move.")]
    NotEnchanted,
    #[error("You would not be without a lamp. Put another in its place.")]
    LastLamp,
    #[error("Your lamp is lying out of reach.")]
    LampAway,
    #[error("There is nowhere to stand the lamp here.")]
    NoFooting,
    #[error("There is no such light within reach.")]
    NoLight,
    #[error("{0}")]
    #[non_exhaustive]
    Barred(String),
    #[error("Nobody there is asking for a promise.")]
    NoPlea,
    #[error("It has begun elsewhere, and cannot be begun twice.")]
    BegunElsewhere,
    #[error("Aim at another cell.")]
    BadTarget,
}
