//! Asks for a number or a few words.

use crate::game::LONGEST_CALL;
use crate::ui::map::Camera;
use crate::ui::widgets::{Field, Form, Line, Page, Row, Shown, Tab};
use crate::ui::{Button, Canvas, Context, Key, Reaction, Screen, theme};

pub struct Entry {
    title: Line,
    typed: Field,
    /// For a quantity: what Enter alone gives, and the most that may be asked for.
    numbers: Option<(u32, u32)>,
    answer: Box<dyn Fn(&Entry) -> Reaction>,
}

impl Entry {
    pub fn of_name(title: Line, answer: impl Fn(String) -> Reaction + 'static) -> Self {
        Self {
            title,
            typed: Field::default(),
            numbers: None,
            answer: Box::new(move |entry| answer(entry.typed.text.clone())),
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
            typed: Field::default(),
            numbers: Some((usual, most)),
            answer,
        }
    }

    fn quantity(&self) -> u32 {
        let (usual, most) = self.numbers.unwrap_or_default();
        self.typed.text.parse().unwrap_or(usual).min(most)
    }
}

impl Screen for Entry {
    fn press(&mut self, key: Key, _: &Context, _: Camera) -> Reaction {
        match (key, self.numbers) {
            (Key::Button(Button::Quantity(count)), Some(_)) => self.typed.text = count.to_string(),
            (Key::Esc, _) => return Reaction::Back,
            (Key::Enter, _) => return (self.answer)(self),
            (_, None) | (Key::Backspace, _) => self.typed.press(key, LONGEST_CALL),
            (Key::Char(c @ '0'..='9'), Some(_)) => self.typed.text.push(c),
            (Key::Up | Key::Right | Key::Char('+'), Some(_)) => {
                self.typed.text = (self.quantity() + 1).to_string()
            }
            (Key::Down | Key::Left | Key::Char('-'), Some(_)) => {
                self.typed.text = (self.quantity().max(2) - 1).to_string()
            }
            _ => {}
        }
        if self.numbers.is_some() && !self.typed.text.is_empty() {
            self.typed.text = self.quantity().to_string();
        }
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        self.page().draw(canvas, self.page().centred(context.layout().map));
    }

    fn show(&self, _: &Context) -> Shown {
        self.page().show()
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
        let (row, hints): (Row, &[_]) = match self.numbers {
            Some((_, most)) => {
                (self.amounts(most), &[("Digits", "change"), ("Enter", "do it"), ("Esc", "back")])
            }
            None => (
                Row::Form(Form::labelled("Call it: ", &self.typed.text)),
                &[("Enter", "done"), ("Esc", "back")],
            ),
        };
        Page::new(self.title.clone(), 44, vec![Row::Blank, row, Row::Blank]).with_hints(hints)
    }

    fn amounts(&self, most: u32) -> Row {
        let now = Line::of(self.quantity().to_string(), theme::KEY)
            .and(format!(" of {most}"), theme::DIM);
        let amounts = [
            ("-", Key::Down),
            ("+", Key::Up),
            ("one", Button::Quantity(1).into()),
            ("half", Button::Quantity(most.div_ceil(2)).into()),
            ("all", Button::Quantity(most).into()),
        ];
        let tab = |(name, key): (&str, Key)| Tab { name: name.into(), key, is_chosen: false };
        Row::Tabs(now.padded(11), amounts.map(tab).into())
    }
}
