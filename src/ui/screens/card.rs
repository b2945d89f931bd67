//! The card that describes a cell of the level.

use super::item_page;
use crate::base::{Pos, text};
use crate::game::{Fact, Light, View};
use crate::ui::map::FIRE_GLYPH;
use crate::ui::theme;
use crate::ui::widgets::{Line, Page, Row};

pub fn name_at(view: &View, pos: Pos) -> String {
    if pos == view.position() {
        "You".into()
    } else {
        text::capitalized(&card(view, pos, 0).speak().swap_remove(0))
    }
}

/// The most notable thing on a cell, in full.
pub fn card(view: &View, pos: Pos, width: i32) -> Page {
    let prose = |words: &str| Row::Text(Line::of(words, theme::TEXT));
    let thing = |glyph, colour, name: &str, rows| {
        Page::new(Line::of_thing(glyph, colour, &text::capitalized(name)), width, rows)
    };
    if let Some(creature) = view.creatures().iter().find(|creature| creature.at == pos) {
        let facts = view.creature_facts(creature).into_iter().map(Row::Fact);
        let rows = facts.chain([Row::Blank, prose(&creature.def.description)]).collect();
        return thing(creature.def.glyph.0, creature.def.colour, &creature.def.name, rows);
    }
    let Some(cell) = view.cell(pos) else {
        return Page::titled("Unseen", width, vec![prose("You have not seen this place.")]);
    };
    if let Some((top, under)) = view.pile(pos).split_last() {
        let mut rows = item_page::describe(top, view);
        let others: Vec<String> = under.iter().map(|item| item.label.clone()).collect();
        if !others.is_empty() {
            rows.push(prose(&format!("Under it: {}.", text::listed(&others))));
        }
        return Page::new(Line::of_item(top), width, rows);
    }
    if view.fires().any(|fire| fire == pos) {
        return thing(FIRE_GLYPH, view.fire_look().0, "fire", vec![prose(view.fire_look().1)]);
    }
    let explained = |description: &str, facts: Vec<Fact>| {
        [prose(description)].into_iter().chain(facts.into_iter().map(Row::Fact)).collect()
    };
    if let Some((_, prop)) = view.props().into_iter().find(|&(at, _)| at == pos) {
        return thing(
            prop.glyph.0,
            prop.colour,
            &prop.name,
            explained(&prop.description, view.prop_facts(prop)),
        );
    }
    if let Some((_, gas, _)) = view.clouds().find(|cloud| cloud.0 == pos) {
        return thing('▒', gas.colour, &gas.name, explained(&gas.description, view.gas_facts(gas)));
    }
    let state = if pos == view.position() {
        "You are here."
    } else {
        match cell.light.map(Light::brightness) {
            None => "As you remember it.",
            Some(Light::LIT..) => "Lit.",
            Some(_) => "In the dark.",
        }
    };
    let terrain = cell.terrain;
    let mut rows = vec![prose(&terrain.description), Row::Text(Line::of(state, theme::DIM))];
    let warning =
        view.exits().into_iter().find(|exit| exit.at == pos).and_then(|exit| exit.warning);
    let harm = view
        .hazard(pos)
        .map(|hazard| format!("Entering it means: {}.", view.describe(&hazard.effects)));
    let traits = [
        (terrain.fuel.is_some(), "It burns."),
        (terrain.water, "It puts out fire, and carries a shock."),
        (terrain.reflects, "Rays bounce off it."),
    ];
    for (applies, words) in traits {
        if applies {
            rows.push(Row::Text(Line::of(words, theme::STORY)));
        }
    }
    if let Some(words) = harm.as_deref().or(warning) {
        rows.push(Row::Text(Line::of(words, theme::WARNING)));
    }
    if let Some((name, description)) = view.room(pos) {
        rows.extend([Row::Blank, Row::Heading(text::capitalized(name)), prose(description)]);
    }
    rows.extend(view.light_facts(terrain).into_iter().map(Row::Fact));
    thing(terrain.glyphs[0].0, terrain.colour, &terrain.name, rows)
}
