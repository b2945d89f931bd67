//! The keys, and the little that a new player must know.

use crate::ui::keymap::{BINDINGS, Binding};
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Key, theme};

const ADVICE: [&str; 4] = [
    "Take the Lodestar from depth 12, and ride the lift out with it.",
    "You see what is lit. Creatures see you from further off when you are.",
    "The unaware are always hit, and harder: shut the lamp and creep up.",
    "Exploring gives experience. Killing does not.",
];

pub fn help() -> Page {
    let moving = Line::of("Arrows", theme::KEY)
        .and(", the ", theme::TEXT)
        .and("keypad", theme::KEY)
        .and(" or ", theme::TEXT)
        .and("hjkl yubn", theme::KEY)
        .and(" move, attack and open doors.", theme::TEXT);
    let mut left: Vec<Line> = BINDINGS.iter().map(explain).collect();
    let right = left.split_off(left.len().div_ceil(2));
    let mut rows = vec![Row::Text(moving), Row::Blank, Row::Columns(left, right), Row::Blank];
    rows.extend(ADVICE.map(|advice| Row::Text(Line::of(advice, theme::STORY))));
    Page::titled("Help", 80, rows)
}

fn explain(binding: &Binding) -> Line {
    let keys: Vec<String> = binding.keys.iter().take(2).map(Key::to_string).collect();
    Line::of(keys.join(" "), theme::KEY).padded(14).and(binding.meaning, theme::TEXT)
}
