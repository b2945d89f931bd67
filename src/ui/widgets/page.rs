//! A framed page of text, facts and choices, which wraps and scrolls to fit.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Control, Line, Place, Row, Shown};
use crate::base::{Pos, Rect, Size};
use crate::ui::{Button, Canvas, Cell, Key, Mouse, theme};

/// The frame and a space, on each side.
const SIDES: i32 = 4;
const WHEEL_LINES: usize = 3;
/// Of a longer list with no keys, only the entry that is chosen is spoken.
const MOST_SPOKEN: usize = 12;

pub enum PageEvent {
    None,
    Closed,
    Chose(char),
    /// An entry that has no key, counted among the page's choices.
    Picked(usize),
}

pub struct Page {
    title: Line,
    rows: Vec<Row>,
    width: i32,
    hints: Vec<(&'static str, &'static str)>,
    /// Choices that are offered in the frame, so that the page can scroll as text.
    actions: Vec<(char, &'static str)>,
    /// The chosen choice or, on a page without any, the first line shown.
    position: usize,
    /// No key moves the selection, so Enter cannot be led to another choice.
    is_selection_fixed: bool,
    /// The rows as last wrapped, and to what width. Each key asks for them several times.
    wrapped: RefCell<Option<(i32, Rc<[Placed]>)>>,
}

/// A line as it is drawn, and which choice it is.
type Placed = (Line, Option<usize>);

impl Page {
    pub fn new(title: Line, width: i32, rows: Vec<Row>) -> Self {
        Self {
            title,
            rows,
            width,
            hints: vec![("Esc", "back")],
            actions: Vec::new(),
            position: 0,
            is_selection_fixed: false,
            wrapped: RefCell::default(),
        }
    }

    pub fn titled(title: &str, width: i32, rows: Vec<Row>) -> Self {
        Self::new(Line::of(title, theme::BRIGHT), width, rows)
    }

    pub fn with_hints(self, hints: &[(&'static str, &'static str)]) -> Self {
        Self { hints: hints.into(), ..self }
    }

    pub fn with_actions(self, actions: Vec<(char, &'static str)>) -> Self {
        Self { actions, ..self }
    }

    pub fn with_fixed_selection(self) -> Self {
        Self { is_selection_fixed: true, ..self }
    }

    pub fn at(self, position: usize) -> Self {
        Self { position, ..self }
    }

    pub fn with_width(self, width: i32) -> Self {
        Self { width, ..self }
    }

    pub fn into_parts(self) -> (Line, Vec<Row>) {
        (self.title, self.rows)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    fn choices(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| row.is_choice()).collect()
    }

    /// `frame` is where it is drawn.
    pub fn press(&mut self, key: Key, frame: Rect) -> PageEvent {
        let choices = self.choices();
        let (lines, shown) = self.fit(frame.size());
        let (last, notch) = if choices.is_empty() {
            (lines.len() - shown, WHEEL_LINES)
        } else {
            (choices.len() - 1, 1)
        };
        let now = self.position.min(last);
        let choose =
            |index: usize| choices[index].key().map_or(PageEvent::Picked(index), PageEvent::Chose);
        let is_offered = |c| {
            choices.iter().any(|row| row.key() == Some(c))
                || self.actions.iter().any(|action| action.0 == c)
        };
        self.position = match key {
            Key::Char(c) if is_offered(c) => return PageEvent::Chose(c),
            Key::Enter if !choices.is_empty() => return choose(now),
            Key::Enter | Key::Esc => return PageEvent::Closed,
            Key::Button(Button::Choice(index)) if index < choices.len() => return choose(index),
            Key::Mouse(Mouse::Click, pos) if !frame.contains(pos) => return PageEvent::Closed,
            Key::Mouse(Mouse::Click, pos) if frame.grown(-1).contains(pos) => {
                let line =
                    lines.get(self.first_shown(&lines, shown) + (pos.y - frame.top - 1) as usize);
                return line.and_then(|line| line.1).map_or(PageEvent::None, choose);
            }
            _ if self.is_selection_fixed => now,
            Key::Up | Key::Char('k' | '8') => now.saturating_sub(1),
            Key::Down | Key::Char('j' | '2') => now + 1,
            Key::Mouse(Mouse::WheelUp, _) => now.saturating_sub(notch),
            Key::Mouse(Mouse::WheelDown, _) => now + notch,
            Key::PageUp => now.saturating_sub(shown),
            Key::PageDown | Key::Char(' ') => now + shown,
            Key::Home => 0,
            Key::End => last,
            _ => now,
        }
        .min(last);
        PageEvent::None
    }

    /// The size of the whole frame within `space`.
    pub fn size(&self, space: Size) -> Size {
        Size::new(self.width.min(space.width), self.fit(space).1 as i32 + 2)
    }

    pub fn centred(&self, space: Rect) -> Rect {
        space.centred(self.size(space.size()))
    }

    /// Every line, and how many of them show at once.
    fn fit(&self, space: Size) -> (Rc<[Placed]>, usize) {
        let width = self.width.min(space.width) - SIDES;
        let mut wrapped = self.wrapped.borrow_mut();
        if wrapped.as_ref().is_some_and(|(last, _)| *last != width) {
            *wrapped = None;
        }
        let (_, lines) = wrapped.get_or_insert_with(|| (width, self.wrap(width).into()));
        (Rc::clone(lines), lines.len().min((space.height - 2).max(1) as usize))
    }

    fn wrap(&self, width: i32) -> Vec<Placed> {
        let labels = self
            .rows
            .iter()
            .map(|row| if let Row::Fact(fact) = row { fact.label.len() } else { 0 });
        let label_width = (labels.max().unwrap_or(0) as i32 + 2).min(width * 2 / 5);
        let mut lines = Vec::new();
        let mut choices = 0..;
        for row in &self.rows {
            let choice = if row.is_choice() { choices.next() } else { None };
            lines.extend(row.place(width, label_width).into_iter().map(|line| (line, choice)));
        }
        lines
    }

    fn first_shown(&self, lines: &[Placed], shown: usize) -> usize {
        let chosen = lines.iter().position(|line| line.1 == Some(self.position));
        chosen
            .map_or(self.position, |line| (line + 3).saturating_sub(shown).min(line))
            .min(lines.len() - shown)
    }

    fn footer(&self, scrolling: Option<(&'static str, Key)>) -> Line {
        let more = scrolling.map(|(arrows, key)| Line::of_hint(arrows, "more").linked(key));
        let actions = self.actions.iter().map(|&(key, word)| (key.to_string(), word));
        let hints = self.hints.iter().map(|&(key, word)| (key.to_owned(), word));
        Line::spaced(
            more.into_iter()
                .chain([Line::of_hints(actions.chain(hints))])
                .filter(|part| part.width() > 0),
        )
    }

    pub fn show(&self) -> Shown {
        let actions = self.actions.iter().map(|&(key, word)| Control::new(word, Key::Char(key)));
        let mut controls: Vec<Control> = actions.chain(Control::of_hints(&self.hints)).collect();
        // Enter takes the highlighted choice, and a finger has no highlight.
        let has_choices = !self.choices().is_empty();
        controls.retain(|control| control.key != Key::Enter || !has_choices);
        let shown = Shown::new(Place::Sheet, self.title.clone(), &self.rows, controls);
        if self.is_selection_fixed {
            Shown { place: Place::Question, controls: Vec::new(), ..shown }
        } else {
            Shown { starts_at_end: self.position == usize::MAX, ..shown }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        let (lines, shown) = self.fit(frame.size());
        let first = self.first_shown(&lines, shown);
        let inside = frame.grown(-1);
        draw_frame(canvas, frame);
        for (y, (line, choice)) in (inside.top..).zip(lines.iter().skip(first).take(shown)) {
            if *choice == Some(self.position) {
                canvas.fill(Rect { top: y, height: 1, ..inside }, theme::SELECTION);
                canvas.write(Pos::new(inside.left, y), 1, &Line::of("›", theme::KEY));
            }
            canvas.write(Pos::new(inside.left + 1, y), inside.width - 2, line);
        }
        let footer = self.footer(scrolling(first, shown, lines.len()));
        for (y, label) in [(frame.top, &self.title), (frame.bottom(), &footer)] {
            if label.width() > 0 {
                let spaced = Line::of(" ", theme::TEXT).then(label).and(" ", theme::TEXT);
                canvas.write(Pos::new(frame.left + 1, y), frame.width - 2, &spaced);
            }
        }
    }

    pub fn speak(&self) -> Vec<String> {
        let choices = self.choices();
        let mut lines = vec![self.title.spoken()];
        let (mut index, mut chosen) = (0, Vec::new());
        for rows in self.rows.chunk_by(|_, next| matches!(next, Row::Aside(_))) {
            let words = rows.iter().flat_map(Row::speak);
            let is_told = choices.len() <= MOST_SPOKEN || !matches!(rows[0], Row::Entry(..));
            if rows[0].is_choice() {
                if index == self.position && (index > 0 || rows[0].key().is_none()) {
                    chosen = if is_told { rows[0].speak() } else { words.clone().collect() };
                }
                index += 1;
            }
            if is_told {
                lines.extend(words);
            }
        }
        if !chosen.is_empty() {
            lines.push(format!("On {} of {index}: {}", self.position + 1, chosen.join(" ")));
        }
        lines.push(self.footer(None).spoken());
        lines
    }
}

/// The ways in which there is more to see, and the key for a click on those arrows.
fn scrolling(first: usize, shown: usize, count: usize) -> Option<(&'static str, Key)> {
    match (first > 0, first + shown < count) {
        (false, false) => None,
        (true, false) => Some(("↑", Key::Home)),
        (false, true) => Some(("↓", Key::PageDown)),
        (true, true) => Some(("↑↓", Key::PageDown)),
    }
}

fn draw_frame(canvas: &mut Canvas, frame: Rect) {
    canvas.fill(frame, theme::PANEL);
    for pos in frame.rim() {
        let (is_left, is_right) = (pos.x == frame.left, pos.x == frame.right());
        let [left, middle, right] = if pos.y == frame.top {
            ['╭', '─', '╮']
        } else if pos.y == frame.bottom() {
            ['╰', '─', '╯']
        } else {
            ['│'; 3]
        };
        let glyph = if is_left {
            left
        } else if is_right {
            right
        } else {
            middle
        };
        canvas.put(pos, Cell { glyph, colour: theme::BORDER, background: theme::PANEL });
    }
}
