//! The main screen: the map, the sidebar, the log and the prompt. Other screens lie over it.

pub(super) mod controls;
pub(super) mod dashboard;
pub(super) mod messages;
mod picture;
mod pointer;
pub(super) mod prompt;
pub(super) mod sidebar;
mod speech;

pub use messages::Messages;
pub use picture::Picture;

use super::map::{self, Camera, Pane};
use super::widgets::Line;
use super::{Button, Canvas, Context, Key, Mouse, Reaction, Screen, Verb, screens, theme};
use crate::auto::Stop;
use crate::base::{Pos, Rect};
use crate::game::Command;
use crate::loot::Letter;
use crate::record::{QuickSlots, ScreenState};

const ALARM: &str = "LOW HEALTH! Use your pack, or press Space and get away.";
pub(super) const TOUCH_ALARM: &str = "LOW HEALTH! Use your pack, or tap here and get away.";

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
    quick: QuickSlots,
}

impl Hud {
    pub fn resuming(sitting: ScreenState, context: &Context) -> Self {
        let is_low = i64::from(context.view.hero().health) <= alarm_level(context);
        let mut hud = Self {
            camera: Camera(sitting.camera),
            is_alarmed: sitting.is_alarmed && is_low,
            quick: sitting.quick,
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

    pub fn quick_slots(&self) -> QuickSlots {
        self.quick
    }

    /// With every slot full, the oldest makes way.
    pub fn pin(&mut self, letter: Letter) {
        if let Some(slot) = self.quick.iter_mut().find(|slot| **slot == Some(letter)) {
            *slot = None;
            return self.notify("It no longer has a quick slot.".into());
        }
        self.quick.sort_by_key(Option::is_some);
        self.quick.rotate_left(1);
        let [.., newest] = &mut self.quick;
        *newest = Some(letter);
        self.notify("It now has a quick slot, in the top row of buttons.".into());
    }

    pub fn press(&mut self, key: Key, context: &Context) -> Reaction {
        let keys = &context.medium.settings.keys;
        let pane = context.layout().map;
        let cell = |pos| pane.contains(pos).then(|| self.camera.to_level(pos, pane));
        match (key, keys.verb(key)) {
            (Key::Char(' '), _) if self.is_alarmed => self.is_alarmed = false,
            (Key::Mouse(Mouse::Hover, pos), _) => self.hovered = cell(pos),
            (Key::Mouse(Mouse::WheelUp, _), _) => return self.invoke(Verb::History, context),
            (Key::Mouse(Mouse::Click, _) | Key::Button(Button::Cell(_)), _) if self.is_alarmed => {}
            (Key::Button(Button::Cell(cell)), _) => return pointer::tap(cell, context),
            (Key::Button(Button::Point(cell) | Button::Listed(cell)), _) => {
                return Reaction::open(screens::Look::at(context.view, cell));
            }
            (Key::Button(Button::Spell(index)), _) => {
                return screens::cast(context.view, Verb::Cast, index, context.medium.input);
            }
            (Key::Button(Button::Item(letter)), _) => return screens::quick_use(letter, context),
            (Key::Mouse(Mouse::Click, pos), _) => {
                return cell(pos).map_or(Reaction::Stay, |cell| pointer::click(cell, context));
            }
            (_, Some(verb)) => return self.invoke(verb, context),
            (Key::Esc | Key::Enter | Key::Char(' ') | Key::Mouse(..) | Key::Button(_), _) => {}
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
        self.shows_cues = false;
        self.hovered = None;
        self.tried = None;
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
        let view = context.view;
        let hero = context.view.hero();
        let health = i64::from(hero.health);
        let threshold = alarm_level(context);
        let fell_past = |level: i64| health <= level && level < i64::from(health_before);
        if health > threshold {
            self.is_alarmed = false;
        } else if health > 0 && (fell_past(threshold) || fell_past(threshold / 2)) {
            self.is_alarmed = true;
        }
        let is_aimed = matches!(
            command,
            Command::Fire(_)
                | Command::Throw(..)
                | Command::Use(_, Some(_))
                | Command::Cast(_, Some(_))
        );
        if is_aimed {
            self.last_aimed = Some(command);
        }
        // The letter of an item that is gone may be given to another, which must not be thrown in its place.
        let is_gone = |letter: Letter| !view.pack().iter().any(|(held, _)| *held == letter);
        if let Some(Command::Throw(letter, _) | Command::Use(letter, _)) = self.last_aimed
            && is_gone(letter)
        {
            self.last_aimed = None;
        }
        for slot in &mut self.quick {
            slot.take_if(|letter| is_gone(*letter));
        }
        self.shows_cues = true;
        self.follow(context);
    }

    /// How many frames the last command takes to show.
    pub fn frame_count(&self, context: &Context) -> u32 {
        if self.shows_cues && context.medium.settings.animations {
            map::frame_count(context.view.cues())
        } else {
            0
        }
    }

    /// Scrolls if the player is near the edge, or a foe in view is past it.
    pub fn follow(&mut self, context: &Context) {
        let Context { view, .. } = context;
        let (hero, pane) = (view.position(), context.layout().map.size());
        let foes = view.foes().into_iter().map(|foe| foe.at);
        self.camera = self.camera.following(hero, view.size(), pane).taking_in(hero, foes, pane);
    }

    pub fn recentre(&mut self, context: &Context) {
        let Context { view, .. } = context;
        self.camera = Camera::centred(view.position(), view.size(), context.layout().map.size());
    }

    /// The camera as it is under this screen.
    pub fn camera_under(&self, top: Option<&dyn Screen>, context: &Context) -> Camera {
        top.and_then(Screen::focus)
            .map_or(self.camera, |pos| self.camera.showing(pos, context.layout().map.size()))
    }

    /// The whole level and nothing else, on a canvas of its size.
    pub fn draw_level(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        picture: &Picture,
        top: Option<&dyn Screen>,
        frame: Option<u32>,
    ) {
        self.draw_map(&mut Pane::whole(canvas, context.view.size()), context, picture, top, frame);
    }

    fn draw_map(
        &self,
        pane: &mut Pane,
        context: &Context,
        picture: &Picture,
        top: Option<&dyn Screen>,
        frame: Option<u32>,
    ) {
        map::draw(pane, &picture.scenery, context.medium.display);
        if self.shows_cues {
            map::draw_cues(pane, context.view.cues(), frame);
        }
        if let Some(screen) = top {
            screen.mark(pane, context);
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        picture: &Picture,
        top: Option<&dyn Screen>,
        frame: Option<u32>,
    ) {
        let view = context.view;
        let layout = context.layout();
        let camera = self.camera_under(top, context);
        self.draw_map(&mut Pane { canvas, camera, area: layout.map }, context, picture, top, frame);
        let offers = prompt::standing_offers(&context.medium.settings.keys);
        sidebar::draw(canvas, &picture.dashboard, &offers, layout.sidebar);
        messages::draw(canvas, &Messages::of(view), layout.log);
        if let Some(warning) = &self.unsaved {
            let banner = Rect::new(0, 0, layout.map.width, 1);
            canvas.fill(banner, theme::LOW_HEALTH);
            canvas.write(Pos::new(1, 0), banner.width - 2, &Line::of(warning, theme::BRIGHT));
        }
        match top {
            Some(screen) => {
                // With a cursor out, the sidebar can still be clicked to move it.
                if screen.focus().is_none() {
                    canvas.forget_links();
                }
                Line::default().draw_as_prompt(canvas, layout.prompt);
                screen.draw(canvas, context, camera);
            }
            None if self.is_alarmed => {
                canvas.fill(layout.prompt, theme::LOW_HEALTH);
                canvas.link(layout.prompt, Key::Char(' '));
                canvas.write_centred(
                    layout.prompt,
                    layout.prompt.top,
                    &Line::of(ALARM, theme::BRIGHT),
                );
            }
            None => {
                self.prompt(context).draw_as_prompt(canvas, layout.prompt);
                if let Some(pos) = self.hovered {
                    screens::draw_glance(canvas, context, camera, pos);
                }
            }
        }
    }

    fn prompt(&self, context: &Context) -> Line {
        let room = context.layout().prompt.width - 2;
        if self.notice.is_empty() {
            if context.view.threatened().contains(&context.view.position()) {
                return Line::of(Stop::Threatened.to_string(), theme::BAD);
            }
            return prompt::useful_keys(context, room, None);
        }
        let notice = Line::of(format!("{}   ", self.notice), theme::WARNING);
        let keys = prompt::useful_keys(context, room - notice.width(), self.tried);
        if keys.width() > 0 { notice.then(&keys) } else { Line::of(&self.notice, theme::WARNING) }
    }

    /// What a touch screen shows after the log.
    pub(super) fn remarks(&self, context: &Context) -> Vec<Line> {
        let mut lines: Vec<Line> =
            self.unsaved.iter().map(|words| Line::of(words, theme::BAD)).collect();
        if !self.notice.is_empty() {
            lines.push(Line::of(&self.notice, theme::WARNING));
        } else if context.view.threatened().contains(&context.view.position()) {
            lines.push(Line::of(Stop::Threatened.to_string(), theme::BAD));
        }
        lines
    }

    /// What must be said after every key, even if it was said after the last.
    pub fn urgent_words(&self) -> Option<String> {
        let alarm = if self.is_alarmed { ALARM } else { "" };
        let words = format!("{alarm} {}", self.notice).trim().to_owned();
        if words.is_empty() { None } else { Some(words) }
    }

    pub fn speak(&self, context: &Context) -> Vec<String> {
        self.unsaved.iter().cloned().chain(speech::surroundings(context)).collect()
    }
}

/// The health at which the warning first comes.
fn alarm_level(context: &Context) -> i64 {
    i64::from(context.view.hero().most_health) * i64::from(context.medium.settings.low_health.0)
        / 100
}
