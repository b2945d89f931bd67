//! The map of the whole level, with a cursor to travel by.

use super::cursor::Cursor;
use super::{card, lists};
use crate::auto::Errand;
use crate::base::{Pos, Rect};
use crate::game::{Scenery, View};
use crate::ui::map::{Camera, Overview, Pane};
use crate::ui::widgets::{Line, Place, Shown};
use crate::ui::{Canvas, Context, Key, Medium, Mouse, Reaction, Screen, Verb, theme};

const HINTS: [(&str, &str); 3] = [("Tab", "next"), ("Enter", "go there"), ("Esc", "back")];

pub struct LevelMap(pub Cursor);

impl LevelMap {
    /// For a film, which does not say which of the landmarks and props are worth going to.
    pub fn of_scenery(scenery: &Scenery) -> Self {
        let is_exit = |&pos: &Pos| scenery.surface(pos).is_some_and(|surface| surface.is_exit());
        let exits = scenery.ground.bounds().cells().filter(is_exit);
        Self::stopping_at(
            scenery.moment.hero,
            exits.chain(scenery.things.iter().map(|it| it.at)).collect(),
        )
    }

    pub fn new(view: &View) -> Self {
        let exits = view.exits().into_iter().map(|exit| exit.at);
        let props = view.props().into_iter().filter(|prop| !prop.1.is_trap()).map(|prop| prop.0);
        Self::stopping_at(view.position(), exits.chain(props).chain(view.piles()).collect())
    }

    fn stopping_at(here: Pos, stops: Vec<Pos>) -> Self {
        let mut cursor = Cursor::new(here, stops);
        cursor.at = here;
        Self(cursor)
    }

    /// Moves the cursor, and returns the cell of a click that was on the level.
    pub fn steer(&mut self, key: Key, scenery: &Scenery, medium: Medium) -> Option<Pos> {
        let overview = overview(scenery, medium);
        match (key, medium.settings.keys.direction(key)) {
            (Key::Mouse(action, pos), _) => {
                self.0.at = overview.to_level(scenery, pos)?;
                if action == Mouse::Click {
                    return Some(self.0.at);
                }
            }
            (_, Some(way)) => self.0.at = overview.step(scenery, self.0.at, way),
            _ => self.0.press(key, scenery.backdrop.size, medium, Camera::default()),
        }
        None
    }

    pub fn draw_over(&self, canvas: &mut Canvas, scenery: &Scenery, medium: Medium, prompt: &Line) {
        let overview = overview(scenery, medium);
        canvas.fill(canvas.bounds(), theme::VOID);
        overview.draw(canvas, scenery, medium.display);
        overview.draw_cursor(canvas, self.0.at);
        prompt.draw_as_prompt(canvas, medium.layout().prompt);
    }

    fn name(&self, view: &View) -> Line {
        Line::of(card::name_at(view, self.0.at), theme::BRIGHT)
    }

    fn prompt(&self, view: &View) -> Line {
        let bearing = format!(", {}. ", lists::bearing(view.position(), self.0.at));
        self.name(view).symbol("   ", &bearing, theme::DIM).then(&Line::of_hints(HINTS))
    }
}

fn overview(scenery: &Scenery, Medium { window, .. }: Medium) -> Overview {
    Overview::new(scenery, Rect::new(0, 0, window.width, window.height - 1))
}

impl Screen for LevelMap {
    fn press(&mut self, key: Key, context: &Context, _: Camera) -> Reaction {
        let go = |pos: Pos| Reaction::Begin(Errand::GoTo(pos));
        match key {
            Key::Esc => Reaction::Back,
            Key::Enter => go(self.0.at),
            _ if context.medium.settings.keys.verb(key) == Some(Verb::Map) => Reaction::Back,
            _ => {
                self.steer(key, &context.view.scenery(), context.medium).map_or(Reaction::Stay, go)
            }
        }
    }

    fn mark(&self, pane: &mut Pane, _: &Context) {
        self.0.mark(pane);
    }

    fn draw(&self, canvas: &mut Canvas, Context { view, medium }: &Context, _: Camera) {
        self.draw_over(canvas, &view.scenery(), *medium, &self.prompt(view));
    }

    fn show(&self, context: &Context) -> Shown {
        Shown::prompt(self.name(context.view), &HINTS).placed(Place::Overview)
    }

    fn speak(&self, context: &Context) -> Vec<String> {
        vec![
            "Map of the level. Tab goes round its exits, fixtures and items.".into(),
            self.prompt(context.view).spoken(),
        ]
    }
}
