//! REXPaint's `.xp` files.
//!
//! They are gzip over little-endian data: a negative `i32` version (absent in very old files), an
//! `i32` layer count, and per layer an `i32` width and height, then cells column by column.
//! bracket-lib's reader aborts on corrupt sizes, and checking them first is already the whole job.

use std::io::Read;

use bracket_lib::terminal::to_char;
use flate2::read::GzDecoder;

use crate::base::{Grid, Rgb, Size};

const MOST_UNPACKED: u64 = 16 << 20;
const MOST_LAYERS: i32 = 16;
const CELL_BYTES: usize = 10;
const TRANSPARENT: Rgb = Rgb::hex(0xff00ff);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RexCell {
    /// A space if the cell is blank.
    pub glyph: char,
    pub colour: Rgb,
    pub background: Rgb,
}

/// Layers of one size, bottom first. A transparent cell is `None`.
#[derive(Debug)]
pub struct Picture {
    pub layers: Vec<Grid<Option<RexCell>>>,
}

impl Picture {
    pub fn read(file: &[u8]) -> Result<Self, String> {
        let mut data = Vec::new();
        GzDecoder::new(file)
            .take(MOST_UNPACKED + 1)
            .read_to_end(&mut data)
            .map_err(|error| format!("not a whole REXPaint file: {error}"))?;
        if data.len() as u64 > MOST_UNPACKED {
            return Err(format!("it unpacks to more than {} MiB", MOST_UNPACKED >> 20));
        }
        let rest = &mut &data[..];
        let first = number(rest)?;
        let count = if first < 0 { number(rest)? } else { first };
        if !(1..=MOST_LAYERS).contains(&count) {
            return Err(format!("it claims {count} layers; there may be 1 to {MOST_LAYERS}"));
        }
        let layers = (0..count).map(|_| layer(rest)).collect::<Result<Vec<_>, _>>()?;
        if layers.iter().any(|layer| layer.size() != layers[0].size()) {
            return Err("its layers differ in size".into());
        }
        Ok(Self { layers })
    }

    pub fn size(&self) -> Size {
        self.layers[0].size()
    }

    /// What shows from above.
    pub fn flattened(&self) -> Grid<Option<RexCell>> {
        Grid::from_fn(self.size(), |pos| self.layers.iter().rev().find_map(|layer| layer[pos]))
    }
}

fn number(rest: &mut &[u8]) -> Result<i32, String> {
    let (bytes, after) = rest.split_first_chunk().ok_or("it is cut short")?;
    *rest = after;
    Ok(i32::from_le_bytes(*bytes))
}

fn layer(rest: &mut &[u8]) -> Result<Grid<Option<RexCell>>, String> {
    let (width, height) = (number(rest)?, number(rest)?);
    let size = Size::checked(width, height).ok_or_else(|| {
        format!("it claims to be {width}x{height}; a side may be 1 to {}", Size::LONGEST_SIDE)
    })?;
    let bytes = rest.split_off(..size.area() as usize * CELL_BYTES).ok_or("it is cut short")?;
    let (cells, _) = bytes.as_chunks::<CELL_BYTES>();
    Ok(Grid::from_fn(size, |pos| cell(cells[(pos.x * height + pos.y) as usize])))
}

fn cell([g0, g1, g2, g3, red, green, blue, background @ ..]: [u8; CELL_BYTES]) -> Option<RexCell> {
    let glyph = match u8::try_from(u32::from_le_bytes([g0, g1, g2, g3])) {
        Ok(0 | b' ') => ' ',
        // Of the rest, those with no character of their own must still count as marks.
        code => code.map(to_char).ok().filter(|&glyph| glyph != ' ').unwrap_or('\u{a0}'),
    };
    let background = Rgb(background);
    if background == TRANSPARENT {
        return None;
    }
    Some(RexCell { glyph, colour: Rgb([red, green, blue]), background })
}
