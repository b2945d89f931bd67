//! One frame of a film, read back.

use serde::de::DeserializeOwned;

use super::format::{self, Shade, Step, Subject, json};
use crate::base::{Grid, Pos, Rect, Size, text};
use crate::game::{Backdrop, Cue, Message, Moment, Scenery, Surface};
use crate::record::Lists;
use crate::ui::hud::dashboard::Dashboard;
use crate::ui::screens::item_page;
use crate::ui::widgets::{Line, Page, Row};
use crate::ui::{Messages, theme};

const MOST_MESSAGES: usize = 100;

/// A seek passes many frames, so they are added to `lists`, and only the last is read.
#[derive(Default)]
pub struct Still {
    pub lists: Lists,
    pub scenery: Scenery,
    pub(super) dashboard: Dashboard,
    pub(super) cues: Vec<Cue>,
    command: u32,
    messages: Vec<Message>,
}

fn parse<T: DeserializeOwned>(entries: &[String]) -> Option<Vec<T>> {
    entries.iter().map(|entry| serde_json::from_str(entry).ok()).collect()
}

/// The place that each cell's letter stands for.
fn layer(rows: &[String], size: Size) -> Grid<Option<u16>> {
    let mut layer = Grid::filled(size, None);
    for (y, row) in (0..size.height).zip(rows) {
        let mut letters = row.chars();
        let first = letters.next().and_then(format::place_of).unwrap_or(0);
        for (x, letter) in (i32::from(first)..size.width).zip(letters) {
            layer[Pos::new(x, y)] = format::place_of(letter);
        }
    }
    layer
}

impl Still {
    /// The turn that `lists` have got to.
    pub fn turn_of_lists(&self) -> Option<u32> {
        Some(parse::<Moment>(self.lists.get(format::MOMENT))?.pop()?.turn)
    }

    /// Brings all else up to date with `lists`. Returns `None`, and changes nothing, if they make no sense.
    pub fn read(&mut self) -> Option<()> {
        let list = |name| self.lists.get(name);
        let dashboard = Dashboard {
            gauges: parse(list(format::GAUGES))?,
            creatures: parse(list(format::CREATURES))?,
            nearby: parse(list(format::NEARBY))?,
        };
        let log = list(format::LOG);
        let messages = parse(&log[log.len().saturating_sub(MOST_MESSAGES)..])?;
        let Step { command } = parse(list(format::STEP))?.pop()?;
        (self.scenery, self.cues) = (self.read_scenery()?, parse(list(format::CUES))?);
        (self.dashboard, self.messages, self.command) = (dashboard, messages, command);
        Some(())
    }

    fn read_scenery(&self) -> Option<Scenery> {
        let list = |name| self.lists.get(name);
        let backdrop: Backdrop = parse(list(format::BACKDROP))?.pop()?;
        let moment: Moment = parse(list(format::MOMENT))?.pop()?;
        let surfaces: Vec<Surface> = parse(list(format::SURFACES))?;
        let size = backdrop.size;
        if !Rect::of(size).contains(moment.hero) || surfaces.iter().any(|it| it.glyphs.is_empty()) {
            return None;
        }
        let shades: Vec<Shade> = parse(list(format::SHADES))?;
        let (light, watched) =
            (layer(list(format::LIGHT), size), layer(list(format::WATCHED), size));
        Some(Scenery {
            backdrop,
            surfaces,
            ground: layer(list(format::GROUND), size),
            light: Grid::from_fn(size, |pos| Some(shades.get(usize::from(light[pos]?))?.light())),
            watched: Rect::of(size).cells().filter(|&pos| watched[pos].is_some()).collect(),
            things: parse(list(format::THINGS))?,
            moment,
        })
    }

    pub fn log(&self) -> Messages<'_> {
        Messages { all: self.messages.iter().collect(), command: self.command }
    }

    pub(super) fn page(&self, subject: &Subject) -> Option<Page> {
        let mut rows = parse(self.lists.get(&json(subject)))?.into_iter();
        let Row::Text(title) = rows.next()? else { return None };
        Some(Page::new(title, item_page::WIDTH, rows.collect()))
    }

    pub(super) fn card(&self, pos: Pos) -> Page {
        let subject = Subject::at(pos, &self.scenery, &self.dashboard.creatures);
        if let Some(page) = subject.and_then(|subject| self.page(&subject)) {
            return page;
        }
        let prose = |words: &str, colour| Row::Text(Line::of(words, colour));
        let Some(ground) = self.scenery.surface(pos) else {
            let rows = vec![prose("This place had not been seen.", theme::TEXT)];
            return Page::titled("Unseen", item_page::WIDTH, rows);
        };
        let state = match self.scenery.light_on(pos) {
            None => "As it was remembered.",
            Some(_) if self.scenery.is_lit(pos) => "Lit.",
            Some(_) => "In the dark.",
        };
        let title =
            Line::of_thing(ground.glyphs[0].0, ground.colour, &text::capitalized(&ground.name));
        Page::new(
            title,
            item_page::WIDTH,
            vec![prose(&ground.description, theme::TEXT), prose(state, theme::DIM)],
        )
    }
}
