//! The map pane.

mod air;
mod camera;
mod cues;
mod overview;
mod pane;
mod portrait;
pub(super) mod shading;
mod walls;

pub use air::FIRE_GLYPH;
pub use camera::Camera;
pub use cues::{draw_cues, frame_count};
pub use overview::Overview;
pub use pane::{Pane, standing_on};
pub use portrait::portrait;

use super::canvas::Cell;
use super::{Display, theme};
use crate::base::{Pos, Rgb};
use crate::game::{Halo, Scenery};

const THREAT: Rgb = Rgb::hex(0xe02828);
const WATCHING: Rgb = Rgb::hex(0xc89018);
const WATCHED: Rgb = Rgb::hex(0xe8a828);
const WATCHED_GLYPH: char = '`';
const LAMP_GLYPH: char = '¡';
const FRIEND: Rgb = Rgb::hex(0x209050);
const MIND: Rgb = Rgb::hex(0x7040c0);

pub fn draw(pane: &mut Pane, scenery: &Scenery, display: Display) {
    pane.canvas.fill(pane.area, theme::VOID);
    let Pos { x: across, y: down } = pane.camera.to_level(Pos::default(), pane.area);
    let (grain, moment) = (scenery.backdrop.grain, &scenery.moment);
    for on_screen in pane.area.cells() {
        let pos = on_screen.offset(across, down);
        if let Some(terrain) = scenery.surface(pos) {
            let joined =
                terrain.joins.map(|style| walls::glyph(style, pos, |p| scenery.surface(p)));
            let spot = shading::Spot { terrain, light: scenery.light_on(pos) };
            pane.canvas.put(on_screen, shading::terrain(spot, pos, grain, joined, display));
        }
    }
    for &pos in &scenery.watched {
        mark_as_watched(pane, scenery, pos, display);
    }
    air::draw(pane, scenery, display);
    for &pos in &moment.threatened {
        pane.tint(pos, THREAT, 45);
        pane.put(pos, '×', theme::WARNING);
    }
    for thing in &scenery.things {
        let is_visible = scenery.light_on(thing.at).is_some();
        let colour = if is_visible { thing.colour } else { shading::remembered_item(thing.colour) };
        pane.put(thing.at, thing.glyph.0, colour);
    }
    if let Some((pos, colour)) = moment.lamp {
        pane.put(pos, LAMP_GLYPH, colour);
    }
    for figure in &moment.figures {
        if let Some(halo) = figure.halo {
            pane.tint(figure.at, colour_of(halo), 50);
        }
        pane.put(figure.at, figure.glyph.0, figure.colour);
    }
    pane.put(moment.hero, '@', Rgb::WHITE);
}

/// Plain ground changes its glyph as well as its colour, so that it shows with no colour at all.
fn mark_as_watched(pane: &mut Pane, scenery: &Scenery, pos: Pos, display: Display) {
    if !display.is_flat() {
        pane.tint(pos, WATCHING, 12);
    }
    let Some(ground) = scenery.surface(pos).filter(|it| it.is_plain && !it.opaque) else { return };
    pane.recolour(pos, |cell| {
        let glyph = if ground.water { cell.glyph } else { WATCHED_GLYPH };
        let colour = if scenery.is_lit(pos) { WATCHED } else { WATCHED.scaled(65) };
        Cell { glyph, colour, ..cell }
    });
}

/// The sidebar says each of these in words too.
fn colour_of(halo: Halo) -> Rgb {
    match halo {
        Halo::MayNotice => WATCHING,
        Halo::Ally => FRIEND,
        Halo::Mind => MIND,
    }
}
