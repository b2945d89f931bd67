//! The commands that begin with choosing an item: the pack, picking up, and the item verbs.

use super::dialog::Dialog;
use super::item_list::{self, LIST_WIDTH, choose, label};
use super::{item_actions, item_page, item_verbs, shop};
use crate::base::text;
use crate::content::Need;
use crate::game::{Command, ItemView, View};
use crate::loot::{Inventory, Letter};
use crate::ui::keys::{Keymap, Verb};
use crate::ui::widgets::{Page, Row};
use crate::ui::{Context, Input, Key, Reaction};

/// The key of the "quick slot" action. Only a touch screen offers it, so it is a character that no keyboard has.
const PIN: char = '⌂';

pub fn pack_title(view: &View) -> String {
    let (count, coins) = (view.pack().len(), view.hero().coins);
    format!("Your pack: {count} of {}, {}, ${coins}", Inventory::CAPACITY, view.load())
}

pub fn pack(Context { view, medium }: &Context) -> Reaction {
    let (keys, input) = (medium.settings.keys.clone(), medium.input);
    choose(
        view,
        &pack_title(view),
        "Your pack is empty.",
        |_, _| true,
        move |letter, item, view| inspect(letter, item, view, &keys, input),
    )
}

/// What is aimed goes straight to aiming, which shows its forecast. Anything else opens its page.
pub fn quick_use(letter: Letter, Context { view, medium }: &Context) -> Reaction {
    item_list::with_item(view, letter.as_char(), |letter, item, view| match item.verb {
        Some(verb) if matches!(view.need(item), Need::Cell(_)) => {
            item_actions::begin(Verb::Use(verb), letter, item, view)
        }
        None if item.slot.is_none() && item.kind.is_some_and(|kind| kind.thrown.is_some()) => {
            item_actions::begin(Verb::Throw, letter, item, view)
        }
        _ => inspect(letter, item, view, &medium.settings.keys, medium.input),
    })
}

/// Opens an item's page. Each action has the key that it has on the map, so that the player learns those keys.
fn inspect(letter: Letter, item: &ItemView, view: &View, keys: &Keymap, input: Input) -> Reaction {
    // An action that is bound to no plain character takes a digit that does not scroll the page.
    let mut digits = ['1', '3', '4', '6', '7', '9', '0'].into_iter();
    let mut verbs: Vec<(char, Verb)> = Vec::new();
    for verb in item_verbs::all(item).filter(|&verb| item_verbs::suits(verb, item, view)) {
        let bound =
            keys.keys(verb).find_map(|key| if let Key::Char(c) = key { Some(c) } else { None });
        if let Some(key) = bound.or_else(|| digits.next()) {
            verbs.push((key, verb));
        }
    }
    let mut actions: Vec<(char, &str)> =
        verbs.iter().map(|&(key, verb)| (key, item_verbs::word(verb, Some(item)))).collect();
    if input == Input::Touch {
        actions.push((PIN, "quick slot"));
    }
    let page = Page::new(label(item), item_page::WIDTH, item_page::describe(item, view))
        .with_actions(actions);
    Reaction::open(Dialog::asking(page, move |chosen, view| {
        if chosen == PIN {
            return Reaction::Pin(letter);
        }
        let Some(&(_, verb)) = verbs.iter().find(|(key, _)| *key == chosen) else {
            return Reaction::Stay;
        };
        item_list::with_item(view, letter.as_char(), |letter, item, view| {
            item_actions::begin(verb, letter, item, view)
        })
    }))
}

/// Asks which item to do something with, of those that it can be done with.
pub fn choose_for(verb: Verb, view: &View) -> Reaction {
    let word = item_verbs::word(verb, None);
    let question = format!("{} what?", text::capitalized(word));
    let if_none = format!("You have nothing to {word}.");
    let suits = |_, item: &ItemView| item_verbs::suits(verb, item, view);
    choose(view, &question, &if_none, suits, move |letter, item, view| {
        item_actions::begin(verb, letter, item, view)
    })
}

pub fn pick_up(view: &View) -> Reaction {
    let pile = view.pile(view.position());
    if pile.is_empty() && view.shop().is_some() {
        return shop::shop(view);
    }
    if pile.is_empty() && view.usable().is_some() {
        return Reaction::Do(Command::Operate);
    }
    if pile.len() <= 1 {
        return Reaction::Do(Command::PickUp(0));
    }
    let rows = Letter::all()
        .zip(&pile)
        .map(|(key, item)| Row::Choice(key.as_char(), label(item)))
        .collect();
    Reaction::open(Dialog::asking(Page::titled("Pick up what?", LIST_WIDTH, rows), |key, _| {
        let index = Letter::all().take_while(|letter| letter.as_char() != key).count();
        Reaction::DoThen(Command::PickUp(index), Box::new(offer_the_rest))
    }))
}

/// Opening the list again costs a keyboard one key, but a thumb a reach and a tap.
fn offer_the_rest(context: &Context) -> Reaction {
    let view = context.view;
    if context.is_touch() && view.pile(view.position()).len() > 1 && view.foes().is_empty() {
        pick_up(view)
    } else {
        Reaction::Stay
    }
}
