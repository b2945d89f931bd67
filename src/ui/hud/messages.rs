//! The log. The messages of one command share a line, and the newest are brightest.

use crate::base::Rect;
use crate::game::{Message, View};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, theme};

pub fn draw(canvas: &mut Canvas, view: &View, area: Rect) {
    canvas.fill(area, theme::PANEL);
    let width = area.width - 2;
    let lines = paragraphs(view, 55)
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

/// One for each command, newest first. Old ones keep `fade_to` percent of their brightness.
pub fn paragraphs(view: &View, fade_to: i32) -> impl Iterator<Item = Line> {
    let mut messages = view.messages().rev().peekable();
    std::iter::from_fn(move || {
        let command = messages.peek()?.command;
        let together: Vec<&Message> =
            std::iter::from_fn(|| messages.next_if(|message| message.command == command)).collect();
        Some(together.into_iter().rev().fold(Line::default(), |line, message| {
            let strength = if view.is_fresh(message) { 100 } else { fade_to };
            let colour = theme::PANEL.mixed(theme::of_tone(message.tone), strength);
            line.and(format!("{message} "), colour)
        }))
    })
}
