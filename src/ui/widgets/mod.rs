//! The pieces that screens are made of. They are data first, and are drawn or spoken second.

mod field;
mod line;
mod page;
mod row;

pub use field::Field;
pub use line::Line;
pub use page::{Page, PageEvent};
pub use row::Row;
