//! A cursor on the map, which looking and aiming share.

use crate::base::{Direction, Pos, Rect, Size};
use crate::ui::map::{Camera, Pane};
use crate::ui::{Button, Cell, Key, Medium, Mouse, Verb, theme};

pub struct Cursor {
    pub at: Pos,
    /// The cells that Tab goes round.
    stops: Vec<Pos>,
}

impl Cursor {
    /// Starts on the first stop, or on `here` if there is none.
    pub fn new(here: Pos, stops: Vec<Pos>) -> Self {
        Self { at: stops.first().copied().unwrap_or(here), stops }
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

    pub fn press(&mut self, key: Key, level: Size, medium: Medium, camera: Camera) {
        const STRIDE: i32 = 5;
        let keys = &medium.settings.keys;
        let pane = medium.layout().map;
        let stride = if matches!(keys.verb(key), Some(Verb::Run(_))) { STRIDE } else { 1 };
        let next = match (key, keys.direction(key).map(Direction::delta)) {
            (Key::Button(Button::Cell(cell) | Button::Point(cell) | Button::Listed(cell)), _) => {
                cell
            }
            (Key::Mouse(Mouse::Click, pos), _) if pane.contains(pos) => camera.to_level(pos, pane),
            // Not on the rim, where the camera would move the map from under the pointer.
            (Key::Mouse(_, pos), _) if pane.grown(-1).contains(pos) => camera.to_level(pos, pane),
            (_, Some((dx, dy))) => self.at.offset(dx * stride, dy * stride),
            _ => return self.cycle(key),
        };
        if Rect::of(level).contains(next) {
            self.at = next;
        }
    }

    pub fn mark(&self, pane: &mut Pane) {
        pane.recolour(self.at, |cell| Cell { colour: theme::VOID, background: theme::KEY, ..cell });
    }
}
