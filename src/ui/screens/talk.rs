//! What an envoy has to say, and the choice that it offers.

use super::dialog::Dialog;
use crate::base::{Direction, text};
use crate::game::{Command, Plea};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Reaction, theme};

/// The promise takes a capital, so that no held key can give it.
pub fn talk(plea: Plea, way: Direction) -> Dialog {
    let mut rows =
        vec![Row::Text(Line::of(format!("\"{}\"", plea.claim.plea), theme::STORY)), Row::Blank];
    rows.extend(plea.terms.into_iter().map(Row::Fact));
    rows.extend([
        Row::Blank,
        Row::Choice('N', Line::of("not now", theme::TEXT)),
        Row::Choice('S', Line::of("step past", theme::TEXT)),
        Row::Choice('P', Line::of(format!("promise to {}", plea.claim.asks), theme::TEXT)),
    ]);
    let page = Page::titled(&text::capitalized(plea.speaker), 58, rows).with_fixed_selection();
    Dialog::asking(page, move |key, _| match key {
        'P' => Reaction::Do(Command::Promise(way)),
        'S' => Reaction::Do(Command::Move(way)),
        _ => Reaction::Back,
    })
}
