//! Choosing among a terminal's 256 colours, or its 16.

use crate::base::Rgb;
use crate::ui::theme;

const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// A glyph less light than this is dark grey, whatever its hue.
pub const DIM: i32 = 88;
/// A background whose channels differ by this much is never shown as grey.
const VIVID: i32 = 60;
const BLACK: u8 = 0;
const RED: u8 = 1;
const BLUE: u8 = 4;
const MAGENTA: u8 = 5;
const CYAN: u8 = 6;
const GREY: u8 = 7;
const DARK_GREY: u8 = 8;
const WHITE: u8 = 15;
/// Added to a basic colour for its bright form.
const BRIGHT: u8 = 8;

/// The colour of one of the 240 that every terminal agrees on.
pub fn colour_of(number: u8) -> Rgb {
    match usize::from(number.max(16) - 16) {
        index @ ..216 => Rgb([index / 36, index / 6 % 6, index % 6].map(|step| CUBE[step])),
        grey => Rgb([8 + 10 * (grey - 216) as u8; 3]),
    }
}

/// Returns the inks of a glyph and of its background. A glyph that was legible stays legible.
pub fn indexed(colour: Rgb, background: Rgb) -> [u8; 2] {
    let (least, most) = span(background);
    // A bar or a highlight keeps its hue, even though the nearest colour to it is a grey.
    let ground = if most - least >= VIVID {
        in_cube(background.map(|_, value| value - least * 3 / 5))
    } else {
        nearest(background)
    };
    let colour = if theme::is_legible(colour, background) {
        // Rounding may darken the glyph, and a pure hue is lighter to the eye than its luma says.
        let margin = if most - least >= VIVID { 16 } else { 6 };
        theme::legible(colour, colour_of(ground).mixed(Rgb::WHITE, margin))
    } else {
        colour
    };
    [nearest(colour), ground]
}

fn span(colour: Rgb) -> (i32, i32) {
    let [red, green, blue] = colour.0.map(i32::from);
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn in_cube(colour: Rgb) -> u8 {
    let step =
        |value: u8| (0..6).min_by_key(|&step| CUBE[usize::from(step)].abs_diff(value)).unwrap_or(0);
    let [red, green, blue] = colour.0.map(step);
    16 + 36 * red + 6 * green + blue
}

fn nearest(colour: Rgb) -> u8 {
    let grey = 232 + ((colour.luma() - 3) / 10).clamp(0, 23) as u8;
    // The cube has no dark shades, and a wrong lightness spoils the light more than a lost hue does.
    let error = |&number: &u8| {
        let shown = colour_of(number);
        (0..3).map(|n| i32::from(shown.0[n].abs_diff(colour.0[n])).pow(2)).sum::<i32>()
            + 2 * (shown.luma() - colour.luma()).pow(2)
    };
    [in_cube(colour), grey].into_iter().min_by_key(error).unwrap_or(grey)
}

/// Chooses the two inks by hue, since every terminal has its own idea of these colours.
/// A glyph is never dark blue, which many terminals show too faintly.
pub fn basic(colour: Rgb, highlight: Option<Rgb>) -> [u8; 2] {
    let Some(highlight) = highlight else {
        let ink = match (hue(colour), colour.luma()) {
            (_, ..DIM) | (GREY, ..110) => DARK_GREY,
            (GREY, ..215) => GREY,
            (BLUE, ..135) => BLUE + BRIGHT,
            (BLUE, _) => CYAN + if colour.luma() < 170 { 0 } else { BRIGHT },
            (hue @ (RED | MAGENTA), _) | (hue, 150..) => hue + BRIGHT,
            (hue, _) => hue,
        };
        return [ink, BLACK];
    };
    if highlight.luma() > 150 {
        return [BLACK, GREY];
    }
    match hue(highlight) {
        GREY | BLUE => [WHITE, BLUE],
        dark @ (RED | MAGENTA) => [WHITE, dark],
        light => [BLACK, light],
    }
}

/// One bit for each channel that is nearer the strongest than the weakest, as the basic colours are numbered.
fn hue(colour: Rgb) -> u8 {
    let channels = colour.0.map(i32::from);
    let (least, most) = span(colour);
    if 4 * (most - least) <= most {
        return GREY;
    }
    (0..3).map(|n| u8::from(5 * (channels[n] - least) > 2 * (most - least)) << n).sum()
}
