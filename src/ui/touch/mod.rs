//! The interface as a touch screen is given it: the map on a console of its own, and all else as
//! data for the platform to lay out in its own widgets.

mod buttons;
mod snap;

pub(super) use buttons::{name_for, place_in_list};
pub use snap::cell_meant;

use serde::Serialize;

use super::hud::dashboard::{Dashboard, Gauge, Listing, Topic};
use super::hud::{TOUCH_ALARM, messages};
use super::widgets::{Control, Line, Shown};
use super::{Button, Context, Hud, Key, Messages, Screen, Verb, theme};
use crate::base::Pos;

/// More than the room for the log ever holds.
const MOST_PARAGRAPHS: usize = 4;

#[derive(Default, Serialize)]
pub struct Panel {
    /// The strip across the top.
    pub status: Vec<(Gauge, Key)>,
    pub conditions: Vec<Gauge>,
    pub foes: Vec<(Gauge, Key)>,
    /// What came before the latest command, oldest first.
    pub log: Vec<Line>,
    /// What came of it, and any notice.
    pub news: Vec<Line>,
    pub log_key: Option<Key>,
    /// This takes the log's place until it is tapped.
    pub alarm: Option<Control>,
    /// Arts, spells and items, which come and go.
    pub slots: Vec<Control>,
    /// These never move, so that a thumb can learn them.
    pub bar: Vec<Control>,
    /// In a replay: the frame that is shown, and the last.
    pub progress: Option<(usize, usize)>,
    pub hero: Option<Pos>,
    /// A cell that should be in sight.
    pub focus: Option<Pos>,
    pub cover: Option<Shown>,
    /// How many times Back could be used before the title screen shows.
    pub depth: usize,
}

impl Panel {
    pub(super) fn of(dashboard: Dashboard, log: &Messages, hero: Pos) -> Self {
        let mut panel = Self {
            hero: Some(hero),
            log_key: Some(Verb::History.into()),
            depth: 1,
            ..Self::default()
        };
        for gauge in dashboard.gauges {
            // No part of the strip takes a turn.
            let verb = match gauge.topic {
                Topic::Health => Verb::Character,
                Topic::Mana | Topic::Lamp | Topic::Clock => Verb::Status,
                Topic::Place => Verb::Map,
                Topic::Condition => {
                    panel.conditions.push(gauge);
                    continue;
                }
                Topic::Name | Topic::Level | Topic::Gear | Topic::Time | Topic::Cell(_) => continue,
            };
            panel.status.push((gauge, verb.into()));
        }
        panel.foes = dashboard.creatures.into_iter().filter_map(chip).collect();
        panel.log = messages::paragraphs(log).take(MOST_PARAGRAPHS).collect();
        panel.log.reverse();
        if log.all.last().is_some_and(|message| message.command == log.command) {
            panel.news.extend(panel.log.pop());
        }
        panel
    }

    pub fn of_play(hud: &Hud, top: Option<&dyn Screen>, context: &Context) -> Self {
        let view = context.view;
        let mut panel = Self {
            alarm: hud.is_alarmed().then(|| Control::new(TOUCH_ALARM, Key::Char(' '))),
            slots: buttons::slots(hud.quick_slots(), context),
            bar: buttons::bar(view),
            focus: top.and_then(Screen::focus),
            cover: top.map(|screen| screen.show(context)),
            ..Self::of(Dashboard::of(view), &Messages::of(view), view.position())
        };
        panel.news.extend(hud.remarks(context));
        for control in panel.slots.iter_mut().chain(&mut panel.bar) {
            if let Key::Button(Button::Verb(verb)) = control.key {
                control.is_ready &= !(hud.is_alarmed() && verb.is_hasty());
            }
        }
        panel
    }
}

/// Only foes and allies have one.
fn chip(Listing { at, name, health, statuses, state, colour }: Listing) -> Option<(Gauge, Key)> {
    let bar = health?;
    let mut words = Line::of(format!("{} ", bar.0.0), theme::BRIGHT).and(state.0, colour);
    for status in statuses.iter().take(2) {
        words = words.and(format!(", {status}"), theme::STORY);
    }
    let gauge = Gauge { topic: Topic::Cell(at), left: name, right: vec![words], bar: Some(bar) };
    Some((gauge, Button::Listed(at).into()))
}
