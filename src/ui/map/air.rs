//! Rain, gas and fire, drawn over the ground.

use super::{Pane, shading};
use crate::base::{Pos, Rgb};
use crate::game::View;
use crate::ui::{Cell, Display, theme};

const RAIN: Rgb = Rgb::hex(0x8aa8d8);
/// Fire flickers only in colour, so that it can be told from a trap by its glyph alone.
pub const FIRE_GLYPH: char = '&';
const FLAMES: [Rgb; 3] = [Rgb::hex(0xffe070), Rgb::hex(0xffb030), Rgb::hex(0xfff4c0)];

pub fn draw(pane: &mut Pane, view: &View, display: Display) {
    let flicker =
        |pos: Pos| usize::from(shading::noise(pos.offset(view.turn() as i32 % 997 * 131, 0))[0]);
    if let Some(glyph) = view.sky().and_then(|(_, weather)| weather.glyph) {
        let is_outdoors = |pos| {
            view.cell(pos).is_some_and(|cell| {
                cell.light.is_some()
                    && !cell.terrain.sheltered
                    && !cell.terrain.is_part_of_wall()
                    && !cell.terrain.is_landmark
            })
        };
        for pos in pane.cells().filter(|&pos| flicker(pos) < 9 && is_outdoors(pos)) {
            pane.put(pos, glyph.0, RAIN);
        }
    }
    // A cloud has a glyph as well as a colour, and is no brighter than the light on it.
    for (pos, gas, is_thick) in view.clouds() {
        let ground = view.cell(pos);
        let brightness = ground.and_then(|cell| cell.light).map_or(0, |light| light.brightness());
        let keeps_glyph = ground
            .is_some_and(|cell| cell.terrain.is_landmark || !cell.terrain.on_enter.is_empty());
        let colour = gas.colour.scaled(55 + brightness.min(100) * 45 / 100);
        if !display.is_flat() {
            pane.tint(pos, colour, if is_thick { 42 } else { 26 });
        }
        if !keeps_glyph {
            pane.recolour(pos, |cell| Cell {
                glyph: if is_thick && gas.opaque { '▒' } else { '░' },
                colour: if display.is_flat() {
                    gas.colour
                } else {
                    cell.background.mixed(colour, 55)
                },
                ..cell
            });
        }
    }
    for pos in view.fires() {
        let colour = FLAMES[flicker(pos) % FLAMES.len()];
        let background = view.fire_look().0.scaled(45 + flicker(pos) as i32 / 10);
        pane.recolour(pos, |_| Cell {
            glyph: FIRE_GLYPH,
            colour: theme::legible(colour, background),
            background,
        });
    }
}
