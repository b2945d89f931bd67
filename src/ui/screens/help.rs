//! The keys as they are now bound, and the little that a new player must know.

use crate::base::Direction::{self, *};
use crate::game::Fact;
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Input, Medium, Verb, theme};

const ADVICE: [&str; 5] = [
    "Go down, take the prize from the deepest level, and bring it out.",
    "You see what is lit. Creatures see you from further off when you are.",
    "The lit mostly miss the unlit. From the dark, the unaware are hit hardest.",
    "Exploring gives experience. Killing does not, except for a guardian.",
    "A lower armour class (AC) is better. Stars mark fine items, and [o] a socket.",
];

const COMPASS: [Direction; 8] =
    [West, South, North, East, NorthWest, NorthEast, SouthWest, SouthEast];

const GESTURES: [(&str, &str); 13] = [
    ("Tap", "Steps or attacks beside you, walks to a far cell, and looks at a far foe"),
    ("Hold", "Looks at any cell, and gives the odds. Slide to look further."),
    ("Drag, pinch", "Moves the map, and changes its size"),
    ("Fight", "Strikes, shoots or closes with the nearest foe"),
    (
        "Top row",
        "Your arts, spells and quick slots. Slide it to see more. Tap one, and then a foe.",
    ),
    ("Quick slot", "On an item's page, gives the item a button in that row"),
    (
        "Lamp down",
        "Leaves the lamp lighting the cells beside it, so that you can step into the dark",
    ),
    ("Snuff", "Puts out the light beside you, or kindles it again"),
    ("Drink light", "Fills your mana from a light nearby, and puts that out for good"),
    ("The clock", "Runs down all the time. The less there is, the oftener packs come for you."),
    ("Hold a button", "Explains it, and takes no turn"),
    ("More", "Every command, by name"),
    ("Back", "Closes a page, as does a tap outside it. On the map, saves and leaves."),
];

pub fn help(medium: Medium) -> Page {
    let mut rows: Vec<Row> = ADVICE.map(|advice| Row::Text(Line::of(advice, theme::STORY))).into();
    rows.push(Row::Blank);
    let fact = |(label, value): (&str, &str)| Row::Fact(Fact::new(label, value.into()));
    match medium.input {
        Input::Keys => rows.extend(key_rows(medium)),
        Input::Touch => rows.extend(GESTURES.map(fact)),
    }
    Page::titled("Help", 80, rows)
}

fn key_rows(medium: Medium) -> Vec<Row> {
    let keys = &medium.settings.keys;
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
    vec![
        Row::Text(explain(compass(Verb::Move) + arrows + " ", "move, attack and open doors")),
        Row::Text(explain(compass(Verb::Run) + shifted + " ", "run")),
        Row::Text(explain(
            keys.name_for(Verb::Commands),
            "find any command below by name, and run it",
        )),
        Row::Blank,
        Row::Columns(left, right),
        Row::Blank,
        Row::Text(explain(
            "Mouse".into(),
            "hover to look; click the map, the sidebar or any key's name",
        )),
    ]
}
