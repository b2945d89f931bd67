//! The bar that a replay is watched with, and its keys.

use super::dialog::Dialog;
use crate::base::Rect;
use crate::game::Fact;
use crate::ui::map::Camera;
use crate::ui::widgets::{Field, Line, Page, Row};
use crate::ui::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

/// The speeds of playback, in commands a second.
const SPEEDS: [u32; 7] = [2, 5, 10, 20, 40, 160, 640];
const LEAP: isize = 100;
const LONGEST_TURN: usize = 8;

/// What the watcher asks for.
pub enum Wish {
    /// Moves forward or back by this many commands.
    Skip(isize),
    Step(usize),
    Turn(u32),
    NextLevel,
    LastLevel,
    /// Opens a page. The verb is always one that changes nothing.
    Invoke(Verb),
    Open(Box<dyn Screen>),
    Leave,
}

pub struct ReplayControls {
    pub is_paused: bool,
    /// Commands carried out, and in all.
    pub progress: (usize, usize),
    /// Shown in place of the keys: how it ended, or why it can go no further.
    pub remark: Option<String>,
    speed: usize,
    summary: Vec<String>,
    offers_keys: bool,
    /// The turn to go to, while it is being typed.
    typed: Option<Field>,
}

impl ReplayControls {
    pub fn new(summary: Vec<String>, offers_keys: bool) -> Self {
        Self {
            is_paused: false,
            progress: (0, 0),
            remark: None,
            speed: 2,
            summary,
            offers_keys,
            typed: None,
        }
    }

    pub fn commands_per_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn wish(&mut self, key: Key, context: &Context) -> Option<Wish> {
        if let Some(field) = &mut self.typed {
            match key {
                Key::Enter => return self.typed.take()?.text.parse().ok().map(Wish::Turn),
                Key::Esc => self.typed = None,
                Key::Char('0'..='9') | Key::Backspace => field.press(key, LONGEST_TURN),
                _ => {}
            }
            return None;
        }
        let bar = context.layout().prompt;
        match key {
            Key::Mouse(Mouse::Click, pos) if bar.contains(pos) => {
                return Some(Wish::Step(
                    (self.progress.1 as u64 * pos.x as u64 / (bar.width as u64 - 1)) as usize,
                ));
            }
            Key::Char(' ' | 'p') | Key::Enter | Key::Mouse(Mouse::Click, _) => {
                self.is_paused = !self.is_paused
            }
            Key::Up | Key::Char('+' | '=' | 'k') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Key::Down | Key::Char('-' | 'j') => self.speed = self.speed.saturating_sub(1),
            Key::Char('g') => {
                self.typed = Some(Field::default());
                self.is_paused = true;
            }
            Key::Right | Key::Char('.' | 'l') => return Some(self.pausing(Wish::Skip(1))),
            Key::Left | Key::Char(',' | 'h') => return Some(self.pausing(Wish::Skip(-1))),
            Key::PageDown | Key::Char(']') => return Some(Wish::Skip(LEAP)),
            Key::PageUp | Key::Char('[') => return Some(Wish::Skip(-LEAP)),
            Key::Char('>') => return Some(Wish::NextLevel),
            Key::Char('<') => return Some(Wish::LastLevel),
            Key::Home => return Some(Wish::Step(0)),
            Key::End => return Some(Wish::Step(self.progress.1)),
            Key::Char('?') | Key::Function(1) => {
                return Some(Wish::Open(Box::new(self.help(context))));
            }
            Key::Char('q') | Key::Esc => return Some(Wish::Leave),
            _ => {
                if let Some(verb) = context.settings.keys.verb(key)
                    && verb.only_shows()
                {
                    return Some(Wish::Invoke(verb));
                }
            }
        }
        None
    }

    fn pausing(&mut self, wish: Wish) -> Wish {
        self.is_paused = true;
        wish
    }

    fn help(&self, context: &Context) -> Dialog {
        let pages = [Verb::Look, Verb::Pack, Verb::Character, Verb::Map]
            .map(|verb| context.settings.keys.name_for(verb))
            .join(" ");
        let keys = [
            ("Space", "pause, or play"),
            ("Left Right", "one command back or on"),
            ("Up Down", "faster or slower"),
            ("[ ]", "a hundred commands back or on"),
            ("< >", "the last level or the next"),
            ("Home End", "the start or the end"),
            ("g", "go to a turn; or click on the bar"),
            (&pages, "look, pack, character and map"),
            ("q", "stop watching"),
        ];
        let mut rows: Vec<Row> =
            self.summary.iter().map(|line| Row::Text(Line::of(line, theme::STORY))).collect();
        rows.push(Row::Blank);
        rows.extend(
            keys.map(|(keys, meaning)| {
                Row::Fact(Fact { label: keys.into(), value: meaning.into() })
            }),
        );
        Dialog::showing(Page::titled("Replay", 56, rows))
    }

    fn line(&self) -> Line {
        if !self.offers_keys {
            return Line::of(self.summary.first().map_or("", String::as_str), theme::TEXT);
        }
        if let Some(field) = &self.typed {
            return Line::of("Go to turn: ", theme::BRIGHT).then(&field.line());
        }
        if let Some(remark) = &self.remark {
            return Line::of(format!("{remark}  "), theme::WARNING)
                .then(&Line::of_hints([("?", "keys"), ("q", "quit")]));
        }
        let state = if self.is_paused {
            Line::of("Paused", theme::WARNING)
        } else {
            Line::of(format!("Playing {}/s", self.commands_per_second()), theme::GOOD)
        };
        state.padded(15).then(&Line::of_hints([
            ("Space", if self.is_paused { "play" } else { "pause" }),
            ("?", "keys"),
            ("←→", "step"),
            ("↑↓", "speed"),
            ("g", "go to"),
            ("q", "quit"),
        ]))
    }
}

impl Screen for ReplayControls {
    /// Its keys are taken by `wish`, since they ask for what no other screen can.
    fn press(&mut self, _: Key, _: &Context, _: Camera) -> Reaction {
        Reaction::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        let bar = context.layout().prompt;
        let (done, all) = self.progress;
        canvas.fill(
            Rect { width: (bar.width as u64 * done as u64 / all.max(1) as u64) as i32, ..bar },
            theme::SELECTION,
        );
        canvas.write(bar.corner().offset(1, 0), bar.width - 2, &self.line());
    }

    fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    fn speak(&self, _: &Context) -> Vec<String> {
        self.summary.iter().cloned().chain([self.line().spoken()]).collect()
    }
}
