//! The pack, an item's own page, and the lists that ask "which item?".

use super::Dialog;
use super::target::Target;
use crate::base::text;
use crate::content::{Slot, UseVerb};
use crate::game::{Command, ItemView, Refusal, View};
use crate::loot::{Inventory, Letter};
use crate::ui::keymap::{self, Verb};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Key, Reaction, theme};

const LIST_WIDTH: i32 = 46;
const PAGE_WIDTH: i32 = 54;

type Act = fn(Letter, &ItemView, &View) -> Reaction;

pub fn pack(view: &View) -> Reaction {
    let title = format!("Your pack, {} of {}", view.pack().len(), Inventory::CAPACITY);
    choose(view, &title, "Your pack is empty.", |_| true, inspect)
}

pub fn drop(view: &View) -> Reaction {
    choose(view, "Drop what?", "Your pack is empty.", |_| true, put_down)
}

pub fn equip(view: &View) -> Reaction {
    let fits = |item: &ItemView| item.def.equip.is_some();
    choose(
        view,
        "Wield, wear or take off what?",
        "You have nothing to wield or wear.",
        fits,
        toggle,
    )
}

pub fn use_by(verb: UseVerb, view: &View) -> Reaction {
    let fits = |item: &ItemView| item.def.usage.as_ref().is_some_and(|usage| usage.verb == verb);
    let question = format!("{} what?", text::capitalized(verb.name()));
    choose(view, &question, &format!("You have nothing to {}.", verb.name()), fits, use_up)
}

pub fn pick_up(view: &View) -> Reaction {
    let pile = view.pile(view.position());
    if pile.len() <= 1 {
        return Reaction::Do(Command::PickUp(0));
    }
    let rows = ('a'..='z').zip(&pile).map(|(key, item)| Row::Choice(key, label(item))).collect();
    let page = Page::titled("Pick up what?", LIST_WIDTH, rows);
    Reaction::open(Dialog::asking(page, |key, _| Reaction::Do(Command::PickUp(('a'..key).count()))))
}

fn choose(
    view: &View,
    title: &str,
    if_none: &str,
    fits: impl Fn(&ItemView) -> bool,
    act: Act,
) -> Reaction {
    let mut pack = view.pack();
    pack.retain(|(_, item)| fits(item));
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
    Reaction::open(Dialog::asking(page, move |key, view| with_item(view, key, act)))
}

fn with_item(view: &View, key: char, act: Act) -> Reaction {
    let held = view.pack().into_iter().find(|(letter, _)| letter.as_char() == key);
    held.map_or(Reaction::Stay, |(letter, item)| act(letter, &item, view))
}

fn label(item: &ItemView) -> Line {
    let state = match item.worn {
        None => "",
        Some(Slot::Weapon) => " (wielded)",
        Some(_) => " (worn)",
    };
    Line::of_thing(item.glyph, item.colour, &item.label).and(state, theme::GOOD)
}

/// An item's description and its numbers.
pub fn describe(item: &ItemView, view: &View) -> Vec<Row> {
    let description = Row::Text(Line::of(&item.def.description, theme::TEXT));
    [description, Row::Blank]
        .into_iter()
        .chain(view.item_facts(item).into_iter().map(Row::Fact))
        .collect()
}

/// Each action here has the key that it has on the map, which is how those keys get learnt.
fn inspect(letter: Letter, item: &ItemView, view: &View) -> Reaction {
    let mut actions: Vec<(Verb, &str, Act)> = Vec::new();
    if let Some(usage) = &item.def.usage {
        actions.push((Verb::Use(usage.verb), usage.verb.name(), use_up));
    }
    if let Some(equip) = &item.def.equip {
        let word = match (equip.slot, item.worn) {
            (Slot::Weapon, None) => "wield",
            (Slot::Weapon, Some(_)) => "put away",
            (_, None) => "wear",
            (_, Some(_)) => "take off",
        };
        actions.push((Verb::Equip, word, toggle));
    }
    actions.push((Verb::Drop, "drop", put_down));

    let mut rows = describe(item, view);
    rows.push(Row::Blank);
    let mut keyed: Vec<(char, Act)> = Vec::new();
    for (verb, word, act) in actions {
        if let Key::Char(key) = keymap::key_for(verb) {
            rows.push(Row::Choice(key, Line::of(word, theme::TEXT)));
            keyed.push((key, act));
        }
    }
    Reaction::open(Dialog::asking(Page::new(label(item), PAGE_WIDTH, rows), move |chosen, view| {
        let action = keyed.iter().find(|(key, _)| *key == chosen);
        action.map_or(Reaction::Stay, |&(_, act)| with_item(view, letter.as_char(), act))
    }))
}

fn use_up(letter: Letter, item: &ItemView, view: &View) -> Reaction {
    match &item.def.usage {
        _ if item.is_spent() => Reaction::Notice(Refusal::NoCharges.to_string()),
        Some(usage) if usage.power.shape.range().is_some() => {
            Reaction::open(Target::new(view, letter, usage))
        }
        _ => Reaction::Do(Command::Use(letter, None)),
    }
}

fn toggle(letter: Letter, item: &ItemView, _: &View) -> Reaction {
    Reaction::Do(if item.worn.is_some() {
        Command::Unequip(letter)
    } else {
        Command::Equip(letter)
    })
}

fn put_down(letter: Letter, _: &ItemView, _: &View) -> Reaction {
    Reaction::Do(Command::Drop(letter))
}
