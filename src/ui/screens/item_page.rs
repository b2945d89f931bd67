//! The description of an item, as the pack, the shops and the cursor all show it.

use crate::game::{ItemView, View};
use crate::ui::theme;
use crate::ui::widgets::{Line, Row};

pub const WIDTH: i32 = 80;

/// Its description, its numbers, and what wearing it would change.
pub fn describe(item: &ItemView, view: &View) -> Vec<Row> {
    let description = item
        .kind
        .map_or("You do not know what it is. Using it may tell.", |kind| &kind.description);
    let mut rows = vec![Row::Text(Line::of(description, theme::TEXT)), Row::Blank];
    rows.extend(view.item_facts(item).into_iter().map(Row::Fact));
    let changes = view.comparison(item);
    if !changes.is_empty() {
        let heading = if item.worn.is_some() { "Without it" } else { "With it on" };
        rows.extend([Row::Blank, Row::Heading(heading.into())]);
        rows.extend(changes.into_iter().map(Row::Fact));
    }
    rows
}
