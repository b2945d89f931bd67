//! A framed page of text, facts and choices, which wraps and scrolls to fit.

use super::Line;
use crate::base::{Pos, Rect, Size};
use crate::game::Fact;
use crate::ui::{Canvas, Cell, Key, theme};

/// The frame and a space, on each side.
const SIDES: i32 = 4;

pub enum Row {
    Blank,
    Heading(String),
    Text(Line),
    /// A dim line that belongs to the choice above it.
    Aside(String),
    Fact(Fact),
    /// Side by side if both fit, and otherwise the second list after the first.
    Columns(Vec<Line>, Vec<Line>),
    /// Chosen by its key, or by the arrows and Enter.
    Choice(char, Line),
    /// A choice with a figure at its right-hand end.
    Priced(char, Line, Line),
}

pub enum PageEvent {
    None,
    Closed,
    Chose(char),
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
}

/// A line as it is drawn, and the key if it is a choice.
type Placed = (Line, Option<char>);

impl Page {
    pub fn new(title: Line, width: i32, rows: Vec<Row>) -> Self {
        Self { title, rows, width, hints: vec![("Esc", "back")], actions: Vec::new(), position: 0 }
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

    pub fn scrolled_to_end(self) -> Self {
        Self { position: usize::MAX, ..self }
    }

    fn keys(&self) -> Vec<char> {
        self.rows
            .iter()
            .filter_map(|row| {
                if let Row::Choice(key, _) | Row::Priced(key, ..) = row { Some(*key) } else { None }
            })
            .collect()
    }

    pub fn press(&mut self, key: Key, space: Size) -> PageEvent {
        let (keys, (lines, shown)) = (self.keys(), self.fit(space));
        let last = if keys.is_empty() { lines.len() - shown } else { keys.len() - 1 };
        let now = self.position.min(last);
        self.position = match key {
            Key::Char(c)
                if keys.contains(&c) || self.actions.iter().any(|action| action.0 == c) =>
            {
                return PageEvent::Chose(c);
            }
            Key::Enter => return keys.get(now).map_or(PageEvent::Closed, |&c| PageEvent::Chose(c)),
            Key::Esc => return PageEvent::Closed,
            Key::Up | Key::Char('k' | '8') => now.saturating_sub(1),
            Key::Down | Key::Char('j' | '2') => now + 1,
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

    /// Every line, and how many of them show at once.
    fn fit(&self, space: Size) -> (Vec<Placed>, usize) {
        let width = self.width.min(space.width) - SIDES;
        let labels = self
            .rows
            .iter()
            .map(|row| if let Row::Fact(fact) = row { fact.label.len() } else { 0 });
        let label_width = (labels.max().unwrap_or(0) as i32 + 2).min(width * 2 / 5);
        let lines: Vec<Placed> =
            self.rows.iter().flat_map(|row| row.place(width, label_width)).collect();
        let shown = lines.len().min((space.height - 2).max(1) as usize);
        (lines, shown)
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, space: Rect) {
        self.draw(canvas, space.centred(self.size(space.size())));
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        let (lines, shown) = self.fit(frame.size());
        let chosen = self.keys().get(self.position).copied();
        let chosen_line = lines.iter().position(|&(_, key)| key.is_some() && key == chosen);
        let first =
            chosen_line.map_or(self.position, |line| (line + 3).saturating_sub(shown).min(line));
        let first = first.min(lines.len() - shown);

        draw_frame(canvas, frame);
        let inside = frame.grown(-1);
        for (y, (index, (line, _))) in
            (inside.top..).zip(lines.iter().enumerate().skip(first).take(shown))
        {
            if Some(index) == chosen_line {
                canvas.fill(Rect { top: y, height: 1, ..inside }, theme::SELECTION);
                canvas.write(Pos::new(inside.left, y), 1, &Line::of("›", theme::KEY));
            }
            canvas.write(Pos::new(inside.left + 1, y), inside.width - 2, line);
        }
        let scrolling = match (first > 0, first + shown < lines.len()) {
            (false, false) => None,
            (true, false) => Some(("↑", "more")),
            (false, true) => Some(("↓", "more")),
            (true, true) => Some(("↑↓", "more")),
        };
        let owned = |(key, word): (&str, &'static str)| (key.to_owned(), word);
        let actions = self.actions.iter().map(|&(key, word)| (key.to_string(), word));
        let hints = Line::of_hints(
            scrolling
                .map(owned)
                .into_iter()
                .chain(actions)
                .chain(self.hints.iter().copied().map(owned)),
        );
        for (y, label) in [(frame.top, &self.title), (frame.bottom(), &hints)] {
            if label.width() > 0 {
                let spaced = Line::of(" ", theme::TEXT).then(label).and(" ", theme::TEXT);
                canvas.write(Pos::new(frame.left + 1, y), frame.width - 2, &spaced);
            }
        }
    }
}

impl Row {
    fn place(&self, width: i32, label_width: i32) -> Vec<Placed> {
        let lines = match self {
            Self::Choice(key, line) => {
                return vec![(Line::of(format!("{key}  "), theme::KEY).then(line), Some(*key))];
            }
            Self::Priced(key, line, figure) => {
                let room = width - 4 - figure.width();
                let name = line.wrapped(room).swap_remove(0).padded(room + 1);
                return vec![(
                    Line::of(format!("{key}  "), theme::KEY).then(&name).then(figure),
                    Some(*key),
                )];
            }
            Self::Blank => vec![Line::default()],
            Self::Heading(words) => vec![Line::of(words, theme::STORY)],
            Self::Aside(words) => {
                let lines = Line::of(words, theme::DIM).wrapped(width - 3);
                lines.iter().map(|line| Line::default().padded(3).then(line)).collect()
            }
            Self::Text(line) => line.wrapped(width),
            Self::Fact(Fact { label, value }) if label.is_empty() => {
                hang(Line::of("·", theme::KEY), 2, value, width)
            }
            Self::Fact(Fact { label, value }) if label.len() as i32 >= label_width => [
                vec![Line::of(label, theme::DIM)],
                hang(Line::default(), label_width, value, width),
            ]
            .concat(),
            Self::Fact(Fact { label, value }) => {
                hang(Line::of(label, theme::DIM), label_width, value, width)
            }
            Self::Columns(left, right)
                if left.iter().chain(right).all(|l| l.width() <= width / 2) =>
            {
                let cell =
                    |column: &[Line], row: usize| column.get(row).cloned().unwrap_or_default();
                let join = |row| cell(left, row).padded(width / 2).then(&cell(right, row));
                (0..left.len().max(right.len())).map(join).collect()
            }
            Self::Columns(left, right) => [&left[..], right].concat(),
        };
        lines.into_iter().map(|line| (line, None)).collect()
    }
}

/// `text` wrapped beside a label.
fn hang(mut label: Line, indent: i32, text: &str, width: i32) -> Vec<Line> {
    let lines = Line::of(text, theme::BRIGHT).wrapped(width - indent);
    lines.iter().map(|line| std::mem::take(&mut label).padded(indent).then(line)).collect()
}

fn draw_frame(canvas: &mut Canvas, frame: Rect) {
    canvas.fill(frame, theme::PANEL);
    for pos in frame.rim() {
        let (is_left, is_right) = (pos.x == frame.left, pos.x == frame.right());
        let [left, middle, right] = match pos.y {
            y if y == frame.top => ['╭', '─', '╮'],
            y if y == frame.bottom() => ['╰', '─', '╯'],
            _ => ['│'; 3],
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
