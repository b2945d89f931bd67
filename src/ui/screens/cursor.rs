//! A cursor on the map, which looking and aiming share.

use crate::base::{Direction, Pos, Rect};
use crate::game::View;
use crate::ui::map::Camera;
use crate::ui::{Canvas, Cell, Context, Key, Verb, theme};

pub struct Cursor {
    pub at: Pos,
    /// The cells that Tab goes round.
    stops: Vec<Pos>,
}

impl Cursor {
    /// Starts on the first stop, or on the player if there is none.
    pub fn new(view: &View, stops: Vec<Pos>) -> Self {
        Self { at: stops.first().copied().unwrap_or(view.position()), stops }
    }

    /// Tab and its reverse go round the stops.
    pub fn cycle(&mut self, key: Key) {
        let place = self.stops.iter().position(|&stop| stop == self.at);
        let count = self.stops.len();
        let next = match key {
            Key::Tab | Key::Char('+') => place.map_or(0, |n| (n + 1) % count),
            Key::BackTab | Key::Char('-') => place.map_or(0, |n| (n + count - 1) % count),
            _ => return,
        };
        if let Some(&stop) = self.stops.get(next) {
            self.at = stop;
        }
    }

    pub fn press(&mut self, key: Key, context: &Context, camera: Camera) {
        const STRIDE: i32 = 5;
        let keys = &context.settings.keys;
        let pane = context.layout().map;
        let stride = if matches!(keys.verb(key), Some(Verb::Run(_))) { STRIDE } else { 1 };
        let next = match (key, keys.direction(key).map(Direction::delta)) {
            // Not on the rim, where the camera would move the map from under the pointer.
            (Key::Mouse(_, pos), _) if pane.grown(-1).contains(pos) => camera.to_level(pos, pane),
            (_, Some((dx, dy))) => self.at.offset(dx * stride, dy * stride),
            _ => return self.cycle(key),
        };
        if Rect::of(context.view.size()).contains(next) {
            self.at = next;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, pane: Rect) {
        if let Some(on_screen) = camera.to_screen(self.at, pane) {
            canvas.recolour(on_screen, |cell| Cell {
                colour: theme::VOID,
                background: theme::KEY,
                ..cell
            });
        }
    }
}
