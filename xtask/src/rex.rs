//! Makes REXPaint files from text that can be read in a review.
//!
//! A source is a palette, a line of `---`, and then rows. A palette line is a character and a
//! colour, `~ #2060a0`. If a line before the rows says `pixels`, each character is a pixel of that
//! colour, two to a cell; otherwise each is a glyph in that colour. Characters that are not in the
//! palette are grey glyphs or black pixels, and a space is transparent.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use bracket_terminal::prelude::{RGB, XpCell, XpColor, XpFile, to_cp437};

use crate::Failure;

#[derive(Clone, Copy)]
pub enum Mode {
    Write,
    Check,
}

pub fn convert_all(folder: &Path, mode: Mode) -> Result<(), Failure> {
    for entry in folder.read_dir()? {
        let source = entry?.path();
        if source.extension().is_some_and(|extension| extension == "txt") {
            convert(&source, mode).map_err(|error| format!("{}: {error}", source.display()))?;
        }
    }
    Ok(())
}

fn convert(source: &Path, mode: Mode) -> Result<(), Failure> {
    let picture = draw(&fs::read_to_string(source)?)?;
    let target = source.with_extension("xp");
    let stored = File::open(&target).and_then(|mut file| XpFile::read(&mut file));
    if stored.is_ok_and(|stored| stored == picture) {
        return Ok(());
    }
    match mode {
        Mode::Write => Ok(picture.write(&mut File::create(target)?)?),
        Mode::Check => Err("its .xp file is out of date; run `cargo xtask rex`".into()),
    }
}

fn draw(source: &str) -> Result<XpFile, Failure> {
    let mut lines = source.lines();
    let mut palette = BTreeMap::new();
    let mut is_pixels = false;
    for line in lines.by_ref().take_while(|&line| line != "---") {
        let mut chars = line.chars();
        match (chars.next(), RGB::from_hex(chars.as_str().trim())) {
            _ if line == "pixels" => is_pixels = true,
            (Some(key), Ok(colour)) => _ = palette.insert(key, XpColor::from(colour)),
            _ => return Err(format!("`{line}` is not a palette line such as `~ #2060a0`").into()),
        }
    }
    let rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    let at = |x: usize, y: usize| rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(' ');
    let colour = |key: char, otherwise: XpColor| palette.get(&key).copied().unwrap_or(otherwise);
    let width = rows.iter().map(Vec::len).max().ok_or("there are no rows after `---`")?;
    let height = if is_pixels { rows.len().div_ceil(2) } else { rows.len() };

    let mut picture = XpFile::new(width, height);
    for (index, cell) in picture.layers[0].cells.iter_mut().enumerate() {
        let (x, y) = (index / height, index % height);
        let (glyph, fg, bg) = if is_pixels {
            let [top, bottom] = [2 * y, 2 * y + 1].map(|y| colour(at(x, y), XpColor::BLACK));
            (if top == bottom { ' ' } else { '▀' }, top, bottom)
        } else {
            let glyph = at(x, y);
            let behind = if glyph == ' ' { XpColor::TRANSPARENT } else { XpColor::BLACK };
            (glyph, colour(glyph, XpColor::new(160, 160, 160)), behind)
        };
        *cell = XpCell { ch: to_cp437(glyph).into(), fg, bg };
    }
    Ok(picture)
}
