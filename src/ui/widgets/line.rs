//! A run of coloured text. Colour is never written in the text, so no text can act as markup.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::base::{Rect, Rgb};
use crate::content::{PropDef, TerrainDef};
use crate::game::ItemView;
use crate::ui::{Canvas, Key, theme};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Span>", into = "Vec<Span>")]
pub struct Line {
    text: String,
    /// Each style, and the byte at which it ends.
    styles: Vec<(usize, Style)>,
    /// The text without its symbols, and with words for those that mean something.
    spoken: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub colour: Rgb,
    /// What a click on these words stands for.
    pub link: Option<Key>,
}

/// A part of a line, as a film keeps it and a web page is given it.
#[derive(Serialize, Deserialize)]
struct Span(
    String,
    Rgb,
    #[serde(default, skip_deserializing, skip_serializing_if = "Option::is_none")] Option<Key>,
);

impl From<Vec<Span>> for Line {
    fn from(spans: Vec<Span>) -> Self {
        spans
            .into_iter()
            .fold(Self::default(), |line, Span(text, colour, _)| line.and(text, colour))
    }
}

impl From<Line> for Vec<Span> {
    fn from(line: Line) -> Self {
        let spans = line.spans(0..line.text.len()).filter(|(text, _)| !text.is_empty());
        spans.map(|(text, style)| Span(text.into(), style.colour, style.link)).collect()
    }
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

    pub fn of_prop(prop: &PropDef) -> Self {
        Self::of_thing(prop.glyph.0, prop.colour, &prop.name)
    }

    pub fn of_terrain(terrain: &TerrainDef) -> Self {
        Self::of_thing(terrain.glyphs[0].0, terrain.colour, &terrain.name)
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

    /// Keys, each with a word for what it does. Any that names one key can be clicked.
    pub fn of_hints<'a>(hints: impl IntoIterator<Item = (impl AsRef<str>, &'a str)>) -> Self {
        Self::spaced(hints.into_iter().map(|(name, meaning)| {
            let hint = Self::of_hint(name.as_ref(), meaning);
            match Key::from_name(name.as_ref()) {
                Ok(key) => hint.linked(key),
                Err(_) => hint,
            }
        }))
    }

    pub fn of_hint(key: &str, meaning: &str) -> Self {
        Self::of(key, theme::KEY).and(format!(" {meaning}"), theme::DIM)
    }

    pub fn spaced(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut line = Self::default();
        for part in parts {
            if !line.text.is_empty() {
                line = line.symbol("  ", ", ", theme::DIM);
            }
            line = line.then(&part);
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
        self.styles.push((self.text.len(), Style { colour, link: None }));
        self
    }

    fn styled(mut self, drawn: &str, style: Style) -> Self {
        self.text += drawn;
        self.styles.push((self.text.len(), style));
        self
    }

    /// A click anywhere on it stands for this key.
    pub fn linked(mut self, key: impl Into<Key>) -> Self {
        let link = Some(key.into());
        for (_, style) in &mut self.styles {
            style.link = link;
        }
        self
    }

    pub fn then(mut self, other: &Line) -> Self {
        self.spoken += &other.spoken;
        other.spans(0..other.text.len()).fold(self, |line, (text, style)| line.styled(text, style))
    }

    pub fn text(&self) -> &str {
        &self.text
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

    pub fn glyphs(&self) -> impl Iterator<Item = (char, Style)> {
        self.spans(0..self.text.len())
            .flat_map(|(text, style)| text.chars().map(move |c| (c, style)))
    }

    fn spans(&self, bytes: Range<usize>) -> impl Iterator<Item = (&str, Style)> {
        let mut start = bytes.start;
        self.styles.iter().map(move |&(end, style)| {
            let end = end.clamp(start, bytes.end);
            (&self.text[std::mem::replace(&mut start, end)..end], style)
        })
    }

    /// At least one line, even if there is no text.
    pub fn wrapped(&self, width: i32) -> Vec<Line> {
        let mut start = 0;
        let colour_in = |piece: std::borrow::Cow<str>| {
            start += self.text[start..].find(&*piece).unwrap_or(0);
            let spans = self.spans(start..start + piece.len());
            start += piece.len();
            let blank = Self { spoken: piece.to_string(), ..Self::default() };
            spans.fold(blank, |line, (text, style)| line.styled(text, style))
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
        let colour_at = |n| lines[0].glyphs().nth(n).map(|(c, style)| (c, style.colour));
        assert_eq!(
            lines.iter().map(|l| l.text.as_str()).collect::<Vec<_>>(),
            ["You hit. It", "bites you."]
        );
        assert_eq!(colour_at(7), Some(('.', theme::TEXT)));
        assert_eq!(colour_at(9), Some(('I', theme::BAD)));
        assert!(lines[1].glyphs().all(|(_, style)| style.colour == theme::BAD));
    }
}
