//! The map pane.

mod camera;
mod portrait;
mod shading;
mod walls;

pub use camera::Camera;
pub use portrait::portrait;

use super::{Canvas, Cell, theme};
use crate::base::{Pos, Rect, Rgb};
use crate::game::{Cue, View};

const WOUND: Rgb = Rgb::hex(0xb01818);

pub fn draw(canvas: &mut Canvas, view: &View, camera: Camera, area: Rect) {
    for on_screen in area.cells() {
        let pos = camera.to_level(on_screen, area);
        let cell = view.cell(pos).map(|cell| {
            let joined =
                cell.terrain.joins.map(|style| walls::glyph(style, pos, |p| view.terrain(p)));
            shading::terrain(cell, pos, joined)
        });
        canvas.put(on_screen, cell.unwrap_or(Cell::blank(theme::VOID)));
    }

    let mut place = |pos: Pos, glyph: char, colour: Rgb| {
        let is_visible = view.cell(pos).is_some_and(|cell| cell.light.is_some());
        let colour = if is_visible { colour } else { shading::remembered_item(colour) };
        if let Some(on_screen) = camera.to_screen(pos, area) {
            canvas.recolour(on_screen, |Cell { background, .. }| Cell {
                glyph,
                colour: theme::legible(colour, background),
                background,
            });
        }
    };
    view.props().into_iter().for_each(|(pos, prop)| place(pos, prop.glyph.0, prop.colour));
    for pos in view.piles() {
        view.pile(pos).iter().for_each(|item| place(pos, item.glyph, item.colour));
    }
    view.creatures().iter().for_each(|c| place(c.at, c.def.glyph.0, c.def.colour));
    place(view.position(), '@', Rgb::WHITE);
}

pub fn draw_cues(canvas: &mut Canvas, view: &View, camera: Camera, area: Rect) {
    for cue in view.cues() {
        match *cue {
            Cue::Flash { at, colour } => tint(canvas, camera.to_screen(at, area), colour, 40),
            Cue::Wound { at } => tint(canvas, camera.to_screen(at, area), WOUND, 55),
        }
    }
}

/// Washes a cell's background toward a colour, keeping its glyph readable.
pub fn tint(canvas: &mut Canvas, on_screen: Option<Pos>, toward: Rgb, percent: i32) {
    if let Some(on_screen) = on_screen {
        canvas.recolour(on_screen, |cell| {
            let background = cell.background.mixed(toward, percent);
            Cell { colour: theme::legible(cell.colour, background), background, ..cell }
        });
    }
}
