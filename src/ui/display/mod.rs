//! From the canvas's true colour and Unicode to what a terminal, and a pair of eyes, can take.

mod ascii;
mod inks;
#[cfg(test)]
mod tests;

pub use ascii::glyph as ascii_glyph;
#[cfg(target_arch = "wasm32")]
pub use inks::colour_of as colour_of_ink;

use super::{Cell, Settings, theme};
use crate::base::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// Whatever the platform finds, or else full.
    Auto,
    Full,
    Indexed,
    Basic,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Standard,
    ColourBlind,
    HighContrast,
}

/// What a platform is found to be able to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colours: Colours,
    pub glyphs: Glyphs,
}

impl Capabilities {
    pub const ALL: Self = Self { colours: Colours::Full, glyphs: Glyphs::Unicode };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    /// The locale is not UTF-8. It may be wrong, so a setting overrules it.
    Ascii,
    /// The terminal itself has said that a glyph took more than one cell.
    Misfit,
}

/// Whether to draw with ASCII only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ascii {
    Auto,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub colours: Colours,
    pub palette: Palette,
    pub is_ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The terminal's own.
    Default,
    /// One of its 256, of which the first 16 are the basic ones.
    Numbered(u8),
    Exact(Rgb),
}

/// Used only where there is no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Dim,
    Bold,
    Reversed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub glyph: char,
    pub colour: Ink,
    pub background: Ink,
    pub emphasis: Emphasis,
}

/// With few colours or none, a background at least this light is a highlight, and any other is black.
const HIGHLIGHT: i32 = 42;

impl Display {
    pub const FULL: Self =
        Self { colours: Colours::Full, palette: Palette::Standard, is_ascii: false };

    pub fn new(settings: &Settings, found: Capabilities) -> Self {
        let colours =
            if settings.colours == Colours::Auto { found.colours } else { settings.colours };
        let is_ascii = match settings.ascii {
            Ascii::Auto => found.glyphs != Glyphs::Unicode,
            Ascii::On => true,
            Ascii::Off => found.glyphs == Glyphs::Misfit,
        };
        Self { colours, palette: settings.palette, is_ascii }
    }

    /// Whether there are too few colours to shade with, so that the map must show light some other way.
    pub fn is_flat(self) -> bool {
        matches!(self.colours, Colours::Basic | Colours::None)
    }

    pub fn paint(self, cell: Cell) -> Paint {
        let glyph = match cell.glyph {
            glyph if !self.is_ascii => glyph,
            Cell::CONTINUATION => ' ',
            glyph => ascii::glyph(glyph),
        };
        let is_highlighted = cell.background.luma() >= HIGHLIGHT;
        // With so few colours, whatever is dim must stay so, or the dark could not be told from the light.
        let stays_dim = self.is_flat() && !is_highlighted && cell.colour.luma() < inks::DIM;
        let (colour, background) =
            if stays_dim { Palette::Standard } else { self.palette }.adjust(cell);
        let (colour, background, emphasis) = match self.colours {
            Colours::Auto | Colours::Full => {
                (Ink::Exact(colour), Ink::Exact(background), Emphasis::Plain)
            }
            Colours::Indexed => {
                let [colour, background] = inks::indexed(colour, background).map(Ink::Numbered);
                (colour, background, Emphasis::Plain)
            }
            Colours::Basic => {
                let [colour, background] =
                    inks::basic(colour, is_highlighted.then_some(background)).map(Ink::Numbered);
                (colour, background, Emphasis::Plain)
            }
            Colours::None => {
                let emphasis = if is_highlighted {
                    Emphasis::Reversed
                } else if glyph == ' ' {
                    Emphasis::Plain
                } else {
                    match colour.luma() {
                        ..100 => Emphasis::Dim,
                        100..225 => Emphasis::Plain,
                        _ => Emphasis::Bold,
                    }
                };
                (Ink::Default, Ink::Default, emphasis)
            }
        };
        Paint { glyph, colour, background, emphasis }
    }
}

impl Palette {
    fn adjust(self, Cell { colour, background, .. }: Cell) -> (Rgb, Rgb) {
        match self {
            Self::Standard => (colour, background),
            Self::ColourBlind => {
                let shifted = off_red_and_green(colour);
                let ground = off_red_and_green(background);
                (
                    if theme::is_legible(colour, background) {
                        theme::legible(shifted, ground)
                    } else {
                        shifted
                    },
                    ground,
                )
            }
            Self::HighContrast if colour.luma() < background.luma() => {
                (Rgb::BLACK, background.mixed(Rgb::WHITE, 40))
            }
            Self::HighContrast => {
                let peak = colour.0.into_iter().max().unwrap_or(0).max(1);
                let lifted = colour
                    .scaled((100 * (i32::from(peak) * 3 / 2 + 20).min(255)) / i32::from(peak))
                    .mixed(Rgb::WHITE, 12);
                (lifted, background.map(|_, value| (value - 26) * 4 / 5))
            }
        }
    }
}

/// Greens turn toward sky blue and reds toward orange, which those who confuse red and green tell apart.
fn off_red_and_green(colour: Rgb) -> Rgb {
    let [red, green, blue] = colour.0.map(i32::from);
    let (greenness, redness) = ((green - red.max(blue)).max(0), (red - green.max(blue)).max(0));
    colour.map(|channel, value| {
        value
            + [-greenness / 2, redness * 2 / 7 - greenness / 5, greenness * 3 / 2 - redness / 2]
                [channel]
    })
}
