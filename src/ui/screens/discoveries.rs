//! The kinds of item that have been learnt, and what the rest could be.

use super::dialog::Dialog;
use crate::game::View;
use crate::ui::theme;
use crate::ui::widgets::{Line, Page, Row};

pub fn discoveries(view: &View) -> Dialog {
    let mut rows = Vec::new();
    for category in view.discoveries() {
        rows.push(Row::Heading(category.heading.into()));
        for kind in &category.met {
            let verdict = match (kind.name, &kind.call) {
                (Some(name), _) => Line::of(name, theme::BRIGHT),
                (None, Some(call)) => Line::of(format!("? called {call}"), theme::KEY),
                (None, None) => Line::of(if kind.is_tried { "? tried" } else { "?" }, theme::KEY),
            };
            rows.push(Row::Text(
                Line::of_thing(category.glyph, kind.colour, &kind.look)
                    .and(" ", theme::TEXT)
                    .padded(34)
                    .then(&verdict),
            ));
        }
        if !category.possibilities.is_empty() {
            rows.push(Row::Text(
                Line::of("An unknown one could be: ", theme::KEY)
                    .and(&category.possibilities, theme::DIM),
            ));
        }
        rows.push(Row::Blank);
    }
    rows.pop();
    Dialog::showing(Page::titled("Discoveries", 80, rows))
}
