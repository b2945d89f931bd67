//! A list that is narrowed by typing.

use crate::base::{Rect, Size};
use crate::game::View;
use crate::ui::map::Camera;
use crate::ui::widgets::{Field, Form, Line, Page, PageEvent, Row, Shown};
use crate::ui::{Canvas, Context, Key, Reaction, Screen, theme};

const WIDTH: i32 = 56;
const LONGEST_QUERY: usize = 30;

pub struct Offer {
    pub name: Line,
    pub figure: Line,
    /// Words that find it besides those that are shown.
    pub also: String,
    pub act: Box<dyn Fn(&View) -> Reaction>,
}

pub struct Picker {
    title: &'static str,
    /// What Enter does.
    action: &'static str,
    offers: Vec<Offer>,
    query: Field,
    position: usize,
}

impl Picker {
    pub fn new(title: &'static str, action: &'static str, offers: Vec<Offer>) -> Self {
        Self { title, action, offers, query: Field::default(), position: 0 }
    }

    /// Those that hold every word typed. Any that begin with what was typed come first.
    fn matches(&self) -> Vec<&Offer> {
        let query = self.query.text.to_lowercase();
        let texts = |offer: &Offer| {
            [offer.name.spoken(), offer.also.clone(), offer.figure.spoken()]
                .map(|text| text.to_lowercase())
        };
        let mut found: Vec<&Offer> = self
            .offers
            .iter()
            .filter(|offer| {
                query.split_whitespace().all(|word| texts(offer).join(" ").contains(word))
            })
            .collect();
        found.sort_by_key(|offer| !texts(offer)[..2].iter().any(|text| text.starts_with(&query)));
        found
    }

    fn page(&self) -> Page {
        let mut rows: Vec<Row> = self
            .matches()
            .into_iter()
            .map(|offer| Row::Entry(offer.name.clone(), offer.figure.clone()))
            .collect();
        if rows.is_empty() {
            rows.push(Row::Text(Line::of("Nothing matches.", theme::WARNING)));
        }
        let title = Line::of(format!("{}: ", self.title), theme::BRIGHT).then(&self.query.line());
        Page::new(title, WIDTH, rows).at(self.position).with_hints(&[
            ("Type", "to narrow"),
            ("Enter", self.action),
            ("Esc", "back"),
        ])
    }
}

/// The whole height of the map, so that the frame stays still as the list shrinks.
fn frame(context: &Context) -> Rect {
    let map = context.layout().map;
    let space =
        if map.width < WIDTH { Rect { width: context.medium.window.width, ..map } } else { map };
    space.centred(Size::new(WIDTH, map.height))
}

impl Screen for Picker {
    fn press(&mut self, key: Key, context: &Context, _: Camera) -> Reaction {
        if Field::takes(key) {
            self.query.press(key, LONGEST_QUERY);
            self.position = 0;
            return Reaction::Stay;
        }
        let mut page = self.page();
        match page.press(key, frame(context)) {
            PageEvent::Picked(index) => return (self.matches()[index].act)(context.view),
            PageEvent::Closed if key != Key::Enter => return Reaction::Back,
            _ => self.position = page.position(),
        }
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        self.page().draw(canvas, frame(context));
    }

    fn show(&self, _: &Context) -> Shown {
        let mut shown = Shown { title: Line::of(self.title, theme::BRIGHT), ..self.page().show() };
        shown.rows.insert(0, (Row::Form(Form::labelled("Search", &self.query.text)), None));
        shown
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn speak(&self, _: &Context) -> Vec<String> {
        self.page().speak()
    }
}
