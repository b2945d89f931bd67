//! The options screen: every setting, and then every command with its keys.

use crate::base::{Rect, Size};
use crate::ui::keys::Verb;
use crate::ui::settings::{Change, SETTINGS, Setting, Settings};
use crate::ui::widgets::{Control, Field, Form, Line, Page, PageEvent, Place, Row, Shown};
use crate::ui::{Button, Canvas, Key, Mouse, theme};

const WIDTH: i32 = 80;
/// The number of rows kept under the list, to explain the chosen entry.
const FOOT: i32 = 5;

pub enum OptionsEvent {
    Closed,
    Changed(Change),
}

#[derive(Default)]
pub struct OptionsScreen {
    position: usize,
    mode: Mode,
    /// What is wrong with the file.
    pub mistakes: Vec<String>,
    /// Where the settings are kept, and what came of the last change.
    pub remarks: Vec<String>,
}

#[derive(Default)]
enum Mode {
    #[default]
    Browsing,
    Typing(&'static Setting, Field),
    AwaitingKey(Verb),
}

enum Subject {
    Setting(&'static Setting),
    Keys(Verb),
}

fn subjects() -> impl Iterator<Item = Subject> {
    SETTINGS.iter().map(Subject::Setting).chain(Verb::all().map(Subject::Keys))
}

impl OptionsScreen {
    pub fn press(&mut self, key: Key, settings: &Settings, window: Size) -> Option<OptionsEvent> {
        let change = match (std::mem::take(&mut self.mode), key) {
            (Mode::Browsing, _) => return self.browse(key, settings, window),
            (_, Key::Esc) => return None,
            (Mode::Typing(setting, field), Key::Enter) => Change::Set(setting, field.text),
            (Mode::Typing(setting, mut field), _) => {
                field.press(key, 400);
                self.mode = Mode::Typing(setting, field);
                return None;
            }
            (mode, Key::Mouse(..) | Key::Button(_)) => {
                self.mode = mode;
                return None;
            }
            (Mode::AwaitingKey(verb), _) => Change::Bind(
                verb,
                [key]
                    .into_iter()
                    .chain(settings.keys.keys(verb).filter(|&old| old != key))
                    .collect(),
            ),
        };
        Some(OptionsEvent::Changed(change))
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(..))
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_awaiting_key(&self) -> bool {
        matches!(self.mode, Mode::AwaitingKey(_))
    }

    fn browse(&mut self, key: Key, settings: &Settings, window: Size) -> Option<OptionsEvent> {
        let mut page = self.list(settings);
        let (list, foot) = frames(window);
        let event = page.press(key, list);
        self.position = if let PageEvent::Picked(index) = event { index } else { page.position() };
        let is_picked = matches!(event, PageEvent::Picked(_));
        match (subjects().nth(self.position)?, key) {
            (_, Key::Esc) => return Some(OptionsEvent::Closed),
            (_, Key::Mouse(Mouse::Click, pos)) if !list.spanning(foot).contains(pos) => {
                return Some(OptionsEvent::Closed);
            }
            (Subject::Keys(verb), Key::Backspace) => {
                return Some(OptionsEvent::Changed(Change::Bind(verb, Vec::new())));
            }
            (Subject::Keys(verb), _) if is_picked => self.mode = Mode::AwaitingKey(verb),
            (Subject::Setting(setting), _)
                if is_picked || matches!(key, Key::Left | Key::Right) =>
            {
                let choices = (setting.choices)();
                let now = (setting.get)(settings);
                if choices.is_empty() {
                    self.mode = Mode::Typing(setting, Field { text: now });
                    return None;
                }
                let step = if key == Key::Left { choices.len() - 1 } else { 1 };
                let current = choices.iter().position(|&choice| choice == now);
                let next = current.map_or(0, |index| (index + step) % choices.len());
                return Some(OptionsEvent::Changed(Change::Set(setting, choices[next].into())));
            }
            _ => {}
        }
        None
    }

    fn list(&self, settings: &Settings) -> Page {
        let row = |subject| match subject {
            Subject::Setting(setting) => setting_row(setting, settings),
            Subject::Keys(verb) => Row::Entry(
                Line::of(verb.meaning(), theme::TEXT),
                Line::of(settings.keys.listed(verb, 6), theme::KEY),
            ),
        };
        let mut rows: Vec<Row> = subjects().map(row).collect();
        rows.splice(SETTINGS.len()..SETTINGS.len(), [Row::Blank, Row::Heading("Keys".into())]);
        rows.splice(..0, self.mistake_rows());
        Page::titled("Options", WIDTH, rows).at(self.position).with_hints(&[])
    }

    fn foot(&self) -> Page {
        let (words, hints): (Line, &[_]) = match (&self.mode, subjects().nth(self.position)) {
            (Mode::Typing(_, field), _) => {
                (field.line(), &[(",", "between rules"), ("Enter", "done"), ("Esc", "back")])
            }
            (Mode::AwaitingKey(verb), _) => (
                Line::of(format!("Press a key for: {}.", verb.meaning()), theme::WARNING),
                &[("Esc", "back")],
            ),
            (_, Some(Subject::Setting(setting))) => {
                (Line::of(setting.meaning, theme::TEXT), &[("Enter", "change"), ("Esc", "back")])
            }
            _ => (
                Line::of("A key that you add is taken from whatever had it.", theme::TEXT),
                &[("Enter", "add a key"), ("Backspace", "clear"), ("Esc", "back")],
            ),
        };
        let remarks = self.remarks.iter().map(|remark| Row::Text(Line::of(remark, theme::STORY)));
        Page::titled("", WIDTH, [Row::Text(words)].into_iter().chain(remarks).collect())
            .with_hints(hints)
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: &Settings) {
        let (list, foot) = frames(canvas.bounds().size());
        self.list(settings).draw(canvas, list);
        self.foot().draw(canvas, foot);
    }

    /// A finger has no highlight, so each setting says what it means. Keys are left out.
    pub fn show(&self, settings: &Settings) -> Shown {
        if let Mode::Typing(setting, field) = &self.mode {
            let rows = [
                Row::Aside(setting.meaning.into()),
                Row::Form(Form::labelled("Rules", &field.text)),
            ];
            let controls = Control::of_hints(&[("Enter", "done"), ("Esc", "back")]);
            return Shown::new(
                Place::Sheet,
                Line::of(name_of(setting), theme::BRIGHT),
                &rows,
                controls,
            );
        }
        let mut shown = Page::titled("Options", WIDTH, self.mistake_rows().collect()).show();
        for (index, setting) in SETTINGS.iter().enumerate() {
            if setting.matters_to_touch() {
                shown
                    .rows
                    .push((setting_row(setting, settings), Some(Button::Choice(index).into())));
                shown.rows.push((Row::Aside(setting.meaning.into()), None));
            }
        }
        let remarks = self.remarks.iter().map(|remark| Row::Text(Line::of(remark, theme::STORY)));
        shown.rows.extend(remarks.map(|row| (row, None)));
        shown
    }

    fn mistake_rows(&self) -> impl Iterator<Item = Row> {
        self.mistakes.iter().map(|mistake| Row::Text(Line::of(mistake, theme::BAD)))
    }

    pub fn speak(&self, settings: &Settings) -> Vec<String> {
        [self.list(settings).speak(), self.foot().speak()].concat()
    }
}

fn name_of(setting: &Setting) -> String {
    setting.name.replace('_', " ")
}

fn setting_row(setting: &Setting, settings: &Settings) -> Row {
    Row::Entry(
        Line::of(name_of(setting), theme::BRIGHT),
        Line::of((setting.get)(settings), theme::KEY),
    )
}

fn frames(window: Size) -> (Rect, Rect) {
    let whole = Rect::of(window).centred(Size::new(WIDTH.min(window.width), window.height.min(48)));
    let list = Rect { height: whole.height - FOOT - 2, ..whole };
    (list, Rect { top: list.bottom() + 1, height: FOOT + 2, ..whole })
}
