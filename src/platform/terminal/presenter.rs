//! Shows the console by writing only the cells that differ from the last frame.

use std::io::{self, Write};

use super::pen::{self, Pen};
use crate::base::{Grid, Pos};
use crate::ui::{Canvas, Cell, Display, Earlier, Paint};

/// What the terminal is known to hold. A new one knows nothing, and so draws everything.
#[derive(Default)]
pub struct Presenter {
    asked: Earlier,
    shown: Grid<Option<Paint>>,
    display: Option<Display>,
    pen: Pen,
}

impl Presenter {
    /// The frame goes out in one write, so that it is never seen half drawn.
    pub fn present(
        &mut self,
        canvas: &Canvas,
        display: Display,
        terminal: &mut impl Write,
    ) -> io::Result<()> {
        let mut stale = self.stale_cells(canvas, display);
        let mut bytes = Vec::with_capacity(8 << 10);
        self.pen.at = None;
        // A move of the cursor is shorter than a change of colour, so each background is finished before the next.
        while let Some(&(pos, first)) = stale.first() {
            self.pen.go_to(pos, &mut bytes);
            let background = self.pen.take_up(first, &mut bytes).background;
            for (pos, paint) in
                stale.extract_if(.., |&mut (_, paint)| pen::background_serves(background, paint))
            {
                self.write(canvas, pos, paint, &mut bytes);
            }
        }
        terminal.write_all(&bytes)?;
        terminal.flush()
    }

    fn stale_cells(&mut self, canvas: &Canvas, display: Display) -> Vec<(Pos, Paint)> {
        let bounds = canvas.bounds();
        if self.display.replace(display) != Some(display) || self.shown.size() != bounds.size() {
            self.asked = Earlier::default();
            self.shown = Grid::filled(bounds.size(), None);
        }
        let mut stale = Vec::with_capacity(256);
        canvas.each_change(&mut self.asked, |pos, cell| {
            let paint = display.paint(cell);
            let shown = &mut self.shown[pos];
            if !shown.is_some_and(|held| pen::passes_for(held, paint)) {
                *shown = Some(paint);
                if paint.glyph != Cell::CONTINUATION {
                    stale.push((pos, paint));
                }
            }
        });
        stale
    }

    fn write(&mut self, canvas: &Canvas, pos: Pos, paint: Paint, bytes: &mut Vec<u8>) {
        self.pen.go_to(pos, bytes);
        self.shown[pos] = Some(self.pen.take_up(paint, bytes));
        let cluster = canvas.cluster(paint.glyph);
        let next = pos.offset(1, 0);
        bytes.extend(cluster.unwrap_or(paint.glyph.encode_utf8(&mut [0; 4])).as_bytes());
        // Terminals disagree about the width of clusters and wide glyphs, so the cursor is lost after one.
        let is_doubtful = cluster.is_some() || canvas.cell(next).glyph == Cell::CONTINUATION;
        self.pen.at = if is_doubtful { None } else { Some(next) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rgb, Seed, Size};

    #[test]
    fn the_terminal_ends_up_holding_the_canvas_and_an_unchanged_frame_costs_nothing() {
        let display = Display::FULL;
        let mut stream = Seed::from(1).stream("test");
        let mut canvas = Canvas::new(Size::new(12, 5));
        canvas.fill(canvas.bounds(), Rgb::BLACK);
        let mut presenter = Presenter::default();
        let mut terminal = vt100::Parser::new(5, 12, 0);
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

    #[test]
    fn light_that_changes_slowly_is_never_shown_more_than_a_little_wrong() {
        let display = Display::FULL;
        let mut canvas = Canvas::new(Size::new(30, 1));
        let mut presenter = Presenter::default();
        let mut terminal = vt100::Parser::new(1, 30, 0);
        for step in 0..200 {
            let level = |pos: Pos| (step + pos.x) as u8;
            for pos in canvas.bounds().cells() {
                let grey = Rgb([level(pos); 3]);
                canvas.put(pos, Cell { glyph: '#', colour: grey, background: grey });
            }
            let mut bytes = Vec::new();
            presenter.present(&canvas, display, &mut bytes).unwrap();
            terminal.process(&bytes);
            for pos in canvas.bounds().cells() {
                let got = terminal.screen().cell(0, pos.x as u16).unwrap();
                let error = |colour| match colour {
                    vt100::Color::Rgb(red, ..) => red.abs_diff(level(pos)),
                    _ => u8::MAX,
                };
                assert!(
                    error(got.bgcolor()) <= 4.min(level(pos) / 10) && error(got.fgcolor()) <= 12
                );
            }
        }
    }
}
