//! A run of coloured text. Colour is never written in the text, so no text can act as markup.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::base::{Rect, Rgb};
use crate::game::ItemView;
use crate::ui::{Canvas, theme};

#[derive(Clone, Debug, Default)]
pub struct Line {
    text: String,
    /// Each colour, and the byte at which it ends.
    colours: Vec<(usize, Rgb)>,
    /// The text without its symbols, and with words for those that mean something.
    spoken: String,
}

impl Line {
    pub fn of(text: impl AsRef<str>, colour: Rgb) -> Self {
        Self::default().and(text, colour)
    }

    /// A glyph as it is on the map, and then its name.
    pub fn of_thing(glyph: char, colour: Rgb, name: &str) -> Self {
        Self::default()
            .symbol(format!("{glyph} "), "", theme::legible(colour, theme::SELECTION))
            .and(name, theme::TEXT)
    }

    /// Its name is in the colour of its quality, and is followed by the mark for that.
    pub fn of_item(item: &ItemView) -> Self {
        let name = Self::of_unmarked_item(item);
        if item.mark.is_empty() {
            return name;
        }
        let quality = item.quality.map_or("not yet known", |quality| quality.name());
        name.symbol(
            format!(" {}", item.mark),
            &format!(", {quality}"),
            theme::of_quality(item.quality),
        )
    }

    pub fn of_unmarked_item(item: &ItemView) -> Self {
        Self::of_thing(item.glyph, item.colour, "")
            .and(&item.label, theme::of_quality(item.quality))
    }

    /// Keys, each with a word for what it does.
    pub fn of_hints<'a>(hints: impl IntoIterator<Item = (impl AsRef<str>, &'a str)>) -> Self {
        let mut line = Self::default();
        for (key, meaning) in hints {
            if !line.text.is_empty() {
                line = line.symbol("  ", ", ", theme::DIM);
            }
            line = line.and(key, theme::KEY).and(format!(" {meaning}"), theme::DIM);
        }
        line
    }

    pub fn and(self, text: impl AsRef<str>, colour: Rgb) -> Self {
        self.symbol(&text, text.as_ref(), colour)
    }

    /// Something that is drawn one way, and spoken another.
    pub fn symbol(mut self, drawn: impl AsRef<str>, spoken: &str, colour: Rgb) -> Self {
        self.text += drawn.as_ref();
        self.spoken += spoken;
        self.colours.push((self.text.len(), colour));
        self
    }

    pub fn then(mut self, other: &Line) -> Self {
        self.spoken += &other.spoken;
        other
            .spans(0..other.text.len())
            .fold(self, |line, (text, colour)| line.symbol(text, "", colour))
    }

    pub fn spoken(&self) -> String {
        self.spoken.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// With spaces added, up to `width`.
    pub fn padded(self, width: i32) -> Self {
        let spaces = " ".repeat((width - self.width()).max(0) as usize);
        self.and(spaces, theme::TEXT)
    }

    pub fn width(&self) -> i32 {
        self.text.width() as i32
    }

    pub fn has_at(&self, words: &str, column: i32) -> bool {
        self.text.match_indices(words).any(|(start, _)| {
            (0..words.width() as i32).contains(&(column - self.text[..start].width() as i32))
        })
    }

    pub fn glyphs(&self) -> impl Iterator<Item = (char, Rgb)> {
        self.spans(0..self.text.len())
            .flat_map(|(text, colour)| text.chars().map(move |c| (c, colour)))
    }

    fn spans(&self, bytes: Range<usize>) -> impl Iterator<Item = (&str, Rgb)> {
        let mut start = bytes.start;
        self.colours.iter().map(move |&(end, colour)| {
            let end = end.clamp(start, bytes.end);
            (&self.text[std::mem::replace(&mut start, end)..end], colour)
        })
    }

    /// At least one line, even if there is no text.
    pub fn wrapped(&self, width: i32) -> Vec<Line> {
        let mut start = 0;
        let colour_in = |piece: std::borrow::Cow<str>| {
            start += self.text[start..].find(&*piece).unwrap_or(0);
            let spans = self.spans(start..start + piece.len());
            start += piece.len();
            spans.fold(Self::default(), |line, (text, colour)| line.and(text, colour))
        };
        textwrap::wrap(&self.text, width.max(1) as usize).into_iter().map(colour_in).collect()
    }

    pub fn draw_as_prompt(&self, canvas: &mut Canvas, row: Rect) {
        canvas.fill(row, theme::EMPTY_BAR);
        canvas.write(row.corner().offset(1, 0), row.width - 2, self);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_each_word_its_colour() {
        let line = Line::of("You hit. ", theme::TEXT).and("It bites you.", theme::BAD);
        let lines = line.wrapped(12);
        assert_eq!(
            lines.iter().map(|l| l.text.as_str()).collect::<Vec<_>>(),
            ["You hit. It", "bites you."]
        );
        assert_eq!(lines[0].glyphs().nth(7), Some(('.', theme::TEXT)));
        assert_eq!(lines[0].glyphs().nth(9), Some(('I', theme::BAD)));
        assert!(lines[1].glyphs().all(|(_, colour)| colour == theme::BAD));
    }
}
