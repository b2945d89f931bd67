//! Pages that are only read, and need no run: the help, the high scores and the logbook.

use super::help::help;
use crate::base::{Rect, Size};
use crate::content::Content;
use crate::game::Outcome;
use crate::record::{Logbook, Score};
use crate::ui::widgets::{Line, Page, PageEvent, Row, Shown};
use crate::ui::{Canvas, Key, Medium, theme};

const MOST_SCORES: usize = 50;

pub struct Sheet {
    page: Page,
    /// For each entry, the run whose recording it opens.
    runs: Vec<Option<String>>,
}

pub enum SheetEvent {
    Closed,
    /// With the name of the run.
    Watch(String),
}

impl Sheet {
    fn of(page: Page) -> Self {
        Self { page, runs: Vec::new() }
    }

    pub fn help(medium: Medium) -> Self {
        Self::of(help(medium))
    }

    pub fn logbook(content: &Content, logbook: Result<Logbook, String>) -> Self {
        Self::of(match logbook {
            Ok(logbook) => super::logbook::page(content, &logbook),
            Err(trouble) => {
                Page::titled("Logbook", 80, vec![Row::Text(Line::of(trouble, theme::WARNING))])
            }
        })
    }

    /// `scores` are best first. `can_watch` says whether a run's recording is still kept.
    pub fn scores(
        scores: &[Score],
        trouble: Option<String>,
        can_watch: impl Fn(&str) -> bool,
    ) -> Self {
        let mut rows = Vec::new();
        let mut runs = Vec::new();
        if let Some(words) = trouble {
            rows.push(Row::Text(Line::of(words, theme::WARNING)));
        }
        for is_short in [false, true] {
            let listed = scores.iter().filter(|score| score.short == is_short).take(MOST_SCORES);
            for (rank, score) in (1..).zip(listed) {
                if is_short && rank == 1 {
                    rows.push(Row::Heading("Short runs".into()));
                }
                let run = score.run.clone().filter(|run| can_watch(run));
                rows.extend(entry(rank, score, run.is_some()));
                runs.push(run);
            }
        }
        if scores.is_empty() {
            rows.push(Row::Text(Line::of("No run has ended yet.", theme::TEXT)));
        }
        let mut page = Page::titled("High scores", 80, rows);
        if runs.iter().any(Option::is_some) {
            page = page.with_hints(&[("Enter", "watch"), ("Esc", "back")]);
        }
        Self { page, runs }
    }

    pub fn press(&mut self, key: Key, window: Size) -> Option<SheetEvent> {
        match self.page.press(key, self.page.centred(Rect::of(window))) {
            PageEvent::Closed => Some(SheetEvent::Closed),
            PageEvent::Picked(index) => self.runs.get(index)?.clone().map(SheetEvent::Watch),
            PageEvent::None | PageEvent::Chose(_) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.page.draw(canvas, self.page.centred(canvas.bounds()));
    }

    pub fn show(&self) -> Shown {
        self.page.show()
    }

    pub fn speak(&self) -> Vec<String> {
        self.page.speak()
    }
}

fn entry(rank: usize, score: &Score, can_watch: bool) -> Vec<Row> {
    let colour = if score.outcome == Outcome::Won { theme::GOOD } else { theme::BRIGHT };
    let date = score.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
    let name = Line::of(format!("{rank}."), theme::DIM)
        .padded(3)
        .and(format!("{:>6} ", score.points), theme::KEY)
        .and(score.who(), colour);
    let (variant, modded) = (score.variant(), score.modded());
    vec![
        Row::Entry(name, Line::of(if can_watch { "watch" } else { "" }, theme::KEY)),
        Row::Aside(format!(
            "{} Turn {}, seed {}{date}{variant}{modded}.",
            score.fate, score.turns, score.seed
        )),
    ]
}
