//! Finding a command, a thing that has been seen, a level, or a kind of creature.

use super::dialog::Dialog;
use super::picker::{Offer, Picker};
use super::{item_page, lists};
use crate::auto::Errand;
use crate::base::text;
use crate::game::{Sighting, Thing, View};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Input, Medium, Reaction, Verb, theme, touch};

pub fn commands(Medium { settings, input, .. }: Medium) -> Reaction {
    let most_keys = if input == Input::Touch { 0 } else { 3 };
    let offer = |verb: Verb| Offer {
        name: Line::of(verb.meaning(), theme::TEXT),
        figure: Line::of(settings.keys.listed(verb, most_keys), theme::KEY),
        also: verb.name().into(),
        act: Box::new(move |_| Reaction::Invoke(verb)),
    };
    let mut verbs: Vec<Verb> = Verb::all().collect();
    if input == Input::Touch {
        verbs.sort_by_key(|&verb| touch::place_in_list(verb));
    }
    Reaction::open(Picker::new("Command", "do it", verbs.into_iter().map(offer).collect()))
}

pub fn search(view: &View) -> Reaction {
    let offer = |Sighting { level, depth, at, thing }: Sighting| {
        let (name, also) = match &thing {
            Thing::Item(item) => (Line::of_item(item), item.heading.to_owned()),
            Thing::Ware(item) => (
                Line::of_item(item).and(", for sale", theme::KEY),
                format!("{} shop", item.heading),
            ),
            Thing::Prop(prop) => {
                let kind = if prop.sells.is_some() {
                    "shop"
                } else if prop.is_trap() {
                    "trap"
                } else {
                    ""
                };
                (Line::of_prop(prop), kind.into())
            }
            Thing::Exit(terrain) => (Line::of_terrain(terrain), "exit stairs".into()),
        };
        let place = if level == view.level_id() {
            lists::bearing(view.position(), at)
        } else {
            format!("depth {depth}")
        };
        Offer {
            name,
            figure: Line::of(place, theme::DIM),
            also,
            act: Box::new(move |_| Reaction::Begin(Errand::Travel(level.clone(), Some(at)))),
        }
    };
    Reaction::open(Picker::new(
        "Find",
        "go there",
        view.sightings().into_iter().map(offer).collect(),
    ))
}

pub fn travel(view: &View) -> Reaction {
    let offers = view.places().into_iter().map(|place| Offer {
        name: Line::of(format!("{} ", place.depth), theme::KEY).and(place.name, theme::TEXT),
        figure: Line::of(if place.is_visited { "" } else { "not yet visited" }, theme::DIM),
        also: String::new(),
        act: Box::new(move |_| Reaction::Begin(Errand::Travel(place.id.clone(), None))),
    });
    let offers: Vec<Offer> = offers.collect();
    if offers.is_empty() {
        return Reaction::Notice("You know no way to any other level.".into());
    }
    Reaction::open(Picker::new("Travel to depth", "go there", offers))
}

pub fn codex(view: &View) -> Reaction {
    let entry = |index: usize, view: &View| {
        let def = view.codex()[index];
        let rows = [Row::Text(Line::of(&def.description, theme::TEXT)), Row::Blank]
            .into_iter()
            .chain(view.kind_facts(def).into_iter().map(Row::Fact));
        Reaction::open(Dialog::showing(Page::new(
            Line::of_thing(def.glyph.0, def.colour, &text::capitalized(&def.name)),
            item_page::WIDTH,
            rows.collect(),
        )))
    };
    let offers = view.codex().into_iter().enumerate().map(|(index, def)| Offer {
        name: Line::of_thing(def.glyph.0, def.colour, &def.name),
        figure: Line::of(format!("level {}", def.level), theme::DIM),
        also: view.kind_facts(def).into_iter().map(|fact| fact.value + " ").collect(),
        act: Box::new(move |view| entry(index, view)),
    });
    let offers: Vec<Offer> = offers.collect();
    if offers.is_empty() {
        return Reaction::Notice("You have met nothing yet.".into());
    }
    Reaction::open(Picker::new("Codex", "read", offers))
}
