//! Shows the console by writing only the cells that differ from the last frame.

use std::io::{self, Write};

use crossterm::QueueableCommand;
use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::style::{Color, Colors, SetColors};

use crate::base::{Grid, Pos, Rgb};
use crate::ui::{Canvas, Cell};

/// What the terminal is known to hold. A new one knows nothing, and so draws everything.
#[derive(Default)]
pub struct Presenter {
    shown: Grid<Option<Cell>>,
    colour: Option<Rgb>,
    background: Option<Rgb>,
}

impl Presenter {
    /// The frame goes out in one write, so that it is never seen half drawn.
    pub fn present(&mut self, canvas: &Canvas, terminal: &mut impl Write) -> io::Result<()> {
        let bounds = canvas.bounds();
        if self.shown.size() != bounds.size() {
            self.shown = Grid::filled(bounds.size(), None);
        }
        let mut bytes = Vec::new();
        let mut cursor: Option<Pos> = None;
        for pos in bounds.cells() {
            let mut cell = canvas.cell(pos);
            if cell.glyph == ' ' {
                cell.colour = Rgb::BLACK;
            }
            if self.shown[pos].replace(cell) == Some(cell) || cell.glyph == Cell::CONTINUATION {
                continue;
            }
            match cursor {
                Some(at) if at == pos => &mut bytes,
                Some(at) if at.y == pos.y => bytes.queue(MoveRight((pos.x - at.x) as u16))?,
                _ => bytes.queue(MoveTo(pos.x as u16, pos.y as u16))?,
            };
            self.write_cell(cell, &mut bytes)?;
            let is_wide = canvas.cell(pos.offset(1, 0)).glyph == Cell::CONTINUATION;
            cursor = (!is_wide).then(|| pos.offset(1, 0));
        }
        terminal.write_all(&bytes)?;
        terminal.flush()
    }

    fn write_cell(&mut self, cell: Cell, bytes: &mut Vec<u8>) -> io::Result<()> {
        let change = |pen: &mut Option<Rgb>, wanted @ Rgb([r, g, b])| {
            (pen.replace(wanted) != Some(wanted)).then_some(Color::Rgb { r, g, b })
        };
        let foreground =
            (cell.glyph != ' ').then(|| change(&mut self.colour, cell.colour)).flatten();
        let background = change(&mut self.background, cell.background);
        bytes.queue(SetColors(Colors { foreground, background }))?;
        bytes.write_all(cell.glyph.encode_utf8(&mut [0; 4]).as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Seed, Size};

    #[test]
    fn the_terminal_ends_up_holding_the_canvas_and_an_unchanged_frame_costs_nothing() {
        crossterm::style::force_color_output(true);
        let mut stream = Seed::from(1).stream("test");
        let mut canvas = Canvas::new(Size::new(12, 5));
        canvas.fill(canvas.bounds(), Rgb::BLACK);
        let (mut presenter, mut terminal) = (Presenter::default(), vt100::Parser::new(5, 12, 0));
        let colours = [Rgb::hex(0x102030), Rgb::hex(0xffeedd), Rgb::BLACK];
        for _ in 0..50 {
            for _ in 0..9 {
                let pos = Pos::new(stream.between(0, 11), stream.between(0, 4));
                let [colour, background] = [(); 2].map(|()| *stream.pick(&colours).unwrap());
                canvas.put(
                    pos,
                    Cell { glyph: *stream.pick(&[' ', '@', '╬']).unwrap(), colour, background },
                );
            }
            let mut bytes = Vec::new();
            presenter.present(&canvas, &mut bytes).unwrap();
            terminal.process(&bytes);
            for pos in canvas.bounds().cells() {
                let (wanted, got) =
                    (canvas.cell(pos), terminal.screen().cell(pos.y as u16, pos.x as u16).unwrap());
                let colour = |Rgb([r, g, b])| vt100::Color::Rgb(r, g, b);
                assert_eq!(
                    (got.contents(), got.bgcolor()),
                    (&*wanted.glyph.to_string(), colour(wanted.background))
                );
                assert!(wanted.glyph == ' ' || got.fgcolor() == colour(wanted.colour));
            }
        }
        let mut bytes = Vec::new();
        presenter.present(&canvas, &mut bytes).unwrap();
        assert_eq!(bytes, b"");
    }
}
