//! The part of the canvas that shows the level, addressed by the level's own cells.

use super::Camera;
use crate::base::{Pos, Rect, Rgb, Size};
use crate::ui::{Canvas, Cell, theme};

/// Whatever is drawn outside it is ignored.
pub struct Pane<'a> {
    pub canvas: &'a mut Canvas,
    pub camera: Camera,
    pub area: Rect,
}

impl<'a> Pane<'a> {
    /// Makes the canvas the size of a level, to show all of it.
    pub fn whole(canvas: &'a mut Canvas, level: Size) -> Self {
        if canvas.bounds().size() != level {
            *canvas = Canvas::new(level);
        }
        Self { canvas, camera: Camera::default(), area: Rect::of(level) }
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let camera = self.camera;
        let area = self.area;
        area.cells().map(move |on_screen| camera.to_level(on_screen, area))
    }

    pub fn recolour(&mut self, pos: Pos, change: impl FnOnce(Cell) -> Cell) {
        if let Some(on_screen) = self.camera.to_screen(pos, self.area) {
            self.canvas.recolour(on_screen, change);
        }
    }

    /// A glyph over the background that is there, light enough to be read.
    pub fn put(&mut self, pos: Pos, glyph: char, colour: Rgb) {
        self.recolour(pos, |cell| standing_on(cell.background, glyph, colour));
    }

    /// Washes a cell's background toward a colour, keeping its glyph readable.
    pub fn tint(&mut self, pos: Pos, toward: Rgb, percent: i32) {
        self.recolour(pos, |cell| {
            let background = cell.background.mixed(toward, percent);
            Cell { colour: theme::legible(cell.colour, background), background, ..cell }
        });
    }
}

/// Bright ground is shaded where something stands on it, or no glyph could be light enough.
pub fn standing_on(ground: Rgb, glyph: char, colour: Rgb) -> Cell {
    const LIGHTEST: i32 = 74;
    const STRONGEST: i32 = 132;
    let peak = ground.0.into_iter().max().map_or(0, i32::from);
    let background = ground.scaled(
        (100 * LIGHTEST / ground.luma().max(LIGHTEST)).min(100 * STRONGEST / peak.max(STRONGEST)),
    );
    Cell { glyph, colour: theme::legible(colour, background), background }
}
