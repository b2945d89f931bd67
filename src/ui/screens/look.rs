//! Looking around, with a card for whatever is under the cursor.

use super::card::{card, name_at};
use super::cursor::Cursor;
use super::dialog::Dialog;
use super::{item_page, lists};
use crate::auto::Errand;
use crate::base::{Pos, Rect, Size, text};
use crate::game::{CreatureView, Demeanour, View};
use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

const CARD_WIDTHS: std::ops::RangeInclusive<i32> = 24..=48;

const HINTS: [(&str, &str); 5] =
    [("Arrows", "look"), ("Tab", "next"), ("Enter", "read"), ("g", "go there"), ("Esc", "back")];

pub struct Look(Cursor);

/// The order in which the cursor visits creatures.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Attacker,
    OtherFoe,
    Harmless,
}

impl Urgency {
    fn of(creature: &CreatureView) -> Self {
        if creature.demeanour == Demeanour::Hunting {
            Self::Attacker
        } else if creature.is_foe() {
            Self::OtherFoe
        } else {
            Self::Harmless
        }
    }
}

impl Look {
    pub fn new(view: &View) -> Self {
        let mut places: Vec<Pos> = view
            .piles()
            .chain(view.props().iter().map(|prop| prop.0))
            .chain(view.exits().iter().map(|e| e.at))
            .collect();
        places.sort_by_key(|pos| (pos.squared_distance(view.position()), *pos));
        // The sort is stable, so creatures that are equally urgent stay nearest first.
        let mut creatures = view.creatures();
        creatures.sort_by_key(|creature| (Urgency::of(creature), !creature.is_seen));
        let mut stops: Vec<Pos> = creatures.iter().map(|creature| creature.at).collect();
        for place in places {
            if !stops.contains(&place) {
                stops.push(place);
            }
        }
        let starts_near =
            !creatures.is_empty() || stops.first().is_some_and(|&first| view.sees(first));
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
