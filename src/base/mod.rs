//! Tools that know nothing of the game: grids, dice, random streams, ids and text.

mod colour;
mod dice;
mod digest;
mod flood;
mod geometry;
mod grid;
mod groups;
mod id;
mod number;
mod random;
mod schema;
mod seed;
mod shadow;
pub mod text;

pub use colour::Rgb;
pub use dice::Dice;
pub use digest::{Digest, Fingerprint};
pub use flood::{Areas, Distances};
pub use geometry::{Direction, Pos, Rect, Size};
pub use grid::{Grid, Symmetry};
pub use groups::Groups;
pub use id::{Id, Tag};
pub use number::{Percent, Probability, Span, Within};
pub use random::Stream;
pub use seed::{Seed, SeedError};
pub use shadow::field_of_view;
