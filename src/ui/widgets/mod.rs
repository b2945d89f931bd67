//! The pieces that screens are made of. They are data first, and are drawn second.

mod line;
mod page;

pub use line::Line;
pub use page::{Page, PageEvent, Row};
