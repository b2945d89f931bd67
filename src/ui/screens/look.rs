//! Looking around, with a card for whatever is under the cursor.

use super::card::{card, name_at};
use super::cursor::Cursor;
use super::dialog::Dialog;
use super::{item_page, lists};
use crate::auto::Errand;
use crate::base::{Pos, Rect, Size, text};
use crate::game::{CreatureView, Demeanour, View};
use crate::ui::hud::controls;
use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::{Control, Line, Page, Place, Shown};
use crate::ui::{Button, Canvas, Context, Key, Medium, Mouse, Reaction, Screen, Verb, theme};

const CARD_WIDTHS: std::ops::RangeInclusive<i32> = 24..=48;
/// The rows at the top of the sidebar that no card covers: the name, and the health.
const KEPT_CLEAR: i32 = 2;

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
        let mut cursor = Cursor::new(view.position(), stops);
        if !starts_near {
            cursor.at = view.position();
        }
        Self(cursor)
    }

    pub fn at(view: &View, cell: Pos) -> Self {
        let mut look = Self::new(view);
        if Rect::of(view.size()).contains(cell) {
            look.0.at = cell;
        }
        look
    }
}

impl Screen for Look {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        let Context { view, medium } = *context;
        self.0.press(key, view.size(), medium, camera);
        let at = self.0.at;
        match key {
            Key::Esc => Reaction::Back,
            Key::Enter => Reaction::open(Dialog::showing(card(view, at, item_page::WIDTH))),
            Key::Char('g') => Reaction::Begin(Errand::GoTo(at)),
            Key::Mouse(Mouse::Click, pos) if context.layout().map.contains(pos) => {
                Reaction::Begin(Errand::GoTo(at))
            }
            Key::Button(Button::Verb(Verb::Fight)) => controls::fight(view, Some(at)),
            _ if medium.settings.keys.verb(key) == Some(Verb::Look) => Reaction::Back,
            _ => Reaction::Stay,
        }
    }

    fn mark(&self, pane: &mut Pane, _: &Context) {
        self.0.mark(pane);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera) {
        draw_card(canvas, card(context.view, self.0.at, 0), context.medium, camera, self.0.at);
        Line::of_hints(HINTS).draw_as_prompt(canvas, context.layout().prompt);
    }

    fn show(&self, Context { view, .. }: &Context) -> Shown {
        let action = if view.foes().iter().any(|foe| foe.at == self.0.at) {
            Control::new("attack", Verb::Fight)
        } else {
            Control::new("go there", Key::Char('g')).ready_if(self.0.at != view.position())
        };
        let mut shown = docked(&card(view, self.0.at, 0));
        shown.controls.insert(0, action);
        shown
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

/// A card that leaves the map in sight.
pub fn docked(card: &Page) -> Shown {
    let controls = Control::of_hints(&[("Enter", "read"), ("Tab", "next"), ("Esc", "back")]);
    Shown { controls, ..card.show().placed(Place::Dock) }
}

/// The card goes on whichever side of the cell has more room.
pub fn draw_card(canvas: &mut Canvas, card: Page, medium: Medium, camera: Camera, pos: Pos) {
    let window = medium.window;
    let x = camera.to_screen(pos, medium.layout().map).map_or(0, |pos| pos.x);
    let (left_room, right_room) = (x - 2, window.width - x - 3);
    let width = left_room.max(right_room).clamp(*CARD_WIDTHS.start(), *CARD_WIDTHS.end());
    let page = card.with_width(width).with_hints(&[]);
    let (left, top) =
        if left_room > right_room { (0, 0) } else { (window.width - width, KEPT_CLEAR) };
    let height = page.size(Size::new(width, window.height - 1 - top)).height;
    page.draw(canvas, Rect::new(left, top, width, height));
}

/// For the cell under the mouse: its card if anything is on it, and otherwise only its name.
pub fn draw_glance(canvas: &mut Canvas, context: &Context, camera: Camera, pos: Pos) {
    let view = context.view;
    if view.creatures().iter().any(|creature| creature.at == pos)
        || !view.pile(pos).is_empty()
        || view.prop(pos).is_some()
        || view.hazard(pos).is_some()
    {
        draw_card(canvas, card(view, pos, 0), context.medium, camera, pos);
    }
    if view.terrain(pos).is_some() {
        Pane { canvas, camera, area: context.layout().map }.tint(pos, theme::KEY, 30);
        Line::of(name_at(view, pos), theme::BRIGHT).draw_as_prompt(canvas, context.layout().prompt);
    }
}
