//! The interface's own colours. Those of the world are in the raws.

use crate::base::Rgb;
use crate::content::Quality;
use crate::game::Tone;

pub const VOID: Rgb = Rgb::hex(0x050609);
pub const PANEL: Rgb = Rgb::hex(0x0e1119);
pub const SELECTION: Rgb = Rgb::hex(0x283248);
pub const BORDER: Rgb = Rgb::hex(0x46526c);

pub const BRIGHT: Rgb = Rgb::hex(0xf4f0e4);
pub const TEXT: Rgb = Rgb::hex(0xcfd0cc);
pub const DIM: Rgb = Rgb::hex(0x868fa3);
pub const KEY: Rgb = Rgb::hex(0xffc866);
pub const GOOD: Rgb = Rgb::hex(0x8fdc8a);
pub const BAD: Rgb = Rgb::hex(0xff7a6b);
pub const WARNING: Rgb = Rgb::hex(0xffd27a);
pub const STORY: Rgb = Rgb::hex(0x9fd4e8);

pub const HEALTH: Rgb = Rgb::hex(0x2c6e46);
pub const LOW_HEALTH: Rgb = Rgb::hex(0x9c2a24);
pub const EXPERIENCE: Rgb = Rgb::hex(0x34487c);
pub const MANA: Rgb = Rgb::hex(0x54388c);
pub const CLOCK: Rgb = Rgb::hex(0x6a5024);
pub const EMPTY_BAR: Rgb = Rgb::hex(0x1b202c);

/// Whether a background is one of the wide, even ones, on which the least blemish would show.
pub fn is_panel(background: Rgb) -> bool {
    [VOID, PANEL, SELECTION, EMPTY_BAR].contains(&background)
}

pub fn of_tone(tone: Tone) -> Rgb {
    match tone {
        Tone::Plain => BRIGHT,
        Tone::Quiet => Rgb::hex(0xaab0bc),
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Warning => WARNING,
        Tone::Story => STORY,
        Tone::Hint => Rgb::hex(0xb8b8f8),
    }
}

/// Grey for a quality that is not yet known.
pub fn of_quality(quality: Option<Quality>) -> Rgb {
    match quality {
        None => Rgb::hex(0xa0a6b2),
        Some(Quality::Common) => BRIGHT,
        Some(Quality::Uncommon) => Rgb::hex(0x7ee07a),
        Some(Quality::Rare) => Rgb::hex(0x78b4ff),
        Some(Quality::Epic) => Rgb::hex(0xd29aff),
        Some(Quality::Legendary) => Rgb::hex(0xffc840),
    }
}

/// The least difference in lightness between a glyph and its background.
const LEAST_GAP: i32 = 105;

pub fn is_legible(colour: Rgb, background: Rgb) -> bool {
    colour.luma() - background.luma() >= LEAST_GAP - 5
}

/// Lightens a colour until it stands out from its background, so that no glyph is ever lost.
pub fn legible(colour: Rgb, background: Rgb) -> Rgb {
    let lack = background.luma() + LEAST_GAP - colour.luma();
    colour.mixed(Rgb::WHITE, (100 * lack / (256 - colour.luma())).clamp(0, 100))
}
