//! Asks for a direction.

use crate::base::Direction;
use crate::game::Command;
use crate::ui::map::Camera;
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Context, Key, Reaction, Screen, keymap, theme};

pub struct WhichWay {
    question: &'static str,
    command: fn(Direction) -> Command,
}

impl WhichWay {
    pub fn new(question: &'static str, command: fn(Direction) -> Command) -> Self {
        Self { question, command }
    }
}

impl Screen for WhichWay {
    fn press(&mut self, key: Key, _: &Context) -> Reaction {
        keymap::direction(key).map_or(Reaction::Back, |way| Reaction::Do((self.command)(way)))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        let hints = Line::of_hints([("Arrows", "point"), ("Esc", "cancel")]);
        let prompt = Line::of(format!("{}  ", self.question), theme::BRIGHT).then(&hints);
        prompt.draw_as_prompt(canvas, context.layout().prompt);
    }
}
