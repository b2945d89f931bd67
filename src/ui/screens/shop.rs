//! A shop's list, and buying from it.

use super::dialog::Dialog;
use super::entry::Entry;
use super::{item_list, item_page};
use crate::auto;
use crate::base::text;
use crate::game::{Command, View, Ware};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Reaction, theme};

/// Opens the shop underfoot by itself, unless there is a fight on.
pub fn shop_if_calm(view: &View) -> Reaction {
    let is_calm = || view.creatures().iter().all(|creature| !auto::is_coming(view, creature));
    if view.shop().is_some_and(|(_, wares)| !wares.is_empty()) && is_calm() {
        shop(view)
    } else {
        Reaction::Stay
    }
}

pub fn shop(view: &View) -> Reaction {
    let Some((name, wares)) = view.shop().filter(|(_, wares)| !wares.is_empty()) else {
        return Reaction::Notice("It is sold out.".into());
    };
    let coins = view.hero().coins;
    let mut rows = Vec::new();
    for group in wares.chunk_by(|a, b| a.item.heading == b.item.heading) {
        rows.push(Row::Heading(group[0].item.heading.into()));
        rows.extend(group.iter().map(|ware| {
            let price = Line::of(
                format!("${}", ware.price),
                if ware.price <= coins { theme::KEY } else { theme::DIM },
            );
            Row::Priced(ware.letter.as_char(), Line::of_item(&ware.item), price)
        }));
    }
    let title = format!("{}. You have ${coins}", text::capitalized(name));
    let page = Page::titled(&title, item_list::LIST_WIDTH, rows)
        .with_hints(&[("a-z", "look closer"), ("Esc", "leave")]);
    Reaction::open(Dialog::asking(page, |key, view| {
        let wares = view.shop().map(|(_, wares)| wares).unwrap_or_default();
        wares
            .iter()
            .find(|ware| ware.letter.as_char() == key)
            .map_or(Reaction::Stay, |ware| offer(ware, view))
    }))
}

fn offer(ware: &Ware, view: &View) -> Reaction {
    let letter = ware.letter;
    let price = ware.price;
    let coins = view.hero().coins;
    let most = u64::from(ware.item.count).min(coins / price) as u32;
    let each = if ware.item.count > 1 { " each" } else { "" };
    let only = if most > 0 { "" } else { "only " };
    let risk = if most > 0 && !view.foes().is_empty() { " Buying takes a turn." } else { "" };
    let terms = Line::of(
        format!("${price}{each}. You have {only}${coins}.{risk}"),
        if most > 0 { theme::KEY } else { theme::BAD },
    );
    let rows =
        std::iter::once(Row::Text(terms)).chain(item_page::describe(&ware.item, view)).collect();
    let page = Page::new(Line::of_item(&ware.item), item_page::WIDTH, rows);
    let buy = move |count| {
        Reaction::DoThen(
            Command::Buy(letter, count),
            Box::new(|context| shop_if_calm(context.view)),
        )
    };
    let actions = if most > 0 { vec![('$', "buy")] } else { Vec::new() };
    Reaction::open(Dialog::asking(page.with_actions(actions), move |_, _| match most {
        1 => buy(1),
        _ => Reaction::open(Entry::of_quantity(
            &format!("Buy how many, at ${price} each?"),
            1,
            most,
            buy,
        )),
    }))
}
