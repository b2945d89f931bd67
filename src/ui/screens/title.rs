//! The title screen.

use crate::base::{Grid, Pos, Rect, Size};
use crate::content::{RexCell, title_picture};
use crate::game::View;
use crate::ui::widgets::{Line, Page, PageEvent, Place, Row, Shown};
use crate::ui::{Canvas, Cell, Display, Key, theme};

pub enum TitleChoice {
    New,
    Daily,
    Short,
    ShortDaily,
    Logbook,
    Scores,
    Options,
    Help,

    /// Continues the run at this index in the list of runs.
    Continue(usize),
    AllRuns,
    Quit,
}

pub struct Title {
    picture: Grid<Option<RexCell>>,
    tagline: String,
    menu: Page,

    notice: String,
}

pub fn describe_run(view: &View) -> String {
    let practice = match view.setup() {
        setup if setup.is_practice => " (practice)",
        setup if setup.is_short => " (short)",
        _ => "",
    };
    format!("{}, depth {}, turn {}{practice}", view.setup().name, view.depth(), view.turn())
}

impl Title {
    /// The keys of the runs that can be continued, newest first.
    pub const RUN_KEYS: [char; 3] = ['c', 'd', 'e'];

    /// `run_count` includes those that are not in `runs`.
    pub fn new(
        tagline: &str,
        runs: &[String],
        run_count: usize,
        has_daily: bool,
        can_quit: bool,
        notice: String,
    ) -> Self {
        let choice = |key, words: &str| Row::Choice(key, Line::of(words, theme::BRIGHT));
        let resume = |(key, run)| {
            Row::Choice(key, Line::of("Continue ", theme::BRIGHT).and(run, theme::DIM))
        };
        let mut rows: Vec<Row> = Self::RUN_KEYS.into_iter().zip(runs).map(resume).collect();
        if run_count > Self::RUN_KEYS.len() {
            rows.push(choice('a', &format!("All {run_count} runs")));
        }
        rows.push(choice('n', "New game"));
        if has_daily {
            rows.push(choice('t', "Today's seed"));
        }
        rows.push(choice('r', "Short run"));
        if has_daily {
            rows.push(choice('u', "Today's short run"));
        }
        rows.extend([
            choice('l', "Logbook"),
            choice('s', "High scores"),
            choice('o', "Options"),
            choice('?', "Help"),
        ]);
        if can_quit {
            rows.push(choice('q', "Quit"));
        }
        let width = if runs.is_empty() { 30 } else { 58 };
        let menu = Page::titled("Shipfall", width, rows)
            .with_hints(&[("Arrows", "choose"), ("Enter", "go")]);
        Self { picture: title_picture().flattened(), tagline: tagline.into(), menu, notice }
    }

    pub fn press(&mut self, key: Key, window: Size) -> Option<TitleChoice> {
        let PageEvent::Chose(key) = self.menu.press(key, self.places(window).1) else {
            return None;
        };
        match key {
            'n' => Some(TitleChoice::New),
            't' => Some(TitleChoice::Daily),
            'r' => Some(TitleChoice::Short),
            'u' => Some(TitleChoice::ShortDaily),
            'l' => Some(TitleChoice::Logbook),
            'a' => Some(TitleChoice::AllRuns),
            's' => Some(TitleChoice::Scores),
            'o' => Some(TitleChoice::Options),
            '?' => Some(TitleChoice::Help),
            'q' => Some(TitleChoice::Quit),
            _ => Self::RUN_KEYS.iter().position(|&own| own == key).map(TitleChoice::Continue),
        }
    }

    fn notice_lines(&self, window: Size) -> Vec<Line> {
        const MOST: usize = 4;
        Line::of(&self.notice, theme::WARNING)
            .wrapped(window.width - 2)
            .into_iter()
            .take(MOST)
            .collect()
    }

    /// Returns where the picture and the menu go. A short window cuts off the bottom of the picture, which is only sea.
    fn places(&self, window: Size) -> (Rect, Rect) {
        let menu = self.menu.size(window);
        let below = 1 + menu.height + self.notice_lines(window).len() as i32;
        let picture = Size {
            height: self.picture.size().height.min(window.height - below).max(0),
            ..self.picture.size()
        };
        let block = Rect::of(window).centred(Size::new(picture.width, picture.height + below));
        (
            Rect { height: picture.height, ..block },
            Rect { top: block.top + picture.height + 1, ..Rect::of(window).centred(menu) },
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, display: Display) {
        let window = canvas.bounds();
        let (picture, menu) = self.places(window.size());
        canvas.fill(window, theme::VOID);
        // The picture is made of shades and half-blocks, so it needs both many colours and Unicode.
        if display.is_flat() || display.is_ascii {
            canvas.write_centred(window, menu.top - 3, &Line::of("S H I P F A L L", theme::KEY));
        } else {
            self.draw_picture(canvas, picture);
        }
        canvas.write_centred(window, menu.top - 1, &Line::of(&self.tagline, theme::STORY));
        self.menu.draw(canvas, menu);
        for (y, line) in (menu.bottom() + 1..).zip(&self.notice_lines(window.size())) {
            canvas.write_centred(window, y, line);
        }
    }

    /// The picture and nothing else, on a canvas of its size.
    pub fn draw_alone(&self, canvas: &mut Canvas) {
        *canvas = Canvas::new(self.picture.size());
        canvas.fill(canvas.bounds(), theme::VOID);
        self.draw_picture(canvas, canvas.bounds());
    }

    pub fn show(&self) -> Shown {
        let mut shown = Shown { title: Line::of(&self.tagline, theme::STORY), ..self.menu.show() };
        if !self.notice.is_empty() {
            shown.rows.insert(0, (Row::Text(Line::of(&self.notice, theme::WARNING)), None));
        }
        shown.placed(Place::Title)
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        for pos in Rect::of(area.size()).cells() {
            if let Some(RexCell { glyph, colour, background }) = self.picture[pos] {
                canvas.put(
                    Pos::new(area.left + pos.x, area.top + pos.y),
                    Cell { glyph, colour, background },
                );
            }
        }
    }

    pub fn speak(&self) -> Vec<String> {
        [vec![self.tagline.clone(), self.notice.clone()], self.menu.speak()].concat()
    }
}
