//! An item's own page.

use super::{Dialog, item_actions, items};
use crate::game::{ItemView, View};
use crate::loot::Letter;
use crate::ui::keys::{Keymap, Verb};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Key, Reaction, theme};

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

/// Each action here has the key that it has on the map, which is how those keys get learnt.
pub fn inspect(letter: Letter, item: &ItemView, view: &View, keys: &Keymap) -> Reaction {
    // One that has no plain key there borrows a digit.
    let mut digits = ['1', '3', '4', '6', '7', '9', '0'].into_iter();
    let keyed = |verb| {
        Some((
            keys.keys(verb)
                .find_map(|key| if let Key::Char(c) = key { Some(c) } else { None })
                .or_else(|| digits.next())?,
            verb,
        ))
    };
    let verbs: Vec<(char, Verb)> = item_actions::all(item)
        .filter(|&verb| item_actions::suits(verb, item, view))
        .filter_map(keyed)
        .collect();
    let actions =
        verbs.iter().map(|&(key, verb)| (key, item_actions::word(verb, Some(item)))).collect();
    let page = Page::new(items::label(item), WIDTH, describe(item, view)).with_actions(actions);
    Reaction::open(Dialog::asking(page, move |chosen, view| {
        match verbs.iter().find(|(key, _)| *key == chosen) {
            Some(&(_, verb)) => items::with_item(view, letter.as_char(), |letter, item, view| {
                item_actions::begin(verb, letter, item, view)
            }),
            None => Reaction::Stay,
        }
    }))
}
