//! The log. The messages of one command share a line, and the newest are brightest.

use crate::base::Rect;
use crate::game::{Message, View};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Verb, theme};

/// How much of its brightness an old message keeps, in percent. Any less, and a red one is hard to read.
pub const FADED: i32 = 80;

pub struct Messages<'a> {
    /// Oldest first.
    pub all: Vec<&'a Message>,
    /// The number of the latest command.
    pub command: u32,
}

impl<'a> Messages<'a> {
    pub fn of(view: &'a View) -> Self {
        Self { all: view.messages().collect(), command: view.command() }
    }
}

pub fn draw(canvas: &mut Canvas, log: &Messages, area: Rect) {
    canvas.fill(area, theme::PANEL);
    canvas.link(area, Verb::History);
    let width = area.width - 2;
    let lines = paragraphs(log)
        .flat_map(|paragraph| paragraph.wrapped(width).into_iter().enumerate().rev());
    let mut newest_first: Vec<(usize, Line)> = lines.take(area.height as usize).collect();
    if newest_first.last().is_some_and(|&(place, _)| place > 0) {
        canvas.write(area.corner(), 1, &Line::of("…", theme::DIM));
    }
    newest_first.reverse();
    for (row, (_, line)) in (0..).zip(&newest_first) {
        canvas.write(area.corner().offset(1, row), width, line);
    }
}

/// One for each command, newest first.
pub fn paragraphs(log: &Messages) -> impl Iterator<Item = Line> {
    let mut messages = log.all.iter().copied().rev().peekable();
    std::iter::from_fn(move || {
        let command = messages.peek()?.command;
        let together: Vec<&Message> =
            std::iter::from_fn(|| messages.next_if(|message| message.command == command)).collect();
        Some(together.into_iter().rev().fold(Line::default(), |line, message| {
            let strength = if command == log.command { 100 } else { FADED };
            let colour = theme::PANEL.mixed(theme::of_tone(message.tone), strength);
            line.and(format!("{message} "), colour)
        }))
    })
}
