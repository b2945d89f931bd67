//! The question before a step into harm.

use super::dialog::Dialog;
use super::pages::confirm;
use crate::base::Direction;
use crate::game::{Command, Hazard};
use crate::ui::map::Camera;
use crate::ui::{Canvas, Context, Key, Reaction, Screen, Verb};

pub struct StepWarning {
    dialog: Dialog,
    way: Direction,
}

impl StepWarning {
    pub fn new(Hazard { name, harm, .. }: &Hazard, way: Direction) -> Self {
        let (title, detail) = (format!("Step into the {name}?"), format!("It means: {harm}."));
        Self {
            dialog: confirm(&title, &detail, "step in", move || Reaction::Do(Command::Move(way))),
            way,
        }
    }
}

impl Screen for StepWarning {
    /// Turning another way is a "no". A key that is held down, or a `y` without its shift, is no answer.
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        match context.settings.keys.verb(key) {
            Some(Verb::Move(way)) if way == self.way || key == Key::Char('y') => Reaction::Stay,
            Some(Verb::Move(_)) => Reaction::Back,
            _ => self.dialog.press(key, context, camera),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera) {
        self.dialog.draw(canvas, context, camera);
    }

    fn speak(&self, context: &Context) -> Vec<String> {
        self.dialog.speak(context)
    }
}
