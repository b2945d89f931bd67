//! The pieces that screens are made of. They are data first, and are drawn, spoken or shown on a touch screen second.

mod field;
mod line;
mod page;
mod row;
mod shown;

pub use field::Field;
pub use line::{Line, Style};
pub use page::{Page, PageEvent};
pub use row::{Form, Row, Tab};
pub use shown::{Control, Place, Shown};
