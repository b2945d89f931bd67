//! Colours, in integers. bracket-lib's are floats, which the rules of light may not use.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Red, green and blue, written `#rrggbb`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(bits: u32) -> Self {
        let [_, red, green, blue] = bits.to_be_bytes();
        Self([red, green, blue])
    }

    /// Builds each channel from its index and its present value, clamping the result.
    pub fn map(self, channel: impl Fn(usize, i32) -> i32) -> Self {
        let changed = |index: usize| channel(index, self.0[index].into()).clamp(0, 255) as u8;
        Self([changed(0), changed(1), changed(2)])
    }

    pub fn scaled(self, percent: i32) -> Self {
        self.map(|_, value| value * percent / 100)
    }

    /// `percent` of the way from this colour to `other`.
    pub fn mixed(self, other: Self, percent: i32) -> Self {
        self.map(|index, value| value + (i32::from(other.0[index]) - value) * percent / 100)
    }

    /// Perceived lightness, 0 to 255.
    pub fn luma(self) -> i32 {
        let [red, green, blue] = self.0;
        (77 * i32::from(red) + 150 * i32::from(green) + 29 * i32::from(blue)) / 256
    }
}

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| format!("`{text}` is not a colour: write it like #ffa040"))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

super::text::written_as_string!(Rgb);
