//! The list that asks "which item?".

use super::dialog::Dialog;
use crate::content::Slot;
use crate::game::{ItemView, View};
use crate::loot::Letter;
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Reaction, theme};

pub const LIST_WIDTH: i32 = 56;

/// Lists the items of the pack that `suits` accepts, and calls `act` on the one that is chosen.
pub fn choose(
    view: &View,
    title: &str,
    if_none: &str,
    suits: impl Fn(Letter, &ItemView) -> bool,
    act: impl Fn(Letter, &ItemView, &View) -> Reaction + 'static,
) -> Reaction {
    let mut pack = view.pack();
    pack.retain(|(letter, item)| suits(*letter, item));
    if pack.is_empty() {
        return Reaction::Notice(if_none.into());
    }
    Reaction::open(Dialog::asking(page(title, &pack), move |key, view| with_item(view, key, &act)))
}

pub fn page(title: &str, items: &[(Letter, ItemView)]) -> Page {
    let mut rows = Vec::new();
    for group in items.chunk_by(|(_, a), (_, b)| a.heading == b.heading) {
        rows.push(Row::Heading(group[0].1.heading.into()));
        rows.extend(group.iter().map(|(letter, item)| Row::Choice(letter.as_char(), label(item))));
    }
    Page::titled(title, LIST_WIDTH, rows).with_hints(&[("a-z", "choose"), ("Esc", "back")])
}

pub fn with_item(
    view: &View,
    key: char,
    act: impl Fn(Letter, &ItemView, &View) -> Reaction,
) -> Reaction {
    let held = view.pack().into_iter().find(|(letter, _)| letter.as_char() == key);
    held.map_or(Reaction::Stay, |(letter, item)| act(letter, &item, view))
}

pub fn label(item: &ItemView) -> Line {
    let state = match item.worn {
        None => "",
        Some(Slot::Weapon) => " (wielded)",
        Some(_) => " (worn)",
    };
    Line::of_item(item).and(state, theme::GOOD)
}
