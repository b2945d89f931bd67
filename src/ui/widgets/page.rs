//! A framed page of text, facts and choices, which wraps and scrolls to fit.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Line, Row};
use crate::base::{Pos, Rect, Size};
use crate::ui::{Canvas, Cell, Key, Mouse, theme};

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
        self.position = match self.key_meant(key, frame) {
            Key::Char(c) if is_offered(c) => return PageEvent::Chose(c),
            Key::Enter if !choices.is_empty() => return choose(now),
            Key::Enter | Key::Esc => return PageEvent::Closed,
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

    /// A click on a key that the footer offers stands for that key.
    pub fn key_meant(&self, key: Key, frame: Rect) -> Key {
        let Key::Mouse(Mouse::Click, pos) = key else { return key };
        if pos.y != frame.bottom() {
            return key;
        }
        let is_clicked = |words: String| self.shows_at(&words, pos, frame);
        if let Some(&(c, _)) =
            self.actions.iter().find(|(c, word)| is_clicked(format!("{c} {word}")))
        {
            return Key::Char(c);
        }
        match self.hints.iter().find(|(name, word)| is_clicked(format!("{name} {word}"))) {
            // A hint such as "Arrows" names no single key.
            Some((name, _)) => Key::from_name(name).unwrap_or(key),
            None => key,
        }
    }

    /// Whether these words are drawn over a cell, in the body or the footer.
    pub fn shows_at(&self, words: &str, pos: Pos, frame: Rect) -> bool {
        let (lines, shown) = self.fit(frame.size());
        let first = self.first_shown(&lines, shown);
        let footer = self.footer(scrolling(first, shown, lines.len()));
        let body = (frame.top + 1..).zip(lines.iter().skip(first).take(shown).map(|line| &line.0));
        frame.contains(pos)
            && body
                .chain([(frame.bottom(), &footer)])
                .any(|(y, line)| y == pos.y && line.has_at(words, pos.x - frame.left - SIDES / 2))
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

    fn footer(&self, scrolling: Option<&'static str>) -> Line {
        let mut hints = Vec::new();
        if let Some(arrows) = scrolling {
            hints.push((arrows.to_owned(), "more"));
        }
        hints.extend(self.actions.iter().map(|&(key, word)| (key.to_string(), word)));
        hints.extend(self.hints.iter().map(|&(key, word)| (key.to_owned(), word)));
        Line::of_hints(hints)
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
        let is_told = |row: &&Row| choices.len() <= MOST_SPOKEN || !matches!(row, Row::Entry(..));
        let mut lines = vec![self.title.spoken()];
        lines.extend(self.rows.iter().filter(is_told).flat_map(Row::speak));
        if let Some(row) = choices.get(self.position)
            && (self.position > 0 || row.key().is_none())
        {
            lines.push(format!(
                "On {} of {}: {}",
                self.position + 1,
                choices.len(),
                row.speak().concat()
            ));
        }
        lines.push(self.footer(None).spoken());
        lines
    }
}

/// The ways in which there is more to see.
fn scrolling(first: usize, shown: usize, count: usize) -> Option<&'static str> {
    match (first > 0, first + shown < count) {
        (false, false) => None,
        (true, false) => Some("↑"),
        (false, true) => Some("↓"),
        (true, true) => Some("↑↓"),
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
