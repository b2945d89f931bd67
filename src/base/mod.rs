//! Tools that know nothing of the game: grids, dice, random streams, ids and text.

mod colour;
mod dice;
mod digest;
mod flood;
mod geometry;
mod grid;
mod id;
mod number;
mod random;
mod seed;
pub mod text;

pub use colour::Rgb;
pub use dice::Dice;
pub use digest::Digest;
pub use flood::Distances;
pub use geometry::{Direction, Pos, Rect, Size};
pub use grid::Grid;
pub use id::{Id, Tag};
pub use number::{Percent, Span, Within};
pub use random::Stream;
pub use seed::Seed;
