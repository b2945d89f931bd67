//! Why automatic play has handed back.

use crate::base::{Direction, Pos};
use crate::game::Refusal;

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
    #[error("A step {} would take you within reach of the {}.", .1.name(), .0)]
    InReach(String, Direction),
    #[error("A step {} would put you on the × marks.", .0.name())]
    Marked(Direction),
    #[error("A step {} might get you noticed.", .0.name())]
    Watched(Direction),
    #[error("That would strike the {0}.")]
    WouldStrike(String),
    #[error("That would harm you too.")]
    WouldHarm,
    /// With the cell where the way is barred.
    #[error("All that is left to explore is past the {name}, to the {}.", .way.name())]
    Beyond { name: String, way: Direction, at: Pos },
    #[error("Get out of the {0} first.")]
    Unsafe(String),
    #[error("You are in its way! Get off the × marks.")]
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
    #[error("The safer way there is back the way you came.")]
    TurnsBack,
    #[error("The way is blocked.")]
    Blocked,
    #[error(transparent)]
    Refused(Refusal),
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
