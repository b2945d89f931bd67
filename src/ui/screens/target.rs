//! Aiming an item, with its path and its area shown before it is used.

use super::cursor::Cursor;
use super::item_actions;
use crate::base::{Pos, text};
use crate::content::Shape;
use crate::game::{Attitude, Command, View};
use crate::ui::keymap::{self, Verb};
use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Context, Key, Reaction, Screen, theme};

pub struct Target {
    cursor: Cursor,
    shape: Shape,
    /// Its key confirms, as Enter does.
    verb: Verb,
    command: Box<dyn Fn(Pos) -> Command>,
}

impl Target {
    pub fn new(
        view: &View,
        verb: Verb,
        shape: Shape,
        command: impl Fn(Pos) -> Command + 'static,
    ) -> Self {
        let mut targets = view.creatures();
        targets.retain(|creature| creature.is_seen && creature.attitude != Attitude::Ignore);
        targets.sort_by_key(|creature| !creature.is_foe());
        let stops = targets.iter().map(|creature| creature.at).collect();
        Self { cursor: Cursor::new(view, stops), shape, verb, command: Box::new(command) }
    }

    fn summary(&self, view: &View, hits: &[Pos]) -> Line {
        if self.cursor.at == view.position() {
            return Line::of("Move the cursor to aim.", theme::BRIGHT);
        }
        let creatures = view.creatures();
        let struck = creatures.iter().filter(|creature| hits.contains(&creature.at));
        let friend = struck.clone().find(|creature| creature.attitude == Attitude::Ignore);
        let names: Vec<String> = struck.map(|creature| creature.def.name.clone()).collect();
        let hits_you = matches!(self.shape, Shape::Burst { .. } | Shape::Ray(_))
            && hits.contains(&view.position());
        match &names[..] {
            _ if hits_you => Line::of("This will hit you too!", theme::BAD),
            _ if let Some(friend) = friend => Line::of(
                format!("This will hit the {}, who is no foe!", friend.def.name),
                theme::BAD,
            ),
            [] if matches!(self.shape, Shape::Spot(_) | Shape::Tunnel(_)) => {
                Line::of("Aim where?", theme::BRIGHT)
            }
            [] if self.shape.range() < Some(self.cursor.at.steps_to(view.position())) => {
                Line::of("That is out of range.", theme::WARNING)
            }
            [] => Line::of("Hits nobody in view.", theme::WARNING),
            [only] => Line::of(format!("Hits the {only}."), theme::BRIGHT),
            _ => Line::of(
                format!("Hits {}.", text::counted(names.len() as u32, "creature")),
                theme::BRIGHT,
            ),
        }
    }
}

impl Screen for Target {
    fn press(&mut self, key: Key, Context { view, .. }: &Context) -> Reaction {
        let confirms = key == Key::Enter || keymap::verb(key) == Some(self.verb);
        if key == Key::Esc {
            return Reaction::Notice(String::new());
        } else if confirms && self.cursor.at != view.position() {
            return Reaction::Do((self.command)(self.cursor.at));
        }
        self.cursor.press(key, view);
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera) {
        let (view, layout) = (context.view, context.layout());
        let trace = view.trace(self.shape, self.cursor.at);
        for (cells, percent) in [(&trace.path, 22), (&trace.hits, 30)] {
            for &pos in cells {
                Pane { canvas, camera, area: layout.map }.tint(pos, theme::KEY, percent);
            }
        }
        self.cursor.draw(canvas, camera, layout.map);
        let hints = [
            ("Enter", item_actions::word(self.verb, None)),
            ("Arrows", "aim"),
            ("Tab", "next"),
            ("Esc", "cancel"),
        ];
        let prompt =
            self.summary(view, &trace.hits).and("  ", theme::DIM).then(&Line::of_hints(hints));
        prompt.draw_as_prompt(canvas, layout.prompt);
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.cursor.at)
    }
}
