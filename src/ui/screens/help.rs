//! The keys as they are now bound, and the little that a new player must know.

use crate::base::Direction::{self, *};
use crate::ui::keys::{Keymap, Verb};
use crate::ui::theme;
use crate::ui::widgets::{Line, Page, Row};

const ADVICE: [&str; 5] = [
    "Take the Lodestar from depth 12, and ride the lift out with it.",
    "You see what is lit. Creatures see you from further off when you are.",
    "The lit mostly miss the unlit. From the dark, the unaware are hit hardest.",
    "Exploring gives experience. Killing does not, except for a guardian.",
    "A lower armour class (AC) is better. Stars mark fine items, and [o] a socket.",
];

const COMPASS: [Direction; 8] =
    [West, South, North, East, NorthWest, NorthEast, SouthWest, SouthEast];

pub fn help(keys: &Keymap) -> Page {
    let compass =
        |verb: fn(Direction) -> Verb| COMPASS.map(|way| keys.listed(verb(way), 1)).join(" ");
    let explain = |keys: String, meaning: &str| {
        Line::of(keys, theme::KEY)
            .symbol(" ", ": ", theme::TEXT)
            .padded(14)
            .and(meaning, theme::TEXT)
    };
    let has_arrows =
        COMPASS.iter().all(|&way| keys.keys(Verb::Move(way)).any(|key| key.arrow() == Some(way)));
    let [arrows, shifted] =
        if has_arrows { [", arrows or keypad", ", or Shift and an arrow"] } else { [""; 2] };
    let mut left: Vec<Line> = Verb::all()
        .filter(|verb| !verb.is_movement())
        .map(|verb| explain(keys.listed(verb, 2), verb.meaning()))
        .collect();
    let right = left.split_off(left.len().div_ceil(2));
    let mut rows: Vec<Row> = ADVICE.map(|advice| Row::Text(Line::of(advice, theme::STORY))).into();
    rows.extend([
        Row::Blank,
        Row::Text(explain(compass(Verb::Move) + arrows + " ", "move, attack and open doors")),
        Row::Text(explain(compass(Verb::Run) + shifted + " ", "run")),
        Row::Text(explain(
            keys.name_for(Verb::Commands),
            "find any command below by name, and run it",
        )),
        Row::Blank,
        Row::Columns(left, right),
    ]);
    Page::titled("Help", 80, rows)
}
