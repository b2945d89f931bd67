//! Pages that are only read, and need no run: the help, the high scores and the logbook.

use super::help::help;
use crate::base::{Rect, Size};
use crate::content::Content;
use crate::game::Outcome;
use crate::record::{Logbook, Score};
use crate::ui::widgets::{Line, Page, PageEvent, Row};
use crate::ui::{Canvas, Key, Settings, theme};

const MOST_SCORES: usize = 50;

pub struct Sheet(Page);

/// Whether a page that lies over everything else is still open after a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayState {
    Open,
    Closed,
}

impl Sheet {
    pub fn help(settings: &Settings) -> Self {
        Self(help(&settings.keys))
    }

    pub fn logbook(content: &Content, logbook: Result<Logbook, String>) -> Self {
        Self(match logbook {
            Ok(logbook) => super::logbook::page(content, &logbook),
            Err(trouble) => {
                Page::titled("Logbook", 80, vec![Row::Text(Line::of(trouble, theme::WARNING))])
            }
        })
    }

    /// `scores` are best first.
    pub fn scores(scores: &[Score], trouble: Option<String>) -> Self {
        let entry = |(rank, score): (usize, &Score)| {
            let colour = if score.outcome == Outcome::Won { theme::GOOD } else { theme::BRIGHT };
            let date = score.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
            [
                Row::Text(
                    Line::of(format!("{rank}."), theme::DIM)
                        .padded(3)
                        .and(format!("{:>6} ", score.points), theme::KEY)
                        .and(score.who(), colour)
                        .and(score.variant(), theme::DIM)
                        .and(score.modded(), theme::WARNING),
                ),
                Row::Aside(format!(
                    "{} Turn {}, seed {}{date}.",
                    score.fate, score.turns, score.seed
                )),
            ]
        };
        let mut rows = Vec::new();
        if let Some(words) = trouble {
            rows.push(Row::Text(Line::of(words, theme::WARNING)));
        }
        let (short, full): (Vec<&Score>, Vec<&Score>) =
            scores.iter().partition(|score| score.short);
        rows.extend((1..).zip(full).take(MOST_SCORES).flat_map(entry));
        if !short.is_empty() {
            rows.push(Row::Heading("Short runs".into()));
            rows.extend((1..).zip(short).take(MOST_SCORES).flat_map(entry));
        }
        if scores.is_empty() {
            rows.push(Row::Text(Line::of("No run has ended yet.", theme::TEXT)));
        }
        Self(Page::titled("High scores", 80, rows))
    }

    pub fn press(&mut self, key: Key, window: Size) -> OverlayState {
        match self.0.press(key, self.0.centred(Rect::of(window))) {
            PageEvent::Closed => OverlayState::Closed,
            _ => OverlayState::Open,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas, self.0.centred(canvas.bounds()));
    }

    pub fn speak(&self) -> Vec<String> {
        self.0.speak()
    }
}
