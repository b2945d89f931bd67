//! Starting an action on an item in the pack, and the questions that each action asks.

use super::dialog::Dialog;
use super::entry::Entry;
use super::target::Target;
use super::{item_list, pages};
use crate::base::text;
use crate::content::{Need, UseVerb};
use crate::game::{Command, ItemView, Refusal, View};
use crate::loot::Letter;
use crate::ui::Reaction;
use crate::ui::keys::Verb;
use crate::ui::widgets::{Line, Page, Row};

pub fn begin(verb: Verb, letter: Letter, item: &ItemView, view: &View) -> Reaction {
    match verb {
        Verb::Use(verb) => use_up(verb, letter, item, view),
        Verb::Equip if item.worn.is_some() => Reaction::Do(Command::Unequip(letter)),
        Verb::Equip => Reaction::Do(Command::Equip(letter)),
        Verb::Insert => insert(letter, item, view),
        Verb::Pry => pry(letter, item, view),
        Verb::Transfer => transfer(letter, item, view),
        Verb::Call => Reaction::open(Entry::of_name(Line::of_item(item), move |name| {
            Reaction::Call(letter, name)
        })),
        Verb::Throw => Reaction::open(Target::new(view, verb, view.flight(item), move |cell| {
            Command::Throw(letter, cell)
        })),
        Verb::Drop if item.count == 1 => Reaction::Do(Command::Drop(letter, 1)),
        Verb::Drop => Reaction::open(Entry::of_quantity(
            "Drop how many?",
            item.count,
            item.count,
            move |count| Reaction::Do(Command::Drop(letter, count)),
        )),
        _ => Reaction::Stay,
    }
}

fn use_up(verb: UseVerb, letter: Letter, item: &ItemView, view: &View) -> Reaction {
    if item.is_spent {
        return Reaction::Notice(Refusal::NoCharges.to_string());
    }
    match view.need(item) {
        Need::Cell(shape) => {
            Reaction::open(Target::new(view, Verb::Use(verb), shape, move |cell| {
                Command::Use(letter, Some(cell))
            }))
        }
        Need::Item(change) => {
            let is_last = item.count == 1;
            let suits = |other, item: &ItemView| {
                view.could_change(change, item) && (other != letter || !is_last)
            };
            let question = text::capitalized(change.verb()) + " what?";
            let if_none = format!("You have nothing to {}.", change.verb());
            item_list::choose(view, &question, &if_none, suits, move |other, _, _| {
                Reaction::Do(Command::UseOn(letter, other))
            })
        }
        Need::Nothing if item.kind.is_some() => Reaction::Do(Command::Use(letter, None)),
        // Using an unknown item that needs a target only identifies it, so the target is asked for afterwards.
        Need::Nothing => {
            let go_on = move |letter, item: &ItemView, view: &View| match view.need(item) {
                Need::Nothing => Reaction::Stay,
                _ => use_up(verb, letter, item, view),
            };
            Reaction::DoThen(
                Command::Use(letter, None),
                Box::new(move |context| {
                    item_list::with_item(context.view, letter.as_char(), go_on)
                }),
            )
        }
    }
}

fn insert(letter: Letter, insert: &ItemView, view: &View) -> Reaction {
    let suits = |_, host: &ItemView| view.has_socket_for(host, insert);
    let if_none =
        "No empty socket that you know of takes it. An item's page says what its sockets take.";
    item_list::choose(
        view,
        "In what? Prying it out breaks the socket",
        if_none,
        suits,
        move |host, _, _| Reaction::Do(Command::Socket(host, letter)),
    )
}

fn transfer(from: Letter, source: &ItemView, view: &View) -> Reaction {
    let (points, label) = (view.transferable(source), source.label.clone());
    let suits = |to, item: &ItemView| to != from && item.slot.is_some();
    let if_none = "You have no other gear to move it to.";
    item_list::choose(
        view,
        &format!("Add +{points} to what?"),
        if_none,
        suits,
        move |to, item, _| {
            let detail = format!(
                "Your {label} will be destroyed, and your {} will gain +{points}.",
                item.label
            );
            let transfer = move || Reaction::Do(Command::Transfer(from, to));
            Reaction::open(pages::confirm("Move the enchantment?", &detail, "move it", transfer))
        },
    )
}

fn pry(host: Letter, item: &ItemView, view: &View) -> Reaction {
    let confirm = move |index| {
        let pry = move || Reaction::Do(Command::Pry(host, index));
        Reaction::open(pages::confirm(
            "Pry it out?",
            "Its socket will be broken for good.",
            "pry it out",
            pry,
        ))
    };
    let inserts = view.inserts(item);
    if let [(only, _)] = inserts[..] {
        return confirm(only);
    }
    let keys: Vec<(char, usize)> = ('a'..='z').zip(inserts.iter().map(|insert| insert.0)).collect();
    let rows = keys
        .iter()
        .zip(&inserts)
        .map(|(key, (_, insert))| Row::Choice(key.0, Line::of_item(insert)))
        .collect();
    Reaction::open(Dialog::asking(
        Page::titled("Pry out what?", item_list::LIST_WIDTH, rows),
        move |chosen, _| {
            keys.iter().find(|key| key.0 == chosen).map_or(Reaction::Stay, |key| confirm(key.1))
        },
    ))
}
