//! The console that everything is drawn on, and that every platform presents.

use bracket_lib::terminal::{RGBA, SimpleConsole, Tile};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::widgets::{Line, Style};
use super::{Key, theme};
use crate::base::{Pos, Rect, Rgb, Size, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: char,
    pub colour: Rgb,
    pub background: Rgb,
}

impl Cell {
    /// Stands in the second cell of a character that is two wide.
    pub const CONTINUATION: char = '\0';

    pub fn blank(background: Rgb) -> Self {
        Self { glyph: ' ', colour: theme::TEXT, background }
    }
}

impl From<Cell> for Tile {
    #[inline]
    fn from(Cell { glyph, colour, background }: Cell) -> Self {
        let share = |channel: u8| f32::from(channel) * (1.0 / 255.0);
        let to_rgba = |Rgb([r, g, b])| RGBA { r: share(r), g: share(g), b: share(b), a: 1.0 };
        let (fg, bg) = (to_rgba(colour), to_rgba(background));
        Self { glyph: u16::try_from(glyph).unwrap_or(char::REPLACEMENT_CHARACTER as u16), fg, bg }
    }
}

/// Glyphs are kept as UTF-16 units rather than CP437, so that names in other scripts survive.
/// Drawing outside the canvas is ignored.
pub struct Canvas {
    console: Box<SimpleConsole>,
    /// What does not fit in one unit, such as a letter with its marks. Each has a private-use character.
    clusters: Vec<String>,
    /// What a click stands for, where. A later one lies over an earlier one.
    links: Vec<(Rect, Key)>,
}

/// What a canvas of one size held when it was last presented. A new one matches nothing.
#[derive(Default)]
pub struct Earlier(Vec<Option<Tile>>);

const PRIVATE_USE: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self {
            console: SimpleConsole::init(size.width.unsigned_abs(), size.height.unsigned_abs()),
            clusters: Vec::new(),
            links: Vec::new(),
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.console.width as i32, self.console.height as i32)
    }

    pub fn link(&mut self, area: Rect, key: impl Into<Key>) {
        self.links.push((area, key.into()));
    }

    pub fn link_at(&self, pos: Pos) -> Option<Key> {
        self.links.iter().rfind(|(area, _)| area.contains(pos)).map(|&(_, key)| key)
    }

    /// For a new frame, or before a page that takes every click.
    pub fn forget_links(&mut self) {
        self.links.clear();
    }

    /// The console keeps its bottom row first.
    #[inline(always)]
    fn index_of(&self, Pos { x, y }: Pos) -> Option<usize> {
        let (x, y) = (x as u32, y as u32);
        let SimpleConsole { width, height, .. } = &*self.console;
        if x < *width && y < *height { Some(((height - 1 - y) * width + x) as usize) } else { None }
    }

    /// Calls `visit` for each cell that differs from `earlier`, which it then brings up to date.
    pub fn each_change(&self, earlier: &mut Earlier, mut visit: impl FnMut(Pos, Cell)) {
        let Rect { width, height, .. } = self.bounds();
        let tiles = &self.console.tiles;
        earlier.0.resize(tiles.len(), None);
        let rows = tiles.chunks(width as usize).zip(earlier.0.chunks_mut(width as usize));
        for (y, (row, known)) in (0..height).zip(rows.rev()) {
            for x in 0..row.len() {
                if known[x].as_ref() != Some(&row[x]) {
                    known[x] = Some(row[x]);
                    let pos = Pos::new(x as i32, y);
                    visit(pos, self.cell(pos));
                }
            }
        }
    }

    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        let byte = |share: f32| (share * 255.0 + 0.5) as u8;
        let to_rgb = |RGBA { r, g, b, .. }| Rgb([byte(r), byte(g), byte(b)]);
        let Some(index) = self.index_of(pos) else { return Cell::blank(theme::VOID) };
        let tile = &self.console.tiles[index];
        Cell {
            glyph: char::from_u32(tile.glyph.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
            colour: to_rgb(tile.fg),
            background: to_rgb(tile.bg),
        }
    }

    #[inline]
    pub fn put(&mut self, pos: Pos, cell: Cell) {
        if let Some(index) = self.index_of(pos) {
            self.console.tiles[index] = cell.into();
        }
    }

    pub fn fill(&mut self, area: Rect, background: Rgb) {
        let blank = Cell::blank(background).into();
        let (left, right) = (area.left.max(0), area.right().min(self.bounds().right()));
        for y in area.top..=area.bottom() {
            if left <= right
                && let Some(first) = self.index_of(Pos::new(left, y))
            {
                self.console.tiles[first..=first + (right - left) as usize].fill(blank);
            }
        }
        // Half of a wide character cannot be shown, so one that the edge cuts is blanked.
        for y in area.top..=area.bottom() {
            let before = Pos::new(area.left - 1, y);
            let cell = self.cell(before);
            if self.is_wide(cell.glyph) {
                self.put(before, Cell::blank(cell.background));
            }
            let after = Pos::new(area.right() + 1, y);
            let cell = self.cell(after);
            if cell.glyph == Cell::CONTINUATION {
                self.put(after, Cell::blank(cell.background));
            }
        }
    }

    fn is_wide(&self, glyph: char) -> bool {
        match self.cluster(glyph) {
            Some(text) => text.width() == 2,
            None => glyph.width() == Some(2),
        }
    }

    pub fn recolour(&mut self, pos: Pos, change: impl FnOnce(Cell) -> Cell) {
        self.put(pos, change(self.cell(pos)));
    }

    /// Writes over the background that is there, and ends in `…` if `width` is too little.
    pub fn write(&mut self, start: Pos, width: i32, line: &Line) {
        let is_cut = line.width() > width;
        let end = start.x + width - i32::from(is_cut);
        let mut pos = start;
        let mut glyphs = line
            .glyphs()
            .map(|(c, style)| {
                (if text::is_unprintable(c) { char::REPLACEMENT_CHARACTER } else { c }, style)
            })
            .peekable();
        while let Some((first, Style { colour, link })) = glyphs.next() {
            let marks: String =
                std::iter::from_fn(|| glyphs.next_if(|(mark, _)| mark.width() == Some(0)))
                    .map(|(mark, _)| mark)
                    .collect();
            let is_simple =
                marks.is_empty() && first.len_utf16() == 1 && !PRIVATE_USE.contains(&first);
            let glyph = if is_simple { first } else { self.stand_in(format!("{first}{marks}")) };
            let cells = first.width().unwrap_or(0);
            if pos.x + cells as i32 > end {
                return self.recolour(pos, |cell| Cell { glyph: '…', colour, ..cell });
            }
            if let Some(key) = link {
                self.link(Rect::new(pos.x, pos.y, cells as i32, 1), key);
            }
            for glyph in [glyph, Cell::CONTINUATION].into_iter().take(cells) {
                self.recolour(pos, |cell| Cell { glyph, colour, ..cell });
                pos.x += 1;
            }
        }
    }

    fn stand_in(&mut self, cluster: String) -> char {
        let index =
            self.clusters.iter().position(|known| *known == cluster).unwrap_or(self.clusters.len());
        let Some(glyph) = PRIVATE_USE.clone().nth(index) else {
            return char::REPLACEMENT_CHARACTER;
        };
        if index == self.clusters.len() {
            self.clusters.push(cluster);
        }
        glyph
    }

    /// The text that a cell's glyph stands for, if it is not itself.
    pub fn cluster(&self, glyph: char) -> Option<&str> {
        self.clusters
            .get((glyph as usize).checked_sub(*PRIVATE_USE.start() as usize)?)
            .map(String::as_str)
    }

    pub fn write_centred(&mut self, area: Rect, y: i32, line: &Line) {
        let left = area.left + (area.width - line.width()).max(0) / 2;
        self.write(Pos::new(left, y), area.width, line);
    }

    /// The text of each row, top first, at its full width.
    pub fn rows(&self) -> Vec<String> {
        let Rect { width, height, .. } = self.bounds();
        let row = |y| {
            let glyphs = (0..width).map(|x| self.cell(Pos::new(x, y)).glyph);
            glyphs
                .filter(|&glyph| glyph != Cell::CONTINUATION)
                .map(|glyph| self.cluster(glyph).map_or_else(|| glyph.into(), String::from))
                .collect()
        };
        (0..height).map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(width: i32, words: &str) -> Canvas {
        let mut canvas = Canvas::new(Size::new(width, 1));
        canvas.fill(canvas.bounds(), theme::VOID);
        canvas.write(Pos::new(0, 0), width, &Line::of(words, theme::TEXT));
        canvas
    }

    #[test]
    fn text_is_cut_to_fit_and_never_acts() {
        assert_eq!(written(5, "abcdefg").rows(), ["abcd…"]);
        assert_eq!(written(5, "a\x1b[m").rows(), ["a�[m "]);
    }

    #[test]
    fn any_script_comes_out_as_it_went_in() {
        for name in ["Zoe\u{308}", "नमस्ते", "ผู้รอด", "𠮷田", "مَرْحَبًا", "🚀\u{e000}"]
        {
            assert_eq!(written(12, name).rows()[0].trim_end(), name);
        }
    }

    #[test]
    fn wide_characters_take_two_cells_and_are_never_halved() {
        let mut canvas = written(6, "漂流者");
        assert_eq!(canvas.rows(), ["漂流者"]);
        canvas.fill(Rect::new(1, 0, 2, 1), theme::PANEL);
        assert_eq!(canvas.rows(), ["    者"]);
    }
}
