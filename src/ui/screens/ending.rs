//! Death and victory.

use crate::game::{Fact, Outcome, View};
use crate::ui::map::Camera;
use crate::ui::widgets::{Line, Page, PageEvent, Row};
use crate::ui::{Canvas, Context, Key, Reaction, Screen, theme};

/// Lies over the last map, with the log still showing. Movement keys do not close it, so a held
/// key cannot skip it.
pub struct Ending(Page);

pub fn ending(view: &View) -> Ending {
    let (hero, setup) = (view.hero(), view.setup());
    let (title, colour) = match view.outcome() {
        Outcome::Won => ("You have won", theme::GOOD),
        _ => ("You have died", theme::BAD),
    };
    let who = format!(
        "{}, a level {} {} {}",
        setup.name, hero.level, hero.ancestry.name, hero.class.name
    );
    let fact = |label: &str, value: String| Row::Fact(Fact { label: label.into(), value });
    let practice = if setup.is_practice { " (practice)" } else { "" };
    let rows = vec![
        Row::Blank,
        Row::Text(Line::of(who, theme::BRIGHT)),
        Row::Text(Line::of(view.epitaph(), colour)),
        Row::Blank,
        fact("Turns", view.turn().to_string()),
        fact("Deepest", view.deepest().to_string()),
        fact("Kinds met", view.kinds_met().to_string()),
        fact("Kills", view.kills().to_string()),
        fact("Seed", format!("{}{practice}", setup.seed)),
        Row::Blank,
    ];
    Ending(Page::new(Line::of(title, colour), 52, rows).with_hints(&[("Enter", "title screen")]))
}

impl Screen for Ending {
    fn press(&mut self, key: Key, context: &Context) -> Reaction {
        match self.0.press(key, context.layout().map.size()) {
            PageEvent::Closed => Reaction::ToTitle,
            _ => Reaction::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        self.0.draw_centred(canvas, context.layout().map);
    }
}
