//! Why automatic play has handed back.

use crate::base::Direction;

/// Its `Display` is a sentence for the player, or empty where the map or the log has said it all.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("")]
    Arrived,
    /// The log has a warning.
    #[error("")]
    News,
    /// Standing on something that calls for a choice.
    #[error("")]
    Find,
    #[error("That is long enough for one go.")]
    TooLong,
    #[error("Not with {0} after you.")]
    Hunted(String),
    #[error("You see {0}.")]
    Sighted(String),
    #[error("The {} is in the way, to the {}.", .0, .1.name())]
    InTheWay(String, Direction),
    #[error("Not in the {0}.")]
    Unsafe(String),
    #[error("You are in its way! You have one move to get off the × marks.")]
    Threatened,
    #[error("You are hurt.")]
    Hurt,
    #[error("You are {0}, and cannot keep a course.")]
    Unfit(String),
    #[error("There is nothing more to explore here.")]
    Explored,
    #[error("There is no more to explore, and no room in your pack for what is left.")]
    ExploredLaden,
    #[error("You know no way there.")]
    NoWay,
    #[error("The way is blocked.")]
    Blocked,
    #[error("The way divides.")]
    Fork,
    #[error("You are fully rested.")]
    Rested,
    #[error("You cannot heal by resting just now.")]
    CannotHeal,
    #[error("There is nothing in view to fight.")]
    NoFoe,
    #[error("You know no way to reach it.")]
    OutOfReach,
}
