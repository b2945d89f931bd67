//! A page as a screen, with what to do about each of its choices.

use crate::base::Rect;
use crate::game::View;
use crate::ui::map::Camera;
use crate::ui::widgets::{Page, PageEvent};
use crate::ui::{Canvas, Context, Key, Reaction, Screen};

type Answer = dyn Fn(char, &View) -> Reaction;

pub struct Dialog {
    page: Page,
    answer: Box<Answer>,
}

impl Dialog {
    pub(in crate::ui) fn asking(
        page: Page,
        answer: impl Fn(char, &View) -> Reaction + 'static,
    ) -> Self {
        Self { page, answer: Box::new(answer) }
    }

    pub(in crate::ui) fn showing(page: Page) -> Self {
        Self::asking(page, |_, _| Reaction::Back)
    }
}

impl Screen for Dialog {
    fn press(&mut self, key: Key, context: &Context) -> Reaction {
        match self.page.press(key, context.window) {
            PageEvent::None => Reaction::Stay,
            PageEvent::Closed => Reaction::Back,
            PageEvent::Chose(choice) => (self.answer)(choice, context.view),
        }
    }

    /// Over the map if it fits there, so that the sidebar and the log stay readable.
    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        let (map, window) = (context.layout().map, canvas.bounds());
        let size = self.page.size(window.size());
        let space = match (size.width <= map.width, size.height <= map.height) {
            (true, true) => map,
            (true, false) => Rect { height: window.height, ..map },
            (false, _) => window,
        };
        self.page.draw_centred(canvas, space);
    }
}
