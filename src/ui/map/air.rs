//! Rain, gas and fire, drawn over the ground.

use super::{Pane, shading};
use crate::base::{Pos, Rgb};
use crate::game::Scenery;
use crate::ui::{Cell, Display, theme};

const RAIN: Rgb = Rgb::hex(0x8aa8d8);
/// Fire flickers only in colour, so that it can be told from a trap by its glyph alone.
pub const FIRE_GLYPH: char = '&';
const FLAMES: [Rgb; 3] = [Rgb::hex(0xffe070), Rgb::hex(0xffb030), Rgb::hex(0xfff4c0)];

pub fn draw(pane: &mut Pane, scenery: &Scenery, display: Display) {
    let moment = &scenery.moment;
    let flicker =
        |pos: Pos| usize::from(shading::noise(pos.offset((moment.turn % 997) as i32 * 131, 0))[0]);
    if let Some(glyph) = moment.rain {
        let is_outdoors = |pos| {
            scenery.light_on(pos).is_some()
                && scenery
                    .surface(pos)
                    .is_some_and(|it| !it.sheltered && !it.is_part_of_wall() && !it.is_landmark)
        };
        for pos in pane.cells().filter(|&pos| flicker(pos) < 9 && is_outdoors(pos)) {
            pane.put(pos, glyph.0, RAIN);
        }
    }
    draw_clouds(pane, scenery, display);
    let Some((glow, fires)) = &moment.fire else { return };
    for &pos in fires {
        let colour = FLAMES[flicker(pos) % FLAMES.len()];
        let background = glow.scaled(45 + flicker(pos) as i32 / 10);
        pane.recolour(pos, |_| Cell {
            glyph: FIRE_GLYPH,
            colour: theme::legible(colour, background),
            background,
        });
    }
}

/// A cloud has a glyph as well as a colour, and is no brighter than the light on it.
fn draw_clouds(pane: &mut Pane, scenery: &Scenery, display: Display) {
    for gas in &scenery.moment.clouds {
        let thin = gas.thin.iter().map(|&pos| (pos, false));
        for (pos, is_thick) in thin.chain(gas.thick.iter().map(|&pos| (pos, true))) {
            let brightness = scenery.light_on(pos).map_or(0, |light| light.brightness());
            let colour = gas.colour.scaled(55 + brightness.min(100) * 45 / 100);
            if !display.is_flat() {
                pane.tint(pos, colour, if is_thick { 42 } else { 26 });
            }
            if scenery.surface(pos).is_some_and(|it| it.is_landmark || it.is_harmful) {
                continue;
            }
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
}
