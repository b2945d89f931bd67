//! The formats of what is kept between sittings. Nothing here opens a file.

mod save;

pub use save::Save;
