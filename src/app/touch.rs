//! The application on a touch screen, where the console holds only the level and all else is data.

// Only the browser has a touch screen, but the tests run everywhere.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use super::{App, Stage};
use crate::base::Pos;
use crate::ui::touch::{self, Panel};
use crate::ui::{Button, Canvas, Input, Key};

impl App {
    pub fn set_input(&mut self, input: Input) {
        self.host.input = input;
    }

    pub fn panel(&self) -> Panel {
        let mut panel = match &self.stage {
            Stage::Playing(session) => session.panel(&self.host),
            Stage::Watching(watching) => watching.panel(),
            Stage::Front(front) => front.panel(&self.content),
        };
        if let Some(overlay) = &self.overlay {
            panel.cover = Some(overlay.show(&self.host));
            panel.depth += 1;
        }
        panel
    }

    /// The whole level, or else the title's picture. The canvas takes its size.
    pub fn draw_level<'a>(&self, canvas: &'a mut Canvas, frame: Option<u32>) -> &'a Canvas {
        match &self.stage {
            Stage::Playing(session) => session.draw_level(canvas, &self.host, frame),
            Stage::Watching(watching) => watching.draw_level(canvas, &self.host),
            Stage::Front(front) => front.draw_picture(canvas),
        }
        canvas
    }

    /// `near` has the cell under the finger, and then the others within its reach, nearest first.
    pub fn tap(&mut self, near: &[Pos]) {
        let cell = match &self.stage {
            Stage::Playing(session) if session.snaps() => {
                touch::cell_meant(&session.game().view().scenery(), near)
            }
            Stage::Playing(_) => near.first().copied(),
            Stage::Watching(watching) => touch::cell_meant(watching.scenery(), near),
            Stage::Front(_) => None,
        };
        if let Some(cell) = cell {
            self.press(Button::Cell(cell).into());
        }
    }

    /// A phone's own Back closes whatever is on top, and then leaves the run.
    pub fn go_back(&mut self) {
        let is_on_map = self.overlay.is_none() && self.session().is_some_and(|it| !it.is_covered());
        self.press(if is_on_map { Key::Ctrl('c') } else { Key::Esc });
    }
}
