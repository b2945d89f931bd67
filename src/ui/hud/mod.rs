//! The main screen: the map, the sidebar, the log and the prompt. Other screens lie over it.

mod controls;
pub(super) mod messages;
mod pointer;
mod prompt;
mod sidebar;
mod speech;

use super::map::{self, Camera, Pane};
use super::widgets::Line;
use super::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, screens, theme};
use crate::auto::Stop;
use crate::base::{Pos, Rect};
use crate::game::Command;
use crate::record::Sitting;

const ALARM: &str = "LOW HEALTH! Use your pack, or press Space and get away.";

#[derive(Default)]
pub struct Hud {
    camera: Camera,
    notice: String,
    /// Whether to show where the last command struck. Any key wipes that.
    shows_cues: bool,
    /// Health has run low, and no key that could be held down does anything until Space is pressed.
    is_alarmed: bool,
    /// The cell of the level under the mouse.
    hovered: Option<Pos>,
    last_aimed: Option<Command>,
    /// What the last key asked for, which a notice need not suggest again.
    tried: Option<Verb>,
    /// Why the run cannot be saved, for as long as it cannot.
    unsaved: Option<String>,
}

impl Hud {
    pub fn resuming(sitting: Sitting, context: &Context) -> Self {
        let is_low = i64::from(context.view.hero().health) <= alarm_level(context);
        let mut hud = Self {
            camera: Camera(sitting.camera),
            is_alarmed: sitting.is_alarmed && is_low,
            ..Self::default()
        };
        hud.follow(context);
        hud
    }

    pub fn is_alarmed(&self) -> bool {
        self.is_alarmed
    }

    pub fn camera(&self) -> Pos {
        self.camera.0
    }

    pub fn press(&mut self, key: Key, context: &Context) -> Reaction {
        let (keys, pane) = (&context.settings.keys, context.layout().map);
        let cell = |pos| pane.contains(pos).then(|| self.camera.to_level(pos, pane));
        match (key, keys.verb(key)) {
            (Key::Char(' '), _) if self.is_alarmed => self.is_alarmed = false,
            (Key::Mouse(Mouse::Hover, pos), _) => self.hovered = cell(pos),
            (Key::Mouse(Mouse::WheelUp, _), _) => return self.invoke(Verb::History, context),
            // A player with only the mouse in hand answers the alarm where it is shown.
            (Key::Mouse(Mouse::Click, pos), _) if self.is_alarmed => {
                self.is_alarmed = !context.layout().prompt.contains(pos)
            }
            (Key::Mouse(Mouse::Click, pos), _) => {
                return cell(pos).map_or(Reaction::Stay, |cell| pointer::click(cell, context));
            }
            (_, Some(verb)) => return self.invoke(verb, context),
            (Key::Esc | Key::Enter | Key::Char(' ') | Key::Mouse(..), _) => {}
            _ => {
                self.notice = format!(
                    "{key} does nothing. {} lists the keys, and {} finds a command.",
                    keys.name_for(Verb::Help),
                    keys.name_for(Verb::Commands)
                )
            }
        }
        Reaction::Stay
    }

    pub fn invoke(&mut self, verb: Verb, context: &Context) -> Reaction {
        self.tried = Some(verb);
        if self.is_alarmed && verb.is_hasty() {
            Reaction::Stay
        } else {
            controls::react(verb, self.last_aimed, context)
        }
    }

    /// Wipes what was only to be shown until the next key.
    pub fn forget(&mut self) {
        self.notice.clear();
        (self.shows_cues, self.hovered, self.tried) = (false, None, None);
    }

    pub fn notify(&mut self, notice: String) {
        self.notice = notice;
    }

    pub fn add_notice(&mut self, words: &str) {
        self.notice = format!("{} {words}", self.notice).trim_start().into();
    }

    pub fn warn_unsaved(&mut self, cause: Option<String>) {
        self.unsaved = cause.map(|cause| format!("NOT SAVED: {cause}"));
    }

    /// Takes in a command that has been carried out.
    pub fn note(&mut self, command: Command, health_before: i32, context: &Context) {
        let (view, hero) = (context.view, context.view.hero());
        let line = alarm_level(context);
        self.is_alarmed |= [line, line / 2]
            .iter()
            .any(|line| (i64::from(hero.health)..health_before.into()).contains(line))
            && hero.health > 0;
        self.is_alarmed &= i64::from(hero.health) <= line;
        let is_aimed = matches!(
            command,
            Command::Fire(_)
                | Command::Throw(..)
                | Command::Use(_, Some(_))
                | Command::Cast(_, Some(_))
        );
        // Once a letter is free, it may be given to something else.
        let is_still_held = |command: &Command| match command {
            Command::Throw(letter, _) | Command::Use(letter, _) => {
                view.pack().iter().any(|held| held.0 == *letter)
            }
            _ => true,
        };
        self.last_aimed = is_aimed.then_some(command).or(self.last_aimed).filter(is_still_held);
        self.shows_cues = true;
        self.follow(context);
    }

    /// How many frames the last command takes to show.
    pub fn frame_count(&self, context: &Context) -> u32 {
        if self.shows_cues && context.settings.animations {
            map::frame_count(context.view.cues())
        } else {
            0
        }
    }

    /// Scrolls if the player is near the edge.
    pub fn follow(&mut self, context: &Context) {
        self.camera = self.camera.following(context.view, context.layout().map.size());
    }

    pub fn recentre(&mut self, context: &Context) {
        self.camera = Camera::centred(context.view, context.layout().map.size());
    }

    /// The camera as it is under this screen.
    pub fn camera_under(&self, top: Option<&dyn Screen>, context: &Context) -> Camera {
        top.and_then(Screen::focus)
            .map_or(self.camera, |pos| self.camera.showing(pos, context.layout().map.size()))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        top: Option<&dyn Screen>,
        frame: Option<u32>,
    ) {
        let (view, layout, camera) =
            (context.view, context.layout(), self.camera_under(top, context));
        let mut pane = Pane { canvas, camera, area: layout.map };
        map::draw(&mut pane, view, context.display);
        if self.shows_cues {
            map::draw_cues(&mut pane, view.cues(), frame);
        }
        sidebar::draw(canvas, view, layout.sidebar);
        messages::draw(canvas, view, layout.log);
        if let Some(warning) = &self.unsaved {
            let banner = Rect::new(0, 0, layout.map.width, 1);
            canvas.fill(banner, theme::LOW_HEALTH);
            canvas.write(Pos::new(1, 0), banner.width - 2, &Line::of(warning, theme::BRIGHT));
        }
        match top {
            Some(screen) => {
                Line::default().draw_as_prompt(canvas, layout.prompt);
                screen.draw(canvas, context, camera);
            }
            None if self.is_alarmed => {
                canvas.fill(layout.prompt, theme::LOW_HEALTH);
                canvas.write_centred(
                    layout.prompt,
                    layout.prompt.top,
                    &Line::of(ALARM, theme::BRIGHT),
                );
            }
            None => {
                self.prompt(context).draw_as_prompt(canvas, layout.prompt);
                self.hovered
                    .into_iter()
                    .for_each(|pos| screens::draw_glance(canvas, context, camera, pos));
            }
        }
    }

    fn prompt(&self, context: &Context) -> Line {
        let room = context.layout().prompt.width - 2;
        match self.notice.as_str() {
            "" if context.view.threatened().contains(&context.view.position()) => {
                Line::of(Stop::Threatened.to_string(), theme::BAD)
            }
            "" => prompt::useful_keys(context, room, None),
            notice => {
                let notice = Line::of(format!("{notice}   "), theme::WARNING);
                let keys = prompt::useful_keys(context, room - notice.width(), self.tried);
                if keys.width() > 0 {
                    notice.then(&keys)
                } else {
                    Line::of(&self.notice, theme::WARNING)
                }
            }
        }
    }

    /// What must be said after every key, even if it was said after the last.
    pub fn urgent_words(&self) -> Option<String> {
        let alarm = if self.is_alarmed { ALARM } else { "" };
        let words = format!("{alarm} {}", self.notice);
        Some(words.trim().to_owned()).filter(|words| !words.is_empty())
    }

    pub fn speak(&self, context: &Context) -> Vec<String> {
        self.unsaved.iter().cloned().chain(speech::surroundings(context)).collect()
    }
}

/// The health at which the warning first comes.
fn alarm_level(context: &Context) -> i64 {
    i64::from(context.view.hero().most_health) * i64::from(context.settings.low_health.0) / 100
}
