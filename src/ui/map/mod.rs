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
use crate::game::{CreatureView, Demeanour, View};

const THREAT: Rgb = Rgb::hex(0xe02828);
const WATCHING: Rgb = Rgb::hex(0xc89018);
const WATCHED: Rgb = Rgb::hex(0xe8a828);
const WATCHED_GLYPH: char = '`';
const LAMP_GLYPH: char = '¡';
const FRIEND: Rgb = Rgb::hex(0x209050);
const MIND: Rgb = Rgb::hex(0x7040c0);

pub fn draw(pane: &mut Pane, view: &View, display: Display) {
    pane.canvas.fill(pane.area, theme::VOID);
    let Pos { x: across, y: down } = pane.camera.to_level(Pos::default(), pane.area);
    let grain = view.grain();
    for on_screen in pane.area.cells() {
        let pos = on_screen.offset(across, down);
        if let Some(cell) = view.cell(pos) {
            let joined =
                cell.terrain.joins.map(|style| walls::glyph(style, pos, |p| view.terrain(p)));
            pane.canvas.put(on_screen, shading::terrain(cell, pos, grain, joined, display));
        }
    }
    for pos in view.watched() {
        mark_as_watched(pane, view, pos, display);
    }
    air::draw(pane, view, display);
    for pos in view.threatened() {
        pane.tint(pos, THREAT, 45);
        pane.put(pos, '×', theme::WARNING);
    }
    let mut place = |pos: Pos, glyph: char, colour: Rgb| {
        let is_visible = view.sees(pos);
        pane.put(pos, glyph, if is_visible { colour } else { shading::remembered_item(colour) });
    };
    for (pos, prop) in view.props() {
        place(pos, prop.glyph.0, prop.colour);
    }
    for pos in view.piles() {
        for item in view.pile(pos) {
            place(pos, item.glyph, item.colour);
        }
    }
    if let Some(pos) = view.lamp_at() {
        pane.put(pos, LAMP_GLYPH, view.lamp_colour());
    }
    for creature in view.creatures() {
        if let Some(colour) = halo(&creature) {
            pane.tint(creature.at, colour, 50);
        }
        pane.put(creature.at, creature.def.glyph.0, creature.def.colour);
    }
    pane.put(view.position(), '@', Rgb::WHITE);
}

/// Plain ground changes its glyph as well as its colour, so that it shows with no colour at all.
fn mark_as_watched(pane: &mut Pane, view: &View, pos: Pos, display: Display) {
    if !display.is_flat() {
        pane.tint(pos, WATCHING, 12);
    }
    let is_ground = view.terrain(pos).is_some_and(|it| it.is_plain() && !it.opaque);
    pane.recolour(pos, |cell| {
        if !is_ground {
            return cell;
        }
        let is_water = view.terrain(pos).is_some_and(|it| it.water);
        let glyph = if is_water { cell.glyph } else { WATCHED_GLYPH };
        let colour = if view.is_lit(pos) { WATCHED } else { WATCHED.scaled(65) };
        Cell { glyph, colour, ..cell }
    });
}

/// The sidebar says each of these in words too.
fn halo(creature: &CreatureView) -> Option<Rgb> {
    if creature.may_notice {
        Some(WATCHING)
    } else if creature.demeanour == Demeanour::Ally {
        Some(FRIEND)
    } else if !creature.is_seen {
        Some(MIND)
    } else {
        None
    }
}
