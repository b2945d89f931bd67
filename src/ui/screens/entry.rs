//! Asks for a number or a few words.

use crate::base::text;
use crate::game::LONGEST_CALL;
use crate::ui::map::Camera;
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Canvas, Context, Key, Reaction, Screen, theme};

pub struct Entry {
    title: Line,
    typed: String,
    /// For a quantity: what Enter alone gives, and the most that may be asked for.
    numbers: Option<(u32, u32)>,
    answer: Box<dyn Fn(&Entry) -> Reaction>,
}

impl Entry {
    pub fn of_name(title: Line, answer: impl Fn(String) -> Reaction + 'static) -> Self {
        Self {
            title,
            typed: String::new(),
            numbers: None,
            answer: Box::new(move |entry| answer(entry.typed.clone())),
        }
    }

    /// Asks for a number. An answer of zero backs out.
    pub fn of_quantity(
        question: &str,
        usual: u32,
        most: u32,
        answer: impl Fn(u32) -> Reaction + 'static,
    ) -> Self {
        let answer = Box::new(move |entry: &Entry| match entry.quantity() {
            0 => Reaction::Back,
            quantity => answer(quantity),
        });
        Self {
            title: Line::of(question, theme::BRIGHT),
            typed: String::new(),
            numbers: Some((usual, most)),
            answer,
        }
    }

    fn quantity(&self) -> u32 {
        let (usual, most) = self.numbers.unwrap_or_default();
        self.typed.parse().unwrap_or(usual).min(most)
    }
}

impl Screen for Entry {
    fn press(&mut self, key: Key, context: &Context, _: Camera) -> Reaction {
        let page = self.page();
        match (page.key_meant(key, page.centred(context.layout().map)), self.numbers) {
            (Key::Esc, _) => return Reaction::Back,
            (Key::Enter, _) => return (self.answer)(self),
            (Key::Backspace, _) => {
                self.typed.pop();
            }
            (Key::Char(c), None)
                if self.typed.chars().count() < LONGEST_CALL && !text::is_unprintable(c) =>
            {
                self.typed.push(c)
            }
            (Key::Char(c @ '0'..='9'), Some(_)) => self.typed.push(c),
            (Key::Up | Key::Right | Key::Char('+'), Some(_)) => {
                self.typed = (self.quantity() + 1).to_string()
            }
            (Key::Down | Key::Left | Key::Char('-'), Some(_)) => {
                self.typed = (self.quantity().max(2) - 1).to_string()
            }
            _ => {}
        }
        if self.numbers.is_some() && !self.typed.is_empty() {
            self.typed = self.quantity().to_string();
        }
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        self.page().draw(canvas, self.page().centred(context.layout().map));
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn speak(&self, _: &Context) -> Vec<String> {
        self.page().speak()
    }
}

impl Entry {
    fn page(&self) -> Page {
        let (line, hints): (Line, &[_]) = match self.numbers {
            Some((_, most)) => (
                Line::of(self.quantity().to_string(), theme::KEY)
                    .and(format!(" of {most}"), theme::DIM),
                &[("Digits", "change"), ("Enter", "do it"), ("Esc", "back")],
            ),
            None => (
                Line::of("Call it: ", theme::TEXT).and(format!("{}_", self.typed), theme::KEY),
                &[("Enter", "done"), ("Esc", "back")],
            ),
        };
        let page = Page::new(self.title.clone(), 44, vec![Row::Blank, Row::Text(line), Row::Blank]);
        page.with_hints(hints)
    }
}
