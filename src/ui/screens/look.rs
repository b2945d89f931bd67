//! Looking around, with a card for whatever is under the cursor.

use super::cursor::Cursor;
use super::{Dialog, item_page, lists};
use crate::auto::Errand;
use crate::base::{Pos, Rect, Size, text};
use crate::game::{Fact, Light, View};

use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

const CARD_WIDTHS: std::ops::RangeInclusive<i32> = 24..=48;

const HINTS: [(&str, &str); 5] =
    [("Arrows", "look"), ("Tab", "next"), ("Enter", "read"), ("g", "go there"), ("Esc", "back")];

pub struct Look(Cursor);

impl Look {
    pub fn new(view: &View) -> Self {
        let mut places: Vec<Pos> = view
            .piles()
            .chain(view.props().iter().map(|prop| prop.0))
            .chain(view.exits().iter().map(|e| e.at))
            .collect();
        places.sort_by_key(|pos| (pos.squared_distance(view.position()), *pos));
        let mut stops: Vec<Pos> = view.creatures().iter().map(|creature| creature.at).collect();
        for place in places {
            if !stops.contains(&place) {
                stops.push(place);
            }
        }
        let is_visible = |pos| view.sees(pos);
        let starts_near = stops.first().is_some_and(|&first| is_visible(first));
        let mut cursor = Cursor::new(view, stops);
        if !starts_near {
            cursor.at = view.position();
        }
        Self(cursor)
    }
}

impl Screen for Look {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        match key {
            Key::Esc => return Reaction::Back,
            Key::Enter => {
                return Reaction::open(Dialog::showing(card(
                    context.view,
                    self.0.at,
                    item_page::WIDTH,
                )));
            }
            Key::Char('g') | Key::Mouse(Mouse::Click, _) => {
                self.0.press(key, context, camera);
                return Reaction::Begin(Errand::GoTo(self.0.at));
            }
            _ if context.settings.keys.verb(key) == Some(Verb::Look) => return Reaction::Back,
            _ => self.0.press(key, context, camera),
        }
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera) {
        self.0.draw(canvas, camera, context.layout().map);
        draw_card(canvas, context, camera, self.0.at);
        Line::of_hints(HINTS).draw_as_prompt(canvas, context.layout().prompt);
    }

    fn speak(&self, Context { view, .. }: &Context) -> Vec<String> {
        let place = format!(
            "{}: {}",
            text::capitalized(&lists::bearing(view.position(), self.0.at)),
            name_at(view, self.0.at)
        );
        vec![place, Line::of_hints(HINTS).spoken()]
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.0.at)
    }
}

/// The card goes on whichever side of the cell has more room.
fn draw_card(canvas: &mut Canvas, context: &Context, camera: Camera, pos: Pos) {
    let x = camera.to_screen(pos, context.layout().map).map_or(0, |pos| pos.x);
    let (left_room, right_room) = (x - 2, context.window.width - x - 3);
    let width = left_room.max(right_room).clamp(*CARD_WIDTHS.start(), *CARD_WIDTHS.end());
    let page = card(context.view, pos, width).with_hints(&[]);
    let height = page.size(Size::new(width, context.window.height - 1)).height;
    let left = if left_room > right_room { 0 } else { context.window.width - width };
    page.draw(canvas, Rect::new(left, 0, width, height));
}

/// For the cell under the mouse: its card if anything is on it, and otherwise only its name.
pub fn draw_glance(canvas: &mut Canvas, context: &Context, camera: Camera, pos: Pos) {
    let view = context.view;
    if view.creatures().iter().any(|creature| creature.at == pos)
        || !view.pile(pos).is_empty()
        || view.prop(pos).is_some()
        || view.hazard(pos).is_some()
    {
        draw_card(canvas, context, camera, pos);
    }
    if view.terrain(pos).is_some() {
        Pane { canvas, camera, area: context.layout().map }.tint(pos, theme::KEY, 30);
        Line::of(name_at(view, pos), theme::BRIGHT).draw_as_prompt(canvas, context.layout().prompt);
    }
}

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
        rows.extend(
            (!others.is_empty()).then(|| prose(&format!("Under it: {}.", text::listed(&others)))),
        );
        return Page::new(Line::of_item(top), width, rows);
    }
    if view.fires().any(|fire| fire == pos) {
        return thing('^', view.fire_look().0, "fire", vec![prose(view.fire_look().1)]);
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
    let state = match cell.light.map(Light::brightness) {
        _ if pos == view.position() => "You are here.",
        None => "As you remember it.",
        Some(Light::LIT..) => "Lit.",
        Some(_) => "In the dark.",
    };
    let terrain = cell.terrain;
    let mut rows = vec![prose(&terrain.description), Row::Text(Line::of(state, theme::DIM))];
    let warning =
        view.exits().into_iter().find(|exit| exit.at == pos).and_then(|exit| exit.warning);
    let harm = view.hazard(pos).map(|hazard| format!("Entering it means: {}.", hazard.harm));
    let traits = [
        (terrain.fuel.is_some(), "It burns."),
        (terrain.water, "It puts out fire, and carries a shock."),
        (terrain.reflects, "Rays bounce off it."),
    ];
    rows.extend(
        traits
            .into_iter()
            .filter(|each| each.0)
            .map(|each| Row::Text(Line::of(each.1, theme::STORY))),
    );
    rows.extend(
        harm.as_deref().or(warning).map(|words| Row::Text(Line::of(words, theme::WARNING))),
    );
    if let Some((name, description)) = view.room(pos) {
        rows.extend([Row::Blank, Row::Heading(text::capitalized(name)), prose(description)]);
    }
    thing(terrain.glyphs[0].0, terrain.colour, &terrain.name, rows)
}
