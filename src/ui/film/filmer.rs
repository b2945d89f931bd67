//! Makes the frames of one reel.

use std::collections::BTreeMap;

use serde::Serialize;

use super::format::{self, Shade, Step, Subject, json};
use crate::base::{Digest, Pos, Size};
use crate::game::{HeroView, Message, Scenery, Surface, Tone, View};
use crate::record::ListWriter;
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
    surfaces: Vec<Surface>,
    shades: BTreeMap<Shade, char>,
    /// The text of the log's last entry.
    last_said: Option<String>,
    /// Making a page is slow, so each has a stamp of what it depends on, and is made again only when that changes.
    stamps: BTreeMap<Subject, Digest>,
}

impl Filmer {
    pub fn shoot(&mut self, view: &View) -> String {
        let (scenery, dashboard) = (view.scenery(), Dashboard::of(view));
        self.set(format::BACKDROP, &[scenery.backdrop]);
        self.set(format::STEP, &[Step { command: view.command() }]);
        self.set(format::MOMENT, &[&scenery.moment]);
        self.set(format::GAUGES, &dashboard.gauges);
        self.set(format::CREATURES, &dashboard.creatures);
        self.set(format::NEARBY, &dashboard.nearby);
        self.set(format::THINGS, &scenery.things);
        self.set(format::CUES, view.cues());
        self.shoot_ground(&scenery);
        self.shoot_light(&scenery);
        let size = if scenery.watched.is_empty() { Size::default() } else { scenery.backdrop.size };
        let watched = rows(size, |pos| scenery.watched.contains(&pos).then(|| format::letter(0)));
        self.lists.set(format::WATCHED, watched);
        self.shoot_log(view);
        self.refresh_pages(view, &scenery, &dashboard);
        self.lists.take_frame()
    }

    fn set(&mut self, name: &str, entries: &[impl Serialize]) {
        self.lists.set(name, entries.iter().map(json));
    }

    /// The scenery numbers its surfaces afresh each time, so they are given the reel's own numbers.
    fn shoot_ground(&mut self, scenery: &Scenery) {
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
        let letter = |pos| scenery.ground[pos].map(|place| letters[usize::from(place)]);
        self.lists.set(format::GROUND, rows(scenery.backdrop.size, letter));
    }

    fn shoot_light(&mut self, scenery: &Scenery) {
        let (known, mut new) = (self.shades.len(), Vec::new());
        let rows = rows(scenery.backdrop.size, |pos| {
            let shade = Shade::of(scenery.light[pos]?);
            Some(*self.shades.entry(shade).or_insert_with(|| {
                new.push(json(&shade));
                format::letter(known + new.len() - 1)
            }))
        });
        self.lists.set_from(format::SHADES, known, new);
        self.lists.set(format::LIGHT, rows);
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

fn rows(size: Size, mut letter: impl FnMut(Pos) -> Option<char>) -> Vec<String> {
    let row = |y| {
        let row: String = (0..size.width).map(|x| letter(Pos::new(x, y)).unwrap_or(' ')).collect();
        let row = row.trim_end_matches(' ');
        let cells = row.trim_start_matches(' ');
        format!("{}{cells}", format::letter(row.len() - cells.len()))
    };
    (0..size.height).map(row).collect()
}
