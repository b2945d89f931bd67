//! Fits the dashboard into the sidebar.

use super::dashboard::{Bar, Dashboard, Gauge, Listing};
use crate::base::Rect;
use crate::ui::widgets::Line;
use crate::ui::{Button, Canvas, Key, Verb, theme};

/// `offers` go in the rule between the character and what is in view.
pub fn draw(canvas: &mut Canvas, dashboard: &Dashboard, offers: &Line, area: Rect) {
    canvas.fill(area, theme::PANEL);
    let mut column =
        Column { canvas, area: Rect::new(area.left + 1, area.top, area.width - 2, area.height) };
    for gauge in &dashboard.gauges {
        column.gauge(gauge);
    }
    let rule = "─".repeat((column.area.width - offers.width()).max(0) as usize);
    column.row(&Line::of(rule, theme::BORDER).then(offers), &Line::default());
    let creatures = &dashboard.creatures;
    // Each creature gets two rows if all of them can, and any rows left over may go to their statuses.
    let mut spare_rows = column.area.height - 2 * creatures.len() as i32;
    let has_room = spare_rows >= 0;
    for (index, creature) in creatures.iter().enumerate() {
        if column.area.height == 1 && index + 1 < creatures.len() {
            let more = format!("and {} more", creatures.len() - index);
            let more = Line::of(more, theme::WARNING).linked(Verb::ListCreatures);
            return column.row(&more, &Line::default());
        }
        let top = column.area.top;
        match creature.health {
            Some(bar) if has_room => draw_in_full(&mut column, creature, bar, &mut spare_rows),
            _ => draw_in_brief(&mut column, creature),
        }
        column.link_since(top, Button::Listed(creature.at).into());
    }
    for gauge in &dashboard.nearby {
        column.gauge(gauge);
    }
}

fn draw_in_brief(column: &mut Column, creature: &Listing) {
    let mut mark = creature.state.1.clone();
    if let Some(bar @ Bar((health, _), _)) = creature.health {
        column.bar(bar);
        mark = format!("{health} {mark}");
    }
    column.row(&creature.name, &Line::of(mark, creature.colour));
}

/// Statuses go beside the name if they fit, and otherwise take one of the `spare_rows`.
/// With neither, the newest status is shown, and the name is cut to make room for it.
fn draw_in_full(column: &mut Column, creature: &Listing, bar: Bar, spare_rows: &mut i32) {
    let Listing { name, statuses, .. } = creature;
    let all_statuses = Line::of(statuses.join(", "), theme::STORY);
    if statuses.is_empty() || column.fits(name, &all_statuses) {
        column.row(name, &all_statuses);
    } else if *spare_rows > 0 {
        *spare_rows -= 1;
        column.row(name, &Line::default());
        column.row(&Line::default().padded(2).then(&all_statuses), &Line::default());
    } else {
        column.row(name, &Line::of(&statuses[0], theme::STORY));
    }

    let Bar((now, most), _) = bar;
    let state = Line::of(format!("{} ", creature.state.0), creature.colour);
    let mut health = Line::of(format!(" {now}/{most}"), theme::TEXT);
    if !column.fits(&health, &state) {
        health = Line::of(format!(" {now}"), theme::TEXT);
    }
    column.bar(bar);
    column.row(&health, &state);
}

/// The rows that are left. Whatever comes after the last is dropped.
struct Column<'a> {
    canvas: &'a mut Canvas,
    area: Rect,
}

impl Column<'_> {
    /// The right-hand text may take a little over half of a row, or more if the left does not need it.
    fn room_on_right(&self, left: &Line) -> i32 {
        (self.area.width / 2 + 2).max(self.area.width - left.width() - 1)
    }

    /// Whether both texts fit on one row, with a space between them.
    fn fits(&self, left: &Line, right: &Line) -> bool {
        left.width() + 1 + right.width() <= self.area.width
    }

    fn row(&mut self, left: &Line, right: &Line) {
        if self.area.height <= 0 {
            return;
        }
        let start = self.area.corner();
        let right_width = right.width().min(self.room_on_right(left));
        let gap = right_width.min(1);
        self.canvas.write(start, self.area.width - right_width - gap, left);
        self.canvas.write(start.offset(self.area.width - right_width, 0), right_width, right);
        self.area.top += 1;
        self.area.height -= 1;
    }

    fn gauge(&mut self, Gauge { topic, left, right, bar }: &Gauge) {
        let top = self.area.top;
        if let Some(bar) = bar {
            self.bar(*bar);
        }
        let right = right.iter().find(|right| self.fits(left, right)).or(right.last());
        self.row(left, right.unwrap_or(&Line::default()));
        self.link_since(top, topic.key());
    }

    fn link_since(&mut self, top: i32, key: Key) {
        self.canvas.link(Rect { top, height: self.area.top - top, ..self.area }, key);
    }

    /// Colours the background of the next row.
    fn bar(&mut self, Bar((part, whole), colour): Bar) {
        let row = Rect { height: self.area.height.min(1), ..self.area };
        let whole = i64::from(whole.max(1));
        let cells = (i64::from(part).clamp(0, whole) * i64::from(row.width) + whole - 1) / whole;
        self.canvas.fill(row, theme::EMPTY_BAR);
        self.canvas.fill(Rect { width: cells as i32, ..row }, colour);
    }
}
