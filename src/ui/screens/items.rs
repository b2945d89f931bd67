//! The lists that ask "which item?".

use super::{Dialog, item_actions, item_page, shop};
use crate::base::text;
use crate::content::Slot;
use crate::game::{Command, ItemView, View};
use crate::loot::{Inventory, Letter};
use crate::ui::keys::{Keymap, Verb};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Reaction, theme};

pub const LIST_WIDTH: i32 = 56;

pub fn pack(view: &View, keys: &Keymap) -> Reaction {
    let hero = view.hero();
    let title = format!(
        "Your pack: {} of {}, {}, ${}",
        view.pack().len(),
        Inventory::CAPACITY,
        view.load(),
        hero.coins
    );
    let keys = keys.clone();
    choose(
        view,
        &title,
        "Your pack is empty.",
        |_, _| true,
        move |letter, item, view| item_page::inspect(letter, item, view, &keys),
    )
}

/// Asks which item to do something with, of those that it can be done with.
pub fn choose_for(verb: Verb, view: &View) -> Reaction {
    let word = item_actions::word(verb, None);
    let (question, if_none) =
        (format!("{} what?", text::capitalized(word)), format!("You have nothing to {word}."));
    let suits = |_, item: &ItemView| item_actions::suits(verb, item, view);
    choose(view, &question, &if_none, suits, move |letter, item, view| {
        item_actions::begin(verb, letter, item, view)
    })
}

pub fn pick_up(view: &View) -> Reaction {
    let pile = view.pile(view.position());
    match pile.len() {
        0 if view.shop().is_some() => return shop::shop(view),
        0 if view.usable().is_some() => return Reaction::Do(Command::Operate),
        0 | 1 => return Reaction::Do(Command::PickUp(0)),
        _ => {}
    }
    let rows = Letter::all()
        .zip(&pile)
        .map(|(key, item)| Row::Choice(key.as_char(), label(item)))
        .collect();
    Reaction::open(Dialog::asking(Page::titled("Pick up what?", LIST_WIDTH, rows), |key, _| {
        Reaction::Do(Command::PickUp(
            Letter::all().take_while(|letter| letter.as_char() != key).count(),
        ))
    }))
}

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
    let mut rows = Vec::new();
    for group in pack.chunk_by(|(_, a), (_, b)| a.heading == b.heading) {
        rows.push(Row::Heading(group[0].1.heading.into()));
        rows.extend(group.iter().map(|(letter, item)| Row::Choice(letter.as_char(), label(item))));
    }
    let page =
        Page::titled(title, LIST_WIDTH, rows).with_hints(&[("a-z", "choose"), ("Esc", "back")]);
    Reaction::open(Dialog::asking(page, move |key, view| with_item(view, key, &act)))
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
