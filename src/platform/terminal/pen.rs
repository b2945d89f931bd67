//! The terminal's cursor and colours, and the fewest bytes that change them.

use crate::base::{Pos, Rgb};
use crate::ui::{Emphasis, Ink, Paint, is_panel};

/// How far a channel may be off, of 255: at most this much, and at most this share of the colour's strongest.
#[derive(Clone, Copy)]
struct Slack {
    most: u8,
    share: u8,
}

// A step changes the lamplight on some 200 cells, most of them by less than an eye can tell.
const BACKGROUND: Slack = Slack { most: 4, share: 10 };
const GLYPH: Slack = Slack { most: 12, share: 8 };
/// The slack for the dots of a floor, which cover a few hundredths of their cell.
const SPECK: Slack = Slack { most: 32, share: 3 };

impl Slack {
    #[inline]
    fn allows(self, had: Ink, wanted: Ink) -> bool {
        let (Ink::Exact(Rgb(had)), Ink::Exact(Rgb(wanted))) = (had, wanted) else {
            return had == wanted;
        };
        let slack = self.most.min(wanted[0].max(wanted[1]).max(wanted[2]) / self.share);
        (0..3).all(|channel| had[channel].abs_diff(wanted[channel]) <= slack)
    }
}

/// Whether a cell that holds `had` may be left as it is.
pub fn passes_for(had: Paint, wanted: Paint) -> bool {
    (had.glyph, had.emphasis) == (wanted.glyph, wanted.emphasis)
        && colour_serves(had.colour, wanted)
        && background_serves(had.background, wanted)
}

#[inline]
pub fn background_serves(had: Ink, wanted: Paint) -> bool {
    had == wanted.background
        || BACKGROUND.allows(had, wanted.background)
            && !matches!(wanted.background, Ink::Exact(colour) if is_panel(colour))
}

fn colour_serves(had: Ink, wanted: Paint) -> bool {
    match wanted.glyph {
        ' ' => true,
        '·' | '∙' | '.' | ',' | '\'' | '"' | '`' => SPECK.allows(had, wanted.colour),
        _ => GLYPH.allows(had, wanted.colour),
    }
}

/// A new one knows nothing of the terminal.
#[derive(Default)]
pub struct Pen {
    pub at: Option<Pos>,
    inks: Option<(Emphasis, Ink, Ink)>,
}

impl Pen {
    pub fn go_to(&mut self, pos: Pos, bytes: &mut Vec<u8>) {
        match self.at.replace(pos) {
            Some(at) if at == pos => {}
            Some(at) if at.y == pos.y && at.x < pos.x => escape(&[pos.x - at.x], b'C', bytes),
            _ => escape(&[pos.y + 1, pos.x + 1], b'H', bytes),
        }
    }

    /// Returns how the glyph will really look.
    pub fn take_up(&mut self, paint: Paint, bytes: &mut Vec<u8>) -> Paint {
        let mut codes = Vec::with_capacity(12);
        // A change of emphasis resets the colours too.
        if self.inks.is_some_and(|(emphasis, ..)| emphasis != paint.emphasis) {
            self.inks = None;
        }
        let (_, colour, background) = self.inks.get_or_insert_with(|| {
            codes.extend(match paint.emphasis {
                Emphasis::Plain => &[0][..],
                Emphasis::Bold => &[0, 1],
                Emphasis::Dim => &[0, 2],
                Emphasis::Reversed => &[0, 7],
            });
            (paint.emphasis, Ink::Default, Ink::Default)
        });
        if !colour_serves(*colour, paint) {
            *colour = paint.colour;
            add_codes(paint.colour, 30, &mut codes);
        }
        if !background_serves(*background, paint) {
            *background = paint.background;
            add_codes(paint.background, 40, &mut codes);
        }
        if !codes.is_empty() {
            escape(&codes, b'm', bytes);
        }
        Paint { colour: *colour, background: *background, ..paint }
    }
}

/// crossterm writes the basic colours in the 256-colour form, which a terminal with only 16 does not read.
fn add_codes(ink: Ink, base: i32, codes: &mut Vec<i32>) {
    match ink {
        Ink::Default => codes.push(base + 9),
        Ink::Numbered(number @ ..8) => codes.push(base + i32::from(number)),
        Ink::Numbered(number @ 8..16) => codes.push(base + 52 + i32::from(number)),
        Ink::Numbered(number) => codes.extend([base + 8, 5, number.into()]),
        Ink::Exact(Rgb([red, green, blue])) => {
            codes.extend([base + 8, 2, red.into(), green.into(), blue.into()])
        }
    }
}

fn escape(numbers: &[i32], command: u8, bytes: &mut Vec<u8>) {
    bytes.push(0x1b);
    for (index, &number) in numbers.iter().enumerate() {
        bytes.push(if index == 0 { b'[' } else { b';' });
        bytes.extend(itoa::Buffer::new().format(number).as_bytes());
    }
    bytes.push(command);
}
