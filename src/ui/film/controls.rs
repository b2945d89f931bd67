//! The bar that a replay is watched with, and its keys.

use crate::base::{Pos, Rect};
use crate::game::Fact;
use crate::ui::widgets::{Control, Field, Line, Page, Row};
use crate::ui::{Button, Canvas, Key, Medium, Mouse, Verb, theme};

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
    Help,
    /// Whatever this key shows, if it shows anything.
    Show(Key),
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
    pub(super) fn new(summary: Vec<String>, offers_keys: bool) -> Self {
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

    pub(super) fn wish(&mut self, key: Key, medium: Medium) -> Option<Wish> {
        if let Some(field) = &mut self.typed {
            match key {
                Key::Enter => return self.typed.take()?.text.parse().ok().map(Wish::Turn),
                Key::Esc => self.typed = None,
                Key::Char('0'..='9') | Key::Backspace => field.press(key, LONGEST_TURN),
                _ => {}
            }
            return None;
        }
        let track = track(medium);
        match key {
            Key::Mouse(Mouse::Click, pos) if track.contains(pos) => {
                return Some(Wish::Step(
                    (self.progress.1 as u64 * pos.x as u64 / (track.width as u64 - 1)) as usize,
                ));
            }
            Key::Button(Button::Seek(frame)) => return Some(Wish::Step(frame)),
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
            Key::Char('?') | Key::Function(1) => return Some(Wish::Help),
            Key::Char('q') | Key::Esc => return Some(Wish::Leave),
            _ => return Some(Wish::Show(key)),
        }
        None
    }

    fn pausing(&mut self, wish: Wish) -> Wish {
        self.is_paused = true;
        wish
    }

    pub(super) fn help(&self, medium: Medium) -> Page {
        let pages = [Verb::Look, Verb::Pack, Verb::Character, Verb::Map]
            .map(|verb| medium.settings.keys.name_for(verb))
            .join(" ");
        let keys = [
            ("Space", "pause, or play"),
            ("Left Right", "one command back or on"),
            ("Up Down", "faster or slower"),
            ("[ ]", "a hundred commands back or on"),
            ("< >", "the last level or the next"),
            ("Home End", "the start or the end"),
            ("g", "go to a turn; or click on the track"),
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
        Page::titled("Replay", 56, rows)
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
        state.padded(14).then(&Line::of_hints([
            ("Space", if self.is_paused { "play" } else { "pause" }),
            ("q", "quit"),
            ("?", "keys"),
            (",", "back"),
            (".", "on"),
            ("-", "slower"),
            ("+", "faster"),
        ]))
    }

    pub(super) fn buttons(&self) -> Vec<Control> {
        let speed = format!("{}/s", self.commands_per_second());
        vec![
            Control::new("last level", Key::Char('<')),
            Control::new("step back", Key::Left),
            Control::new("slower", Key::Down),
            Control::new("faster", Key::Up),
            Control::new("step on", Key::Right),
            Control::new("next level", Key::Char('>')),
            Control::new("stop", Key::Esc),
            Control::new("pack", Verb::Pack),
            Control::new("sheet", Verb::Character),
            Control::new("map", Verb::Map),
            Control::new("look", Verb::Look),
            Control::new(if self.is_paused { "play" } else { "pause" }, Key::Char(' '))
                .noting(speed),
        ]
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, medium: Medium) {
        self.line().draw_as_prompt(canvas, medium.layout().prompt);
        let (track, (done, all)) = (track(medium), self.progress);
        let width = track.width as usize - 1;
        let behind = (width as u64 * done.min(all) as u64 / all.max(1) as u64) as usize;
        let line = Line::of("━".repeat(behind) + "■", theme::KEY)
            .and("─".repeat(width - behind), theme::BORDER);
        canvas.fill(track, theme::PANEL);
        canvas.write(Pos::new(track.left, track.top), track.width, &line);
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub fn speak(&self) -> Vec<String> {
        self.summary.iter().cloned().chain([self.line().spoken()]).collect()
    }
}

/// The map's last row shows how far the replay has got.
fn track(medium: Medium) -> Rect {
    let map = medium.layout().map;
    Rect { top: map.bottom(), height: 1, ..map }
}
