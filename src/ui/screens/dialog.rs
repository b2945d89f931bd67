//! A page as a screen, with what to do about each of its choices.

use crate::base::Rect;
use crate::game::View;
use crate::ui::map::Camera;
use crate::ui::widgets::{Page, PageEvent, Shown};
use crate::ui::{Canvas, Context, Key, Medium, Reaction, Screen};

type Answer = dyn Fn(PageEvent, &View) -> Reaction;

pub struct Dialog {
    page: Page,
    answer: Box<Answer>,
}

impl Dialog {
    pub(in crate::ui) fn asking(
        page: Page,
        answer: impl Fn(char, &View) -> Reaction + 'static,
    ) -> Self {
        Self {
            page,
            answer: Box::new(move |event, view| {
                if let PageEvent::Chose(key) = event { answer(key, view) } else { Reaction::Stay }
            }),
        }
    }

    /// For a page of entries that have no keys.
    pub(in crate::ui) fn picking(
        page: Page,
        answer: impl Fn(usize, &View) -> Reaction + 'static,
    ) -> Self {
        Self {
            page,
            answer: Box::new(move |event, view| {
                if let PageEvent::Picked(index) = event {
                    answer(index, view)
                } else {
                    Reaction::Stay
                }
            }),
        }
    }

    pub(in crate::ui) fn showing(page: Page) -> Self {
        Self::asking(page, |_, _| Reaction::Back)
    }
}

/// Over the map if it fits there, so that the sidebar and the log stay readable.
pub(in crate::ui) fn frame(page: &Page, medium: Medium) -> Rect {
    let map = medium.layout().map;
    let window = Rect::of(medium.window);
    let size = page.size(window.size());
    let space = if size.width > map.width {
        window
    } else if size.height > map.height {
        Rect { height: window.height, ..map }
    } else {
        map
    };
    page.centred(space)
}

impl Screen for Dialog {
    fn press(&mut self, key: Key, context: &Context, _: Camera) -> Reaction {
        match self.page.press(key, frame(&self.page, context.medium)) {
            PageEvent::None => Reaction::Stay,
            PageEvent::Closed => Reaction::Back,
            choice => (self.answer)(choice, context.view),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        self.page.draw(canvas, frame(&self.page, context.medium));
    }

    fn show(&self, _: &Context) -> Shown {
        self.page.show()
    }

    fn speak(&self, _: &Context) -> Vec<String> {
        self.page.speak()
    }
}
