//! `rex`: shows a REXPaint file.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::{Failure, Shared, output, picture};
use crate::base::{Grid, Rgb, Size};
use crate::content::{Picture, RexCell, read_limited};
use crate::ui::Cell;

#[derive(Args)]
pub struct RexArgs {
    /// A .xp file
    file: PathBuf,
}

#[derive(Serialize)]
struct Measurements {
    width: i32,
    height: i32,
    layers: usize,
    glyphs: usize,
}

pub fn run(args: &RexArgs, shared: &Shared) -> Result<(), Failure> {
    // The content is not used. It is loaded so that a `--mod` that does not load is reported.
    shared.content()?;
    let read = read_limited(&args.file)
        .map_err(|error| error.to_string())
        .and_then(|bytes| Picture::read(&bytes));
    let rex = read.map_err(|cause| Failure::of_file(&args.file, cause))?;
    let size @ Size { width, height } = rex.size();
    let layers = rex.layers.len();
    let glyphs =
        rex.layers.iter().flat_map(Grid::values).flatten().filter(|cell| cell.glyph != ' ').count();
    if shared.json {
        return Ok(output::json(&Measurements { width, height, layers, glyphs })?);
    }
    output::say(&format!("Size {size}, layers {layers}, glyphs {glyphs}"))?;
    let flat = rex.flattened();
    let shown = |RexCell { glyph, colour, background }| Cell { glyph, colour, background };
    let cells = Grid::from_fn(size, |pos| flat[pos].map_or(Cell::blank(Rgb::BLACK), shown));
    Ok(picture::print(&cells, picture::display())?)
}
