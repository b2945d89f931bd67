//! Finds the cells that differ from the last frame, for `web/page/painter.js` to paint.

use crate::base::{Rgb, Size};
use crate::ui::{Canvas, Cell, Display, Earlier, Emphasis, Ink, Paint, colour_of_ink};

/// What the page's canvas is known to hold. A new one knows nothing, and so gives every cell.
#[derive(Default)]
pub struct Presenter {
    shown: Earlier,
    form: Option<(Display, Size)>,
    clusters: Vec<(char, String)>,
}

impl Presenter {
    /// Gives five numbers for each cell: its place in reading order, its width, its glyph, its colour and its background.
    pub fn changes(&mut self, canvas: &Canvas, display: Display) -> Vec<u32> {
        let form = (display, canvas.bounds().size());
        if self.form.replace(form) != Some(form) {
            self.shown = Earlier::default();
        }
        self.clusters.clear();
        let width = canvas.bounds().width;
        let mut changes = Vec::new();
        canvas.each_change(&mut self.shown, |pos, cell| {
            let paint = display.paint(cell);
            if paint.glyph != Cell::CONTINUATION {
                let is_wide =
                    !display.is_ascii && canvas.cell(pos.offset(1, 0)).glyph == Cell::CONTINUATION;
                let bits = |Rgb([red, green, blue])| u32::from_be_bytes([0, red, green, blue]);
                let [colour, background] = colours(paint);
                changes.extend([
                    (pos.y * width + pos.x) as u32,
                    1 + u32::from(is_wide),
                    paint.glyph.into(),
                    bits(colour),
                    bits(background),
                ]);
                if let Some(text) = canvas.cluster(paint.glyph) {
                    self.clusters.push((paint.glyph, text.into()));
                }
            }
        });
        changes
    }

    /// The text that a glyph among the last changes stands for.
    pub fn cluster(&self, glyph: char) -> Option<&str> {
        self.clusters.iter().find(|cluster| cluster.0 == glyph).map(|cluster| cluster.1.as_str())
    }
}

/// The colours of the glyph and of its background. With fewer colours, the page does what a terminal would.
fn colours(paint: Paint) -> [Rgb; 2] {
    const PLAIN: Rgb = Rgb::hex(0xc0c0c0);
    let defaults = match paint.emphasis {
        Emphasis::Plain => [PLAIN, Rgb::BLACK],
        Emphasis::Dim => [Rgb::hex(0x787878), Rgb::BLACK],
        Emphasis::Bold => [Rgb::WHITE, Rgb::BLACK],
        Emphasis::Reversed => [Rgb::BLACK, PLAIN],
    };
    [(paint.colour, defaults[0]), (paint.background, defaults[1])].map(|(ink, default)| match ink {
        Ink::Default => default,
        Ink::Numbered(number @ ..16) => basic(number),
        Ink::Numbered(number) => colour_of_ink(number),
        Ink::Exact(colour) => colour,
    })
}

/// The low three bits are red, green and blue, and the fourth is brightness.
fn basic(number: u8) -> Rgb {
    let levels = if number < 8 { [0, 180] } else { [104, 255] };
    Rgb([0, 1, 2].map(|bit| levels[usize::from(number >> bit & 1)]))
}
