//! How things look: glyphs, and the light that they give.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::base::{Rgb, Within};

/// A character that fills exactly one cell of the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "char")]
pub struct Glyph(pub char);

impl TryFrom<char> for Glyph {
    type Error = String;

    fn try_from(glyph: char) -> Result<Self, String> {
        if glyph.width() != Some(1) || glyph.len_utf16() != 1 {
            return Err(format!("`{glyph}` is not one cell wide"));
        }
        Ok(Self(glyph))
    }
}

pub type Radius = Within<0, 30>;

/// A source of light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Glow {
    pub colour: Rgb,
    pub radius: Radius,
    /// Brightness at the source, where 100 shows a surface in its own colour.
    #[serde(default = "Within::<1, 400>::of::<100>")]
    pub power: Within<1, 400>,
}

/// What a lens does to the light of its owner's lamp.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LampLight {
    pub colour: Option<Rgb>,
    pub shape: Option<LampShape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LampShape {
    /// A quarter circle, toward where its owner last stepped or aimed.
    Cone,
    /// All round, but for its owner's cell and those beside it.
    Ring,
    /// Along the eight straight lines.
    Star,
}
