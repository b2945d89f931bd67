//! Makes the frames of one reel.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;

use super::format::{self, Shade, Step, Subject, json};
use crate::base::{Digest, Grid, Pos};
use crate::game::{HeroView, Message, Scenery, Surface, Tone, View};
use crate::record::ListWriter;
use crate::ui::hud::Picture;
use crate::ui::hud::dashboard::Dashboard;
use crate::ui::screens::{self, card, item_list, item_page};
use crate::ui::widgets::{Page, Row};

/// A reel begins with this much of the log.
const EARLIER_MESSAGES: usize = 20;
/// The character sheet is long, and some of its figures move all the time.
const COMMANDS_PER_SHEET: u32 = 50;

#[derive(Default)]
pub struct Filmer {
    lists: ListWriter,
    /// That of the frame before.
    earlier: Rc<Picture>,
    surfaces: Vec<Surface>,
    shades: BTreeMap<Shade, char>,
    /// The text of the log's last entry.
    last_said: Option<String>,
    /// Making a page is slow, so each has a stamp of what it depends on, and is made again only when that changes.
    stamps: BTreeMap<Subject, Digest>,
}

impl Filmer {
    /// Most of a picture is as it was a command ago, and only the rest is turned into text.
    pub fn shoot(&mut self, view: &View, picture: Rc<Picture>) -> String {
        let earlier = std::mem::replace(&mut self.earlier, Rc::clone(&picture));
        let Picture { scenery, dashboard } = &*picture;
        self.set(format::BACKDROP, &[scenery.backdrop]);
        self.set(format::STEP, &[Step { command: view.command() }]);
        self.set(format::MOMENT, &[&scenery.moment]);
        self.update(format::GAUGES, &earlier.dashboard.gauges, &dashboard.gauges);
        self.update(format::CREATURES, &earlier.dashboard.creatures, &dashboard.creatures);
        self.update(format::NEARBY, &earlier.dashboard.nearby, &dashboard.nearby);
        self.update(format::THINGS, &earlier.scenery.things, &scenery.things);
        self.set(format::CUES, view.cues());
        self.shoot_ground(&earlier.scenery, scenery);
        self.shoot_light(&earlier.scenery, scenery);
        self.shoot_watched(&earlier.scenery, scenery);
        self.shoot_log(view);
        self.refresh_pages(view, scenery, dashboard);
        self.lists.take_frame()
    }

    fn set(&mut self, name: &str, entries: &[impl Serialize]) {
        self.lists.set(name, entries.iter().map(json));
    }

    fn update<T: PartialEq + Serialize>(&mut self, name: &str, earlier: &[T], entries: &[T]) {
        let if_changed = |(index, entry): (usize, &T)| {
            if earlier.get(index) == Some(entry) { None } else { Some(json(entry)) }
        };
        self.lists.update(name, 0, entries.iter().enumerate().map(if_changed));
    }

    /// The scenery numbers its surfaces afresh each time, so they are given the reel's own numbers.
    fn shoot_ground(&mut self, earlier: &Scenery, scenery: &Scenery) {
        let mut letters = Vec::new();
        for surface in &scenery.surfaces {
            let count = self.surfaces.len();
            let place = self.surfaces.iter().position(|known| known == surface).unwrap_or(count);
            if place == count {
                self.lists.set_from(format::SURFACES, count, [json(surface)]);
                self.surfaces.push(surface.clone());
            }
            letters.push(format::letter(place));
        }
        let is_numbered_alike = earlier.surfaces == scenery.surfaces;
        let earlier = if is_numbered_alike { &earlier.ground } else { &Grid::default() };
        let rows = changed_rows(earlier, &scenery.ground, |place| letters[usize::from(place)]);
        self.lists.update(format::GROUND, 0, rows);
    }

    fn shoot_light(&mut self, earlier: &Scenery, scenery: &Scenery) {
        let (known, mut new) = (self.shades.len(), Vec::new());
        let rows = changed_rows(&earlier.light, &scenery.light, |light| {
            let shade = Shade::of(light);
            *self.shades.entry(shade).or_insert_with(|| {
                new.push(json(&shade));
                format::letter(known + new.len() - 1)
            })
        });
        self.lists.set_from(format::SHADES, known, new);
        self.lists.update(format::LIGHT, 0, rows);
    }

    fn shoot_watched(&mut self, earlier: &Scenery, scenery: &Scenery) {
        if scenery.watched.is_empty() {
            self.lists.set(format::WATCHED, []);
        } else if scenery.watched != earlier.watched {
            let mut layer = Grid::filled(scenery.backdrop.size, None);
            for &pos in &scenery.watched {
                layer[pos] = Some(0);
            }
            self.lists.update(
                format::WATCHED,
                0,
                changed_rows(&Grid::default(), &layer, format::letter),
            );
        }
    }

    /// Hints were meant for the player, so someone who watches is not shown them.
    fn shoot_log(&mut self, view: &View) {
        let mut start = self.lists.len(format::LOG);
        let is_wanted = |(age, message): &(usize, &Message)| {
            view.is_fresh(message) || (start == 0 && *age < EARLIER_MESSAGES)
        };
        let newest_first = view.messages().rev().filter(|message| message.tone != Tone::Hint);
        let said: Vec<&Message> =
            newest_first.enumerate().take_while(is_wanted).map(|it| it.1).collect();
        let (Some(first), Some(last)) = (said.last(), said.first()) else { return };
        // A message that comes again takes the place of its last telling.
        if first.repeats > 1 && self.last_said.as_ref() == Some(&first.text) {
            start -= 1;
        }
        self.last_said = Some(last.text.clone());
        self.lists.set_from(format::LOG, start, said.iter().rev().map(json));
    }

    fn refresh(&mut self, subject: Subject, stamp: Digest, make: impl FnOnce() -> Page) {
        if self.stamps.get(&subject) != Some(&stamp) {
            let (title, rows) = make().into_parts();
            self.lists.set(&json(&subject), [Row::Text(title)].iter().chain(&rows).map(json));
            self.stamps.insert(subject, stamp);
        }
    }

    fn refresh_pages(&mut self, view: &View, scenery: &Scenery, dashboard: &Dashboard) {
        let (hero, pack) = (view.hero(), view.pack());
        let HeroView { level, choices, armour_class, is_lit, .. } = hero;
        let worn: Vec<&str> = pack
            .iter()
            .filter(|(_, item)| item.worn.is_some())
            .map(|(_, item)| &*item.label)
            .collect();
        let statuses: Vec<&str> = hero.statuses.iter().map(|(status, _)| &*status.name).collect();
        let build = Digest::of(&(level, choices, worn));
        let state = Digest::of(&(build, armour_class, statuses));

        let stamp = Digest::of(&(state, view.command() / COMMANDS_PER_SHEET));
        self.refresh(Subject::Character, stamp, || screens::character(view));
        let mut stamps = Vec::new();
        for (letter, item) in &pack {
            stamps.push(Digest::of(&(letter, build, &item.label, item.mark, item.worn.is_some())));
            self.refresh(Subject::Item(letter.as_char()), stamps[stamps.len() - 1], || {
                Page::new(item_list::label(item), 0, item_page::describe(item, view))
            });
        }
        let stamp = Digest::of(&(stamps, hero.coins));
        self.refresh(Subject::Pack, stamp, || item_list::page(&screens::pack_title(view), &pack));

        let mut refresh_card = |pos: Pos, stamp: Digest| {
            if let Some(subject) = Subject::at(pos, scenery, &dashboard.creatures) {
                self.refresh(subject, stamp, || card::card(view, pos, 0));
            }
        };
        for it in &dashboard.creatures {
            let health = it.health.map(|bar| bar.0);
            refresh_card(it.at, Digest::of(&(state, is_lit, health, &it.statuses, &it.state)));
        }
        let fires = scenery.moment.fire.iter().flat_map(|(_, cells)| cells);
        let clouds = scenery.moment.clouds.iter().flat_map(|it| it.thin.iter().chain(&it.thick));
        for &pos in scenery.things.iter().map(|thing| &thing.at).chain(fires).chain(clouds) {
            if dashboard.creatures.iter().all(|creature| creature.at != pos) {
                refresh_card(pos, build);
            }
        }
    }
}

/// The text of each row of a layer, or `None` for one that is as it was.
fn changed_rows<T: Copy + PartialEq>(
    earlier: &Grid<Option<T>>,
    layer: &Grid<Option<T>>,
    mut letter: impl FnMut(T) -> char,
) -> Vec<Option<String>> {
    let mut earlier_rows = earlier.rows();
    let mut rows = Vec::new();
    for cells in layer.rows() {
        if earlier_rows.next() == Some(cells) {
            rows.push(None);
            continue;
        }
        let end = cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let start = cells.iter().position(Option::is_some).unwrap_or(0);
        let mut row = String::from(format::letter(start));
        row.extend(cells[start..end].iter().map(|cell| cell.map_or(' ', &mut letter)));
        rows.push(Some(row));
    }
    rows
}
