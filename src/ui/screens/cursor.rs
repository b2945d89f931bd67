//! A cursor on the map, which looking and aiming share.

use crate::base::{Pos, Rect};
use crate::game::View;
use crate::ui::map::Camera;
use crate::ui::{Canvas, Cell, Key, keymap, theme};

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

    pub fn press(&mut self, key: Key, view: &View) {
        let (place, count) =
            (self.stops.iter().position(|&stop| stop == self.at), self.stops.len());
        let next = match key {
            Key::Tab | Key::Char('+') => {
                self.stops.get(place.map_or(0, |n| (n + 1) % count)).copied()
            }
            Key::BackTab | Key::Char('-') => {
                self.stops.get(place.map_or(0, |n| (n + count - 1) % count)).copied()
            }
            _ => keymap::direction(key).map(|direction| self.at + direction),
        };
        self.at = next.filter(|&pos| Rect::of(view.size()).contains(pos)).unwrap_or(self.at);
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
