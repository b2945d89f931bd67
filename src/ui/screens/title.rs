//! The title screen.

use super::help;
use crate::base::{Grid, Pos, Rect, Size};
use crate::content::{RexCell, title_picture};
use crate::game::View;
use crate::ui::widgets::{Line, Page, PageEvent, Row};
use crate::ui::{Canvas, Cell, Key, theme};

const TAGLINE: &str = "Go under the island. Take the Lodestar. Fly out.";

pub enum TitleChoice {
    New,
    /// By its place in the list of runs.
    Continue(usize),
    Quit,
}

pub struct Title {
    picture: Grid<Option<RexCell>>,
    menu: Page,
    help: Option<Page>,
    notice: String,
}

pub fn describe_run(view: &View) -> String {
    let practice = if view.setup().is_practice { " (practice)" } else { "" };
    format!("{}, depth {}, turn {}{practice}", view.setup().name, view.depth(), view.turn())
}

impl Title {
    /// The keys of the runs that can be continued, newest first.
    pub const RUN_KEYS: [char; 3] = ['c', 'd', 'e'];

    pub fn new(runs: &[String], notice: String) -> Self {
        let choice = |key, words: &str| Row::Choice(key, Line::of(words, theme::BRIGHT));
        let resume = |(key, run)| {
            Row::Choice(key, Line::of("Continue ", theme::BRIGHT).and(run, theme::DIM))
        };
        let mut rows: Vec<Row> = Self::RUN_KEYS.into_iter().zip(runs).map(resume).collect();
        rows.extend([choice('n', "New game"), choice('?', "Help"), choice('q', "Quit")]);
        let width = if runs.is_empty() { 26 } else { 58 };
        let menu =
            Page::titled("Shipfall", width, rows).with_hints(&[("↑↓", "choose"), ("Enter", "go")]);
        Self { picture: title_picture().flattened(), menu, help: None, notice }
    }

    pub fn press(&mut self, key: Key, window: Size) -> Option<TitleChoice> {
        if let Some(page) = &mut self.help {
            if matches!(page.press(key, window), PageEvent::Closed) {
                self.help = None;
            }
            return None;
        }
        match self.menu.press(key, window) {
            PageEvent::Chose('n') => Some(TitleChoice::New),
            PageEvent::Chose('q') => Some(TitleChoice::Quit),
            PageEvent::Chose('?') => {
                self.help = Some(help());
                None
            }
            PageEvent::Chose(key) => {
                Self::RUN_KEYS.iter().position(|&k| k == key).map(TitleChoice::Continue)
            }
            PageEvent::None | PageEvent::Closed => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let window = canvas.bounds();
        canvas.fill(window, theme::VOID);
        let menu = self.menu.size(window.size());
        let notice = Line::of(&self.notice, theme::WARNING).wrapped(window.width - 2);
        let below = 2 + menu.height + notice.len() as i32;
        // In a short window the picture loses its foot, which is only sea.
        let picture = Size {
            height: self.picture.size().height.min(window.height - below),
            ..self.picture.size()
        };
        let block = window.centred(Size::new(picture.width, picture.height + below));
        for pos in Rect::of(picture).cells() {
            if let Some(RexCell { glyph, colour, background }) = self.picture[pos] {
                canvas.put(
                    Pos::new(block.left + pos.x, block.top + pos.y),
                    Cell { glyph, colour, background },
                );
            }
        }
        let y = block.top + picture.height;
        canvas.write_centred(window, y, &Line::of(TAGLINE, theme::STORY));
        self.menu.draw(canvas, Rect { top: y + 2, ..window.centred(menu) });
        (y + 2 + menu.height..)
            .zip(&notice)
            .for_each(|(y, line)| canvas.write_centred(window, y, line));
        if let Some(page) = &self.help {
            page.draw_centred(canvas, window);
        }
    }
}
