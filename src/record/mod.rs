//! The formats of what is kept between sittings. Nothing here opens a file.

mod morgue;
mod save;
mod score;

pub use morgue::{last_turns, morgue};
pub use save::Save;
pub use score::Score;
