//! The map of the whole level, with a cursor to travel by.

use super::cursor::Cursor;
use super::{card, lists};
use crate::auto::Errand;
use crate::base::{Pos, Rect};
use crate::game::View;
use crate::ui::map::{Camera, Overview};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

pub struct LevelMap(Cursor);

impl LevelMap {
    pub fn new(view: &View) -> Self {
        let exits = view.exits().into_iter().map(|exit| exit.at);
        let mut cursor = Cursor::new(
            view,
            exits
                .chain(view.props().into_iter().filter(|prop| !prop.1.is_trap()).map(|prop| prop.0))
                .chain(view.piles())
                .collect(),
        );
        cursor.at = view.position();
        Self(cursor)
    }

    fn prompt(&self, view: &View) -> Line {
        let hints = Line::of_hints([("Tab", "next"), ("Enter", "go there"), ("Esc", "back")]);
        Line::of(card::name_at(view, self.0.at), theme::BRIGHT)
            .symbol(
                "   ",
                &format!(", {}. ", lists::bearing(view.position(), self.0.at)),
                theme::DIM,
            )
            .then(&hints)
    }
}

fn overview(context: &Context) -> Overview {
    Overview::new(context.view, Rect::new(0, 0, context.window.width, context.window.height - 1))
}

impl Screen for LevelMap {
    fn press(&mut self, key: Key, context: &Context, _: Camera) -> Reaction {
        let view = context.view;
        let overview = overview(context);
        let keys = &context.settings.keys;
        let go = |pos: Pos| Reaction::Begin(Errand::GoTo(pos));
        match (key, keys.direction(key)) {
            (Key::Esc, _) => return Reaction::Back,
            (Key::Enter, _) => return go(self.0.at),
            (Key::Mouse(Mouse::Click, pos), _) => {
                return overview.to_level(view, pos).map_or(Reaction::Stay, go);
            }
            (Key::Mouse(_, pos), _) => {
                self.0.at = overview.to_level(view, pos).unwrap_or(self.0.at)
            }
            (_, Some(way)) => self.0.at = overview.step(view, self.0.at, way),
            _ if keys.verb(key) == Some(Verb::Map) => return Reaction::Back,
            _ => self.0.cycle(key),
        }
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        let overview = overview(context);
        canvas.fill(canvas.bounds(), theme::VOID);
        overview.draw(canvas, context.view, context.display);
        overview.draw_cursor(canvas, self.0.at);
        self.prompt(context.view).draw_as_prompt(canvas, context.layout().prompt);
    }

    fn speak(&self, context: &Context) -> Vec<String> {
        vec![
            "Map of the level. Tab goes round its exits, fixtures and items.".into(),
            self.prompt(context.view).spoken(),
        ]
    }
}
