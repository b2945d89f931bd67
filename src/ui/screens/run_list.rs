//! Every run in progress, to choose one from.

use crate::base::{Rect, Size, text};
use crate::ui::widgets::{Line, Page, PageEvent, Row, Shown};
use crate::ui::{Canvas, Key, theme};

pub enum RunListChoice {
    Continue(usize),
    Back,
}

pub struct RunList(Page);

impl RunList {
    /// Each run is described, or comes with the reason why it cannot be loaded.
    pub fn new(runs: impl Iterator<Item = Result<String, String>>) -> Self {
        let row = |run: Result<String, String>| {
            let line = match run {
                Ok(description) => Line::of(description, theme::BRIGHT),
                Err(cause) => Line::of(text::capitalized(&cause), theme::WARNING),
            };
            Row::Entry(line, Line::default())
        };
        Self(
            Page::titled("Runs in progress", 70, runs.map(row).collect())
                .with_hints(&[("Enter", "continue"), ("Esc", "back")]),
        )
    }

    pub fn press(&mut self, key: Key, window: Size) -> Option<RunListChoice> {
        match self.0.press(key, self.0.centred(Rect::of(window))) {
            PageEvent::Picked(index) => Some(RunListChoice::Continue(index)),
            PageEvent::Closed => Some(RunListChoice::Back),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas, self.0.centred(canvas.bounds()));
    }

    pub fn show(&self) -> Shown {
        self.0.show()
    }

    pub fn speak(&self) -> Vec<String> {
        self.0.speak()
    }
}
