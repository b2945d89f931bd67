//! Shows the console by writing only the cells that differ from the last frame.

use std::io::{self, Write};

use crossterm::QueueableCommand;
use crossterm::cursor::{MoveRight, MoveTo};

use crate::base::{Grid, Pos, Rgb};
use crate::ui::{Canvas, Cell, Display, Emphasis, Ink, Paint};

/// What the terminal is known to hold. A new one knows nothing, and so draws everything.
#[derive(Default)]
pub struct Presenter {
    shown: Grid<Option<Paint>>,
    colour: Option<Ink>,
    background: Option<Ink>,
    emphasis: Option<Emphasis>,
}

impl Presenter {
    /// The frame goes out in one write, so that it is never seen half drawn.
    pub fn present(
        &mut self,
        canvas: &Canvas,
        display: Display,
        terminal: &mut impl Write,
    ) -> io::Result<()> {
        let bounds = canvas.bounds();
        if self.shown.size() != bounds.size() {
            self.shown = Grid::filled(bounds.size(), None);
        }
        let mut bytes = Vec::new();
        let mut cursor: Option<Pos> = None;
        for pos in bounds.cells() {
            let mut paint = display.paint(canvas.cell(pos));
            if paint.glyph == ' ' {
                paint.colour = Ink::Default;
            }
            if self.shown[pos].replace(paint) == Some(paint) || paint.glyph == Cell::CONTINUATION {
                continue;
            }
            match cursor {
                Some(at) if at == pos => &mut bytes,
                Some(at) if at.y == pos.y => bytes.queue(MoveRight((pos.x - at.x) as u16))?,
                _ => bytes.queue(MoveTo(pos.x as u16, pos.y as u16))?,
            };
            self.take_up(paint, &mut bytes)?;
            let cluster = canvas.cluster(paint.glyph);
            bytes.write_all(cluster.unwrap_or(paint.glyph.encode_utf8(&mut [0; 4])).as_bytes())?;
            // Terminals disagree about how wide these are.
            let is_doubtful =
                cluster.is_some() || canvas.cell(pos.offset(1, 0)).glyph == Cell::CONTINUATION;
            cursor = (!is_doubtful).then(|| pos.offset(1, 0));
        }
        terminal.write_all(&bytes)?;
        terminal.flush()
    }

    /// crossterm writes the basic colours in the 256-colour form, which a terminal with only 16 does not read.
    fn take_up(&mut self, paint: Paint, bytes: &mut Vec<u8>) -> io::Result<()> {
        let mut codes = Vec::new();
        if self.emphasis.replace(paint.emphasis) != Some(paint.emphasis) {
            (self.colour, self.background) = (Some(Ink::Default), Some(Ink::Default));
            codes.push(
                match paint.emphasis {
                    Emphasis::Plain => "0",
                    Emphasis::Bold => "0;1",
                    Emphasis::Dim => "0;2",
                    Emphasis::Reversed => "0;7",
                }
                .into(),
            );
        }
        let change = |pen: &mut Option<Ink>, ink, base: u8| {
            (pen.replace(ink) != Some(ink)).then(|| match ink {
                Ink::Default => (base + 9).to_string(),
                Ink::Numbered(number @ ..8) => (base + number).to_string(),
                Ink::Numbered(number @ 8..16) => (base + 52 + number).to_string(),
                Ink::Numbered(number) => format!("{};5;{number}", base + 8),
                Ink::Exact(Rgb([red, green, blue])) => {
                    format!("{};2;{red};{green};{blue}", base + 8)
                }
            })
        };
        codes.extend(
            (paint.glyph != ' ').then(|| change(&mut self.colour, paint.colour, 30)).flatten(),
        );
        codes.extend(change(&mut self.background, paint.background, 40));
        if codes.is_empty() { Ok(()) } else { write!(bytes, "\x1b[{}m", codes.join(";")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Seed, Size};

    #[test]
    fn the_terminal_ends_up_holding_the_canvas_and_an_unchanged_frame_costs_nothing() {
        let display = Display::new(&Default::default(), crate::ui::Colours::Full);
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
            presenter.present(&canvas, display, &mut bytes).unwrap();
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
        presenter.present(&canvas, display, &mut bytes).unwrap();
        assert_eq!(bytes, b"");
    }
}
