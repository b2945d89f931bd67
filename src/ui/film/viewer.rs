//! The screen that a film is watched on, and the few screens that can lie over it.

use super::controls::{ReplayControls, Wish};
use super::format::Subject;
use super::still::Still;
use crate::base::Pos;
use crate::ui::hud::dashboard::Topic;
use crate::ui::hud::{messages, sidebar};
use crate::ui::map::{self, Camera, Pane};
use crate::ui::screens::cursor::Cursor;
use crate::ui::screens::{self, LevelMap, dialog, lists, look};
use crate::ui::touch::Panel;
use crate::ui::widgets::{Line, Page, PageEvent, Place, Row, Shown};
use crate::ui::{Button, Canvas, Key, Medium, Verb, theme};

const LOOK_HINTS: [(&str, &str); 4] =
    [("Arrows", "look"), ("Tab", "next"), ("Enter", "read"), ("Esc", "back")];
const MAP_HINTS: [(&str, &str); 2] = [("Tab", "next"), ("Esc", "back")];

pub struct Viewer {
    pub controls: ReplayControls,
    camera: Camera,
    covers: Vec<Cover>,
}

enum Cover {
    Page(Page),
    Look(Cursor),
    Map(LevelMap),
}

impl Viewer {
    pub fn new(summary: Vec<String>, offers_keys: bool) -> Self {
        Self {
            controls: ReplayControls::new(summary, offers_keys),
            camera: Camera::default(),
            covers: Vec::new(),
        }
    }

    pub fn is_covered(&self) -> bool {
        !self.covers.is_empty()
    }

    pub fn follow(&mut self, still: &Still, medium: Medium) {
        let (hero, level) = (still.scenery.moment.hero, still.scenery.backdrop.size);
        let others = still.scenery.moment.figures.iter().map(|figure| figure.at);
        let pane = medium.layout().map.size();
        self.camera = self.camera.following(hero, level, pane).taking_in(hero, others, pane);
    }

    fn focus(&self) -> Option<Pos> {
        if let Some(Cover::Look(cursor)) = self.covers.last() { Some(cursor.at) } else { None }
    }

    fn camera(&self, medium: Medium) -> Camera {
        self.focus().map_or(self.camera, |pos| self.camera.showing(pos, medium.layout().map.size()))
    }

    pub fn press(&mut self, key: Key, still: &Still, medium: Medium) -> Option<Wish> {
        let camera = self.camera(medium);
        let opened = match self.covers.last_mut() {
            None => match self.controls.wish(key, medium)? {
                Wish::Help => Some(Cover::Page(self.controls.help(medium))),
                Wish::Show(key) => cover_for(key, still, medium, camera),
                wish => return Some(wish),
            },
            Some(_) if key == Key::Esc => self.close(),
            Some(Cover::Page(page)) => match page.press(key, dialog::frame(page, medium)) {
                PageEvent::Chose(letter) => still.page(&Subject::Item(letter)).map(Cover::Page),
                PageEvent::Closed => self.close(),
                PageEvent::None | PageEvent::Picked(_) => None,
            },
            Some(Cover::Look(cursor)) if key == Key::Enter => {
                Some(Cover::Page(still.card(cursor.at)))
            }
            Some(Cover::Look(cursor)) => {
                cursor.press(key, still.scenery.backdrop.size, medium, camera);
                None
            }
            Some(Cover::Map(map)) => {
                map.steer(key, &still.scenery, medium);
                None
            }
        };
        self.covers.extend(opened);
        None
    }

    fn close(&mut self) -> Option<Cover> {
        self.covers.pop();
        None
    }

    pub fn draw_level(&self, canvas: &mut Canvas, still: &Still, medium: Medium) {
        self.draw_map(&mut Pane::whole(canvas, still.scenery.backdrop.size), still, medium);
    }

    fn draw_map(&self, pane: &mut Pane, still: &Still, medium: Medium) {
        map::draw(pane, &still.scenery, medium.display);
        map::draw_cues(pane, &still.cues, None);
        if let Some(Cover::Look(cursor) | Cover::Map(LevelMap(cursor))) = self.covers.last() {
            cursor.mark(pane);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, still: &Still, medium: Medium) {
        let (layout, camera) = (medium.layout(), self.camera(medium));
        self.draw_map(&mut Pane { canvas, camera, area: layout.map }, still, medium);
        sidebar::draw(canvas, &still.dashboard, &Line::default(), layout.sidebar);
        messages::draw(canvas, &still.log(), layout.log);
        Line::default().draw_as_prompt(canvas, layout.prompt);
        let Some(cover) = self.covers.last() else { return self.controls.draw(canvas, medium) };
        canvas.forget_links();
        match cover {
            Cover::Page(page) => page.draw(canvas, dialog::frame(page, medium)),
            Cover::Look(cursor) => {
                look::draw_card(canvas, still.card(cursor.at), medium, camera, cursor.at);
                Line::of_hints(LOOK_HINTS).draw_as_prompt(canvas, layout.prompt);
            }
            Cover::Map(map) => {
                let prompt = name_at(still, map.0.at)
                    .and("   ", theme::DIM)
                    .then(&Line::of_hints(MAP_HINTS));
                map.draw_over(canvas, &still.scenery, medium, &prompt);
            }
        }
    }

    pub fn panel(&self, still: &Still) -> Panel {
        let show = |cover: &Cover| match cover {
            Cover::Page(page) => page.show(),
            Cover::Look(cursor) => look::docked(&still.card(cursor.at)),
            Cover::Map(map) => {
                Shown::prompt(name_at(still, map.0.at), &MAP_HINTS).placed(Place::Overview)
            }
        };
        let mut panel = Panel {
            bar: self.controls.buttons(),
            progress: Some(self.controls.progress),
            focus: self.focus(),
            cover: self.covers.last().map(show),
            depth: 1 + self.covers.len(),
            ..Panel::of(still.dashboard.clone(), &still.log(), still.scenery.moment.hero)
        };
        panel.news.extend(self.controls.remark.iter().map(|words| Line::of(words, theme::WARNING)));
        panel
    }

    /// What lies over the map, if anything does.
    pub fn speak_cover(&self, still: &Still) -> Option<Vec<String>> {
        Some(match self.covers.last()? {
            Cover::Page(page) => page.speak(),
            Cover::Look(cursor) | Cover::Map(LevelMap(cursor)) => {
                let bearing = lists::bearing(still.scenery.moment.hero, cursor.at);
                vec![
                    format!("{}: {}", name_at(still, cursor.at).spoken(), bearing),
                    Line::of_hints(LOOK_HINTS).spoken(),
                ]
            }
        })
    }
}

fn name_at(still: &Still, pos: Pos) -> Line {
    still.card(pos).into_parts().0
}

/// Only what a film holds can be opened.
fn cover_for(key: Key, still: &Still, medium: Medium, camera: Camera) -> Option<Cover> {
    let (scenery, dashboard) = (&still.scenery, &still.dashboard);
    let hero = scenery.moment.hero;
    let creatures = dashboard.creatures.iter().map(|creature| creature.at);
    let mut cursor =
        Cursor::new(hero, creatures.chain(scenery.things.iter().map(|it| it.at)).collect());
    let listing = |title, lines: Vec<Line>| {
        Page::titled(title, 56, lines.into_iter().map(Row::Text).collect())
    };
    let page = match (key, medium.settings.keys.verb(key)) {
        (Key::Button(Button::Cell(_) | Button::Point(_) | Button::Listed(_)), _)
        | (_, Some(Verb::Look)) => {
            if dashboard.creatures.is_empty() {
                cursor.at = hero;
            }
            cursor.press(key, scenery.backdrop.size, medium, camera);
            return Some(Cover::Look(cursor));
        }
        (_, Some(Verb::Map)) => return Some(Cover::Map(LevelMap::of_scenery(scenery))),
        (_, Some(Verb::Pack)) => still.page(&Subject::Pack)?.with_width(56),
        (_, Some(Verb::Character)) => still.page(&Subject::Character)?,
        (_, Some(Verb::History)) => screens::history(&still.log()),
        (_, Some(Verb::Status)) => {
            let gauges = dashboard.gauges.iter().filter(|gauge| gauge.topic != Topic::Name);
            let line = |left: &Line, right: Option<&Line>| {
                left.clone().padded(22).and(" ", theme::DIM).then(right.unwrap_or(&Line::default()))
            };
            listing("Status", gauges.map(|it| line(&it.left, it.right.first())).collect())
        }
        (_, Some(Verb::ListCreatures)) => {
            let lines = dashboard.creatures.iter().map(|it| {
                it.name
                    .clone()
                    .and(format!(", {}, {}", it.state.0, lists::bearing(hero, it.at)), theme::DIM)
            });
            listing("Creatures in view", lines.collect())
        }
        _ => return None,
    };
    Some(Cover::Page(page))
}
