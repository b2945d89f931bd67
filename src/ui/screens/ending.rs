//! Death and victory.

use super::dialog;
use crate::base::text;
use crate::game::{Fact, Outcome, View};
use crate::record::{self, Score};
use crate::ui::map::Camera;
use crate::ui::widgets::{Line, Page, PageEvent, Place, Row, Shown};
use crate::ui::{Canvas, Context, Key, Reaction, Screen, theme};

const LAST_TURNS: usize = 4;

/// Movement keys only scroll it, so a held key cannot skip it.
pub struct Ending(Page);

/// `filing` says what became of the score and the morgue file.
pub fn ending(view: &View, score: &Score, filing: Vec<Fact>) -> Ending {
    let (title, colour) = match view.outcome() {
        Outcome::Won => ("You have won", theme::GOOD),
        _ => ("You have died", theme::BAD),
    };
    let fact = |label: &str, value: String| Row::Fact(Fact::new(label, value));
    let mut rows = vec![
        Row::Text(Line::of(score.who(), theme::BRIGHT)),
        Row::Text(Line::of(view.epitaph(), colour)),
    ];
    let epilogue = view.epilogue();
    if !epilogue.is_empty() {
        rows.extend([Row::Blank, Row::Text(Line::of(epilogue.join(" "), theme::STORY))]);
    }
    rows.extend([
        Row::Blank,
        fact(
            "Run",
            format!(
                "{}, deepest {}, {} met, {}",
                text::counted(score.turns, "turn"),
                score.depth,
                text::counted(view.kinds_met() as u32, "kind"),
                text::counted(view.kills(), "kill")
            ),
        ),
        fact("Seed", score.seed.to_string()),
    ]);
    rows.extend(view.feats().iter().map(|feat| fact("Feat", feat.name.clone())));
    rows.extend(filing.into_iter().map(Row::Fact));
    rows.extend([Row::Blank, Row::Heading("The last turns".into())]);
    rows.extend(
        record::last_turns(view, LAST_TURNS)
            .into_iter()
            .map(|line| Row::Text(Line::of(line, theme::TEXT))),
    );
    rows.extend([Row::Blank, Row::Heading("To share".into())]);
    rows.extend(
        record::to_share(view, score)
            .into_iter()
            .map(|line| Row::Text(Line::of(line, theme::TEXT))),
    );
    if !view.timeline().is_empty() {
        rows.extend([Row::Blank, Row::Heading("Timeline".into())]);
    }
    rows.extend(view.timeline().iter().map(|then| {
        fact(&format!("Turn {}", then.turn), format!("{}, depth {}", then.text, then.depth))
    }));
    Ending(Page::new(Line::of(title, colour), 56, rows).with_hints(&[("Enter", "title screen")]))
}

impl Screen for Ending {
    fn press(&mut self, key: Key, context: &Context, _: Camera) -> Reaction {
        match self.0.press(key, dialog::frame(&self.0, context.medium)) {
            // One click too many on the foe must not skip it either.
            PageEvent::Closed if !matches!(key, Key::Mouse(..)) => Reaction::ToTitle,
            _ => Reaction::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        self.0.draw(canvas, dialog::frame(&self.0, context.medium));
    }

    fn show(&self, _: &Context) -> Shown {
        self.0.show().placed(Place::Full)
    }

    fn speak(&self, _: &Context) -> Vec<String> {
        self.0.speak()
    }
}
