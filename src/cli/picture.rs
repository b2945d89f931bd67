//! Showing a grid of cells outside the game: as text, in colour on a terminal, or as a PNG.

use std::fs::File;
use std::io::{self, BufWriter, Cursor, IsTerminal, Write};
use std::path::Path;

use bracket_lib::terminal::{EMBED, to_cp437};
use crossterm::style::{Attribute, SetAttribute};

use super::Failure;
use crate::base::{Grid, Pos, Size};
use crate::platform::terminal::{self, Pen};
use crate::ui::{Cell, Colours, Display, Settings};

/// bracket-lib's own CP437 font, sixteen glyphs to a row.
const FONT: &str = "resources/vga8x16.png";
const GLYPH: Size = Size::new(8, 16);
/// A larger map is drawn as a block of colour for each cell.
const MOST_CELLS_WITH_GLYPHS: i32 = 60_000;
const BLOCK: Size = Size::new(2, 2);
/// Long enough to read a line of the log.
const FRAME_MILLIS: u16 = 1_000;

pub fn rows(cells: &Grid<Cell>) -> Vec<String> {
    cells.rows().map(|row| row.iter().map(|cell| cell.glyph).collect()).collect()
}

/// How `print` will show cells. In a file or a pipe, that is as plain Unicode.
pub fn display() -> Display {
    if io::stdout().is_terminal() {
        Display::new(&Settings::default(), terminal::capabilities())
    } else {
        Display::FULL
    }
}

pub fn print(cells: &Grid<Cell>, display: Display) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let is_coloured = io::stdout().is_terminal() && display.colours != Colours::None;
    for row in cells.rows() {
        let mut pen = Pen::default();
        let mut line = Vec::new();
        for paint in row.iter().map(|&cell| display.paint(cell)) {
            if is_coloured {
                pen.take_up(paint, &mut line);
            }
            write!(line, "{}", paint.glyph)?;
        }
        if is_coloured {
            write!(line, "{}", SetAttribute(Attribute::Reset))?;
        }
        out.write_all(line.trim_ascii_end())?;
        writeln!(out)?;
    }
    out.flush()
}

/// More than one frame makes an animated PNG. They are all of one size.
pub fn save_png(frames: &[Grid<Cell>], path: &Path) -> Result<(), Failure> {
    let size = frames.first().map(Grid::size).unwrap_or_default();
    let font = (size.area() <= MOST_CELLS_WITH_GLYPHS).then(font);
    let tile = if font.is_some() { GLYPH } else { BLOCK };
    let write = || -> Result<(), png::EncodingError> {
        let (width, height) =
            ((size.width * tile.width) as u32, (size.height * tile.height) as u32);
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
        encoder.set_color(png::ColorType::Rgb);
        if frames.len() > 1 {
            encoder.set_animated(frames.len() as u32, 0)?;
            encoder.set_frame_delay(FRAME_MILLIS, 1_000)?;
        }
        let mut writer = encoder.write_header()?;
        for cells in frames {
            writer.write_image_data(&pixels(cells, tile, font.as_ref()))?;
        }
        writer.finish()
    };
    write().map_err(|error| Failure::of_file(path, error))
}

fn pixels(cells: &Grid<Cell>, tile: Size, font: Option<&Grid<bool>>) -> Vec<u8> {
    let (width, height) = (cells.size().width * tile.width, cells.size().height * tile.height);
    let mut pixels = vec![0; 3 * (width * height) as usize];
    for (pos, cell) in cells.iter() {
        let code = i32::from(to_cp437(stand_in(cell.glyph)));
        for Pos { x, y } in crate::base::Rect::of(tile).cells() {
            let colour = match font {
                Some(font)
                    if font[Pos::new(code % 16 * tile.width + x, code / 16 * tile.height + y)] =>
                {
                    cell.colour
                }
                Some(_) => cell.background,
                None => cell.background.mixed(cell.colour, if cell.glyph == ' ' { 0 } else { 25 }),
            };
            let index = 3 * ((pos.y * tile.height + y) * width + pos.x * tile.width + x) as usize;
            pixels[index..index + 3].copy_from_slice(&colour.0);
        }
    }
    pixels
}

/// Which of the font sheet's pixels are ink.
fn font() -> Grid<bool> {
    let bytes = EMBED.lock().get_resource(FONT.into()).expect("bracket-lib embeds its font");
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().expect("the font is a PNG");
    let mut rgba = vec![0; reader.output_buffer_size().unwrap_or(0)];
    reader.next_frame(&mut rgba).expect("the font is whole");
    let ink = rgba.chunks(4).map(|pixel| pixel[0] > 127 && pixel[3] > 127).collect();
    Grid::from_cells(Size::new(16 * GLYPH.width, 16 * GLYPH.height), ink)
        .expect("the font has 256 glyphs")
}

/// CP437 has no rounded or heavy lines, and lacks a few other glyphs.
fn stand_in(glyph: char) -> char {
    let pairs = "╭╮╰╯━┃┏┓┗┛┣┫┳┻╋□Ξ…".chars().zip("┌┐└┘─│┌┐└┘├┤┬┴┼■≡.".chars());
    pairs.into_iter().find(|&(missing, _)| missing == glyph).map_or(glyph, |(_, stand_in)| stand_in)
}
