//! How the window is shared out.

use super::widgets::Line;
use super::{Canvas, theme};
use crate::base::{Rect, Size};

pub const SMALLEST: Size = Size::new(60, 20);

#[derive(Clone, Copy)]
pub struct Layout {
    pub map: Rect,
    pub sidebar: Rect,
    pub log: Rect,
    /// The bottom row, for prompts and hints.
    pub prompt: Rect,
}

impl Layout {
    /// A window under [`SMALLEST`] is laid out as if it were that size.
    pub fn of(window: Size) -> Self {
        let (width, height) =
            (window.width.max(SMALLEST.width), window.height.max(SMALLEST.height));
        let sidebar_width = (width * 3 / 10).clamp(21, 32);
        let log_height = (height / 6).clamp(3, 8);
        let map = Rect::new(0, 0, width - sidebar_width, height - log_height - 1);
        Self {
            map,
            sidebar: Rect::new(map.width, 0, sidebar_width, map.height),
            log: Rect::new(0, map.height, width, log_height),
            prompt: Rect::new(0, height - 1, width, 1),
        }
    }
}

pub fn draw_too_small(canvas: &mut Canvas) {
    let window = canvas.bounds();
    canvas.fill(window, theme::VOID);
    let words = format!("Window too small: it is {}, and needs {SMALLEST}.", window.size());
    let lines = Line::of(words, theme::WARNING).wrapped(window.width);
    let top = (window.height - lines.len() as i32).max(0) / 2;
    for (y, line) in (top..).zip(&lines) {
        canvas.write_centred(window, y, line);
    }
}
