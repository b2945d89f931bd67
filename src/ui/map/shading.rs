//! The colour of a cell: its terrain's, with a grain of its own, multiplied by the light.

use crate::base::{Pos, Rgb};
use crate::game::{Light, Surface};
use crate::ui::display::{Colours, Display};
use crate::ui::{Cell, theme};

/// What an unlit cell is seen by, in percent: faint and cool.
const GLOOM: [i32; 3] = [44, 50, 66];
const BRIGHTEST: i32 = 114;
const HAZE: i32 = 30;

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub terrain: &'a Surface,
    /// `None` if the cell is only remembered.
    pub light: Option<Light>,
}

/// `grain` decides how the colours stray from cell to cell, and differs for each level.
pub fn terrain(
    Spot { terrain, light }: Spot,
    pos: Pos,
    grain: u64,
    joined: Option<char>,
    display: Display,
) -> Cell {
    let glyph =
        joined.unwrap_or(terrain.glyphs[usize::from(noise(pos)[3]) % terrain.glyphs.len()].0);
    let noise = noise(pos.offset(i32::from(grain as u16), i32::from((grain >> 16) as u16)));
    match display.colours {
        Colours::Basic | Colours::None => flat(terrain, light, pos, glyph, display),
        Colours::Indexed => indexed(shaded(terrain, light, noise, glyph), light, terrain),
        Colours::Auto | Colours::Full => shaded(terrain, light, noise, glyph),
    }
}

/// The 256 colours have a fine ramp of greys, and only a few hues that are dark enough to stand on.
/// So ground that is lit takes the nearest of those hues, and the rest shows how light it is in grey.
fn indexed(
    Cell { glyph, colour, background }: Cell,
    light: Option<Light>,
    terrain: &Surface,
) -> Cell {
    let grey = |percent: i32| Rgb::BLACK.map(|_, _| background.luma() * percent / 100);
    let Some(light) = light else { return Cell { glyph, colour, background: grey(45) } };
    let vivid = colour.map(|_, value| value + (value - colour.luma()) * 3 / 4 + 12);
    let hue = if light.brightness() < Light::LIT || terrain.solid {
        None
    } else if terrain.water {
        // Water must still look like water, in any light.
        dark_hue(terrain.background.0.map(i32::from))
    } else {
        dark_hue(light.0)
    };
    match hue {
        Some(ground) => Cell { glyph, colour: theme::legible(vivid, ground), background: ground },
        None => Cell { glyph, colour: vivid, background: grey(85) },
    }
}

/// `None` for a colour that is too near to grey to have a hue.
fn dark_hue(channels: [i32; 3]) -> Option<Rgb> {
    const DARKEST_STEP: u8 = 0x5f;
    let (least, most) = (*channels.iter().min()?, *channels.iter().max()?);
    let is_strong = |value: i32| 3 * (value - least) > most - least;
    if 4 * (most - least) <= most {
        return None;
    }
    Some(Rgb(channels.map(|value| if is_strong(value) { DARKEST_STEP } else { 0 })))
}

fn shaded(terrain: &Surface, light: Option<Light>, noise: [u8; 8], glyph: char) -> Cell {
    let Some(light) = light else {
        // Stairs and doors are what a map is read for, so they keep their own colour.
        let colour = if terrain.is_landmark {
            remembered_item(terrain.colour)
        } else {
            remembered(terrain.colour)
        };
        return Cell { glyph, colour, background: remembered(terrain.background) };
    };
    // One shift in all three channels, and a smaller one in each, reads as stone and not confetti.
    let shift = |channel: usize| {
        let (shared, own) = (i32::from(noise[4]) - 128, i32::from(noise[channel]) - 128);
        terrain.grain[channel].get() * (2 * shared + own) / (3 * 128)
    };
    let gain = gain(light);
    let shade =
        |colour: Rgb| colour.map(|channel, value| (value + shift(channel)) * gain[channel] / 100);
    // Some light hangs in the air, so that its colour shows even over dark ground.
    let haze =
        |channel: usize| (gain[channel] - gain.iter().min().unwrap_or(&0) * 2 / 3) * HAZE / 100;
    let background = shade(terrain.background).map(|channel, value| value + haze(channel));
    let colour = if terrain.is_landmark || terrain.shines {
        theme::legible(terrain.colour, background)
    } else {
        shade(terrain.colour)
    };
    Cell { glyph, colour, background }
}

/// With few colours there is no shading, so there are three states: lit, dark and remembered.
/// Ground that is not lit also loses its texture, which shows with no colour at all.
fn flat(terrain: &Surface, light: Option<Light>, pos: Pos, glyph: char, display: Display) -> Cell {
    const DARK: Rgb = Rgb::hex(0x5868e0);
    const REMEMBERED: Rgb = Rgb::hex(0x505050);
    let lit = light.filter(|light| light.brightness() >= Light::LIT);
    let is_ground = terrain.is_plain && !terrain.opaque && !terrain.water;
    let is_hazard_in_view = terrain.is_harmful && light.is_some();
    let colour = if terrain.is_landmark || is_hazard_in_view {
        theme::legible(terrain.colour, Rgb::BLACK)
    } else if let Some(light) = lit {
        if is_ground || terrain.joins.is_some() {
            // Ground and walls have no strong colour of their own, so they take the light's.
            let tint = Rgb::WHITE.map(|channel, full| full * light.0[channel] / light.brightness());
            let colour = terrain.colour.mixed(tint, 45);
            colour.scaled(100 * if is_ground { 130 } else { 160 } / colour.luma().max(1))
        } else {
            theme::legible(terrain.colour, Rgb::hex(0x202020))
        }
    } else if light.is_some() {
        DARK
    } else {
        REMEMBERED
    };
    let glyph = if is_ground && lit.is_none() && display.colours == Colours::None {
        if light.is_some() || (pos.x + pos.y) % 2 == 0 { '`' } else { ' ' }
    } else if is_ground && matches!(glyph, ' ' | '≡') {
        '·'
    } else {
        glyph
    };
    Cell { glyph, colour, background: Rgb::BLACK }
}

/// Past full brightness, more light adds less and less, and keeps its hue.
fn gain(light: Light) -> [i32; 3] {
    let brightness = light.brightness().max(1);
    // Being lit is a rule, so there is a step in the shading where it begins.
    let shown = match brightness {
        ..Light::LIT => brightness / 3,
        Light::LIT..=100 => 33 + brightness * 2 / 3,
        _ => 100 + (brightness - 100) / 5,
    };
    [0, 1, 2].map(|channel| {
        let lit = light.0[channel] * shown.min(BRIGHTEST) / brightness * 11 / 10;
        lit + GLOOM[channel] * (100 - shown.min(100) * 3 / 4) / 100
    })
}

pub fn remembered(colour: Rgb) -> Rgb {
    const TINT: [i32; 3] = [40, 46, 66];
    let grey = colour.luma();
    colour.map(|channel, value| (grey + value) * TINT[channel] / 200)
}

pub fn remembered_item(colour: Rgb) -> Rgb {
    colour.mixed(remembered(colour), 35)
}

/// Bytes that look random, and are always the same for a cell.
pub fn noise(Pos { x, y }: Pos) -> [u8; 8] {
    let mixed = (x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ (y as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ (mixed >> 32)).to_le_bytes()
}
