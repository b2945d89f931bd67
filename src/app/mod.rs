//! The application: a key goes in, and a frame or some lines come out. It does not know its platform.

mod autosaver;
mod filming;
mod front;
mod host;
mod import;
mod launch;
mod narrator;
mod opening;
mod overlay;
mod preferences;
mod projector;
mod records;
mod recovery;
mod runs;
mod session;
mod storage;
#[cfg(test)]
mod tests;
mod touch;
mod watching;

#[cfg(not(target_arch = "wasm32"))]
pub use filming::film_of;
pub use launch::{Launch, Opening};
pub use records::scores;
pub use recovery::recover;
#[cfg(target_arch = "wasm32")]
pub use runs::is_in_progress;
pub use runs::runs_in_progress;
pub use storage::{Document, RunLock, RunName, Storage};

use std::sync::Arc;
use std::time::Duration;

use crate::base::{Size, text};
use crate::content::{Content, ModChoice};
use crate::game::Game;
use crate::record::Save;
use crate::ui::{self, Canvas, Display, Input, Key, Mouse, Settings};
use autosaver::Autosaver;
use front::Front;
use host::Host;
use narrator::Narrator;
use overlay::{Overlay, OverlayEvent};
use preferences::Preferences;
use recovery::Recovered;
use session::{Request, Session};
use watching::{WatchOutcome, Watching};

/// A screen reader has no use for the window, so it is taken to be this, whatever it is.
const SPOKEN_WINDOW: Size = Size::new(80, 24);

/// How long after a key a platform should call [`App::save`], if no other key has come.
pub const PAUSE_BEFORE_SAVING: Duration = Duration::from_secs(1);

enum Stage {
    Front(Box<Front>),
    Playing(Box<Session>),
    Watching(Box<Watching>),
}

impl Stage {
    fn playing(session: Result<Session, String>) -> Result<Self, String> {
        session.map(|session| Self::Playing(Box::new(session)))
    }

    fn watching(content: &Arc<Content>, file: &[u8], host: &Host) -> Result<Self, String> {
        Watching::open(content, file, host).map(|watching| Self::Watching(Box::new(watching)))
    }

    fn of_file(content: &Arc<Content>, file: &[u8], host: &mut Host) -> Result<Self, String> {
        if Save::is_one(file) {
            Self::playing(import::from_file(content, ModChoice::OwnAndNamed, file, host))
        } else {
            Self::watching(content, file, host)
        }
    }
}

pub struct App {
    content: Arc<Content>,
    launch: Launch,
    host: Host,
    canvas: Canvas,
    stage: Stage,
    overlay: Option<Overlay>,
    /// Only in screen-reader mode.
    narrator: Option<Narrator>,
    /// A hover leaves the cues of the last command in place, and must not animate them again.
    last_key_was_hover: bool,
    /// Set on closing: what to tell the player afterwards, or what went wrong.
    farewell: Option<Result<String, String>>,
}

impl App {
    pub fn new(
        content: Arc<Content>,
        mut storage: Box<dyn Storage>,
        mut launch: Launch,
        window: Size,
    ) -> Result<Self, String> {
        let mut preferences = Preferences::load(&mut *storage, &launch.flags, launch.capabilities)?;
        preferences.settings.leave_to_platform(launch.kept_keys);
        let narrator = preferences.settings.screen_reader.then(Narrator::default);
        if narrator.is_none() && !launch.can_draw {
            return Err(
                "this terminal can only print lines. To play in it, add --screen-reader".into()
            );
        }
        let window = if narrator.is_some() { SPOKEN_WINDOW } else { window };
        let mut host = Host {
            window,
            input: Input::Keys,
            storage,
            preferences,
            today: launch.today.clone(),
            is_unattended: launch.is_unattended,
            can_quit: launch.can_quit,
        };
        // A saved run gains a mod only if the command line names both the run and the mod.
        let mods = ModChoice::OwnAndNamed;
        let stage = match &launch.opening {
            Opening::Title => {
                Stage::Front(Box::new(Front::new(&content, &mut host, String::new())))
            }
            Opening::NewGame => {
                Stage::playing(opening::new_game(&content, &mut launch, None, &mut host))?
            }
            Opening::Continue => Stage::playing(opening::latest(&content, mods, &mut host))?,
            Opening::Resume(run) => {
                Stage::playing(opening::resume(&content, mods, run, &mut host))?
            }
            Opening::Open(file) => Stage::of_file(&content, file, &mut host)?,
            Opening::Watch(file) => Stage::watching(&content, file, &host)?,
        };
        Ok(Self {
            content,
            launch,
            host,
            canvas: Canvas::new(window),
            stage,
            overlay: None,
            narrator,
            last_key_was_hover: false,
            farewell: None,
        })
    }

    pub fn press(&mut self, key: Key) {
        self.last_key_was_hover = matches!(key, Key::Mouse(Mouse::Hover, _));
        let is_leaving = key == Key::Ctrl('c');
        if is_leaving {
            self.overlay = None;
        }
        let is_unwanted_mouse =
            matches!(key, Key::Mouse(..)) && !self.host.preferences.settings.mouse;
        if self.farewell.is_some() || is_unwanted_mouse {
            return;
        }
        let is_too_small = !self.host.window.holds(ui::SMALLEST);
        // A run that can be seen handles Ctrl-C itself, so that it can ask what to do if saving fails.
        if is_leaving && (is_too_small || self.session().is_none()) {
            return self.close();
        }
        // Nobody should play without seeing the map.
        if is_too_small {
            return;
        }
        // A click on the name of a key stands for that key, on every screen.
        let key = match key {
            Key::Mouse(Mouse::Click, pos) => self.draw().link_at(pos).unwrap_or(key),
            _ => key,
        };
        let Some(overlay) = &mut self.overlay else { return self.press_on_stage(key) };
        match overlay.press(key, &mut self.host) {
            Some(OverlayEvent::Closed) => self.overlay = None,
            Some(OverlayEvent::Watch(run)) => self.watch(&run),
            None => {}
        }
    }

    fn watch(&mut self, run: &RunName) {
        let opened = match self.host.storage.fetch_replay(run) {
            Ok(Some(file)) => self.open(&file),
            Ok(None) => Ok(()),
            Err(error) => Err(error.to_string()),
        };
        if let Err(cause) = opened {
            self.overlay = Some(Overlay::scores(&self.host, Some(text::capitalized(&cause))));
        }
    }

    fn press_on_stage(&mut self, key: Key) {
        match &mut self.stage {
            Stage::Playing(session) => match session.press(key, &mut self.host) {
                Some(Request::Quit(words)) if !self.host.can_quit => self.show_title(words),
                Some(Request::Quit(words)) => self.farewell = Some(Ok(words)),
                Some(Request::ToTitle(notice)) => self.show_title(notice),
                Some(Request::Options) => self.overlay = Some(Overlay::options(&self.host)),
                Some(Request::Scores) => self.overlay = Some(Overlay::scores(&self.host, None)),
                None => {}
            },
            Stage::Watching(watching) => match watching.press(key, &self.host) {
                WatchOutcome::Continue => {}
                WatchOutcome::Leave if matches!(self.launch.opening, Opening::Watch(_)) => {
                    self.close()
                }
                WatchOutcome::Leave => self.show_title(String::new()),
            },
            Stage::Front(front) => {
                match front.press(key, &self.content, &mut self.launch, &mut self.host) {
                    Some(front::Step::Play(Ok(session))) => self.stage = Stage::Playing(session),
                    Some(front::Step::Play(Err(cause))) => self.show_title(cause),
                    Some(front::Step::Show(overlay)) => self.overlay = Some(overlay),
                    Some(front::Step::Quit) => self.close(),
                    None => {}
                }
            }
        }
    }

    /// Plays a save from elsewhere, or watches a recording. A run in progress is saved first.
    pub fn open(&mut self, file: &[u8]) -> Result<(), String> {
        self.leave()?;
        self.stage = Stage::of_file(&self.content, file, &mut self.host)?;
        self.overlay = None;
        Ok(())
    }

    /// Text that did not come from key presses. It goes into a text field, or nowhere.
    pub fn paste(&mut self, pasted: &str) {
        /// More than any field holds.
        const LONGEST: usize = 500;
        let is_typing = match (&self.overlay, &self.stage) {
            (Some(overlay), _) => overlay.is_typing(),
            (None, Stage::Front(front)) => front.is_typing(),
            (None, Stage::Playing(session)) => session.is_typing(),
            (None, Stage::Watching(watching)) => watching.is_typing(),
        };
        if is_typing {
            let spaced = pasted.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
            for c in spaced.filter(|&c| !text::is_unprintable(c)).take(LONGEST) {
                self.press(Key::Char(c));
            }
        } else if let Stage::Playing(session) = &mut self.stage {
            session.refuse_paste();
        }
    }

    /// Whether [`Self::save`] has anything to write.
    pub fn is_save_due(&self) -> bool {
        self.session().is_some_and(Session::is_save_due)
    }

    /// For when play pauses. After this, an upgrade can cost no turn.
    pub fn save(&mut self) {
        if let Stage::Playing(session) = &mut self.stage {
            session.save(&mut self.host);
        }
    }

    /// For when the page is hidden, and may never be shown again.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn save_with_film(&mut self) {
        self.save();
        if let Stage::Playing(session) = &mut self.stage {
            session.keep_film(&mut self.host);
        }
    }

    /// Whether the application could be dropped at once, and nothing be lost.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn is_stored(&self) -> bool {
        self.session().is_none_or(Session::is_stored)
    }

    /// While a recording plays, how long it is until `tick` is due.
    pub fn next_tick(&self) -> Option<Duration> {
        if let Stage::Watching(watching) = &self.stage { watching.next_tick() } else { None }
    }

    pub fn tick(&mut self) {
        if let Stage::Watching(watching) = &mut self.stage
            && watching.next_tick().is_some()
        {
            watching.tick(&self.host);
        }
    }

    /// The name of the run that is being played.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn run_name(&self) -> Option<&RunName> {
        self.session().map(Session::name)
    }

    /// The run as one file, which needs no other.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn export_save(&self) -> Option<Vec<u8>> {
        self.session().map(Session::export_save)
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn export_recording(&self) -> Option<&str> {
        self.session().map(Session::export_recording)
    }

    /// Completes the recording of a run that a panic has cut short, and returns where that is.
    pub fn note_panic(&mut self) -> Option<String> {
        let Stage::Playing(session) = &mut self.stage else { return None };
        session.note_panic(&mut self.host).ok()?;
        Some(self.host.storage.address(&Document::Recording(session.name().clone())))
    }

    fn show_title(&mut self, notice: String) {
        self.stage = Stage::Front(Box::new(Front::new(&self.content, &mut self.host, notice)));
    }

    fn session(&self) -> Option<&Session> {
        if let Stage::Playing(session) = &self.stage { Some(session) } else { None }
    }

    /// Saves any run in progress and ends, with no questions: the player may already be gone.
    pub fn close(&mut self) {
        if self.farewell.is_none() {
            self.farewell = Some(self.leave());
        }
    }

    fn leave(&mut self) -> Result<String, String> {
        if let Stage::Playing(session) = &mut self.stage {
            session.leave(&mut self.host)
        } else {
            Ok(String::new())
        }
    }

    pub fn resize(&mut self, window: Size) {
        if window != self.host.window && self.narrator.is_none() {
            self.canvas = Canvas::new(window);
            self.host.window = window;
            match &mut self.stage {
                Stage::Playing(session) => session.recentre(&self.host),
                Stage::Watching(watching) => watching.follow(&self.host),
                Stage::Front(_) => {}
            }
        }
    }

    /// How many frames it would take to animate the last key. A platform may show any, or none.
    pub fn frame_count(&self) -> u32 {
        if self.last_key_was_hover {
            return 0;
        }
        self.session().map_or(0, |session| session.frame_count(&self.host))
    }

    /// The screen at rest.
    pub fn draw(&mut self) -> &Canvas {
        self.draw_frame(None)
    }

    pub fn draw_frame(&mut self, frame: Option<u32>) -> &Canvas {
        self.canvas.forget_links();
        if !self.host.window.holds(ui::SMALLEST) {
            ui::draw_too_small(&mut self.canvas);
            return &self.canvas;
        }
        match &self.stage {
            Stage::Playing(session) => session.draw(&mut self.canvas, &self.host, frame),
            Stage::Watching(watching) => watching.draw(&mut self.canvas, &self.host),
            Stage::Front(front) => {
                front.draw(&mut self.canvas, &self.content, self.host.preferences.display())
            }
        }
        if let Some(overlay) = &self.overlay {
            self.canvas.forget_links();
            overlay.draw(&mut self.canvas, &self.host);
        }
        &self.canvas
    }

    /// Whether a key would do anything, so that a browser can be left the others.
    #[cfg(target_arch = "wasm32")]
    pub fn wants(&self, key: Key) -> bool {
        self.settings().keys.verb(key).is_some()
            || self.overlay.as_ref().is_some_and(Overlay::is_awaiting_key)
    }

    pub fn is_spoken(&self) -> bool {
        self.narrator.is_some()
    }

    /// In screen-reader mode, what there is to say since this was last asked.
    pub fn speak(&mut self) -> Vec<String> {
        let overlay = self.overlay.as_ref().map(|overlay| overlay.speak(&self.host));
        match (&mut self.narrator, &self.stage) {
            (None, _) => Vec::new(),
            (Some(narrator), Stage::Playing(session)) => {
                session.speak(narrator, &self.host, overlay)
            }
            (Some(narrator), Stage::Watching(watching)) => watching.speak(narrator),
            (Some(narrator), Stage::Front(front)) => {
                narrator.narrate_cover(None, overlay.unwrap_or_else(|| front.speak(&self.content)))
            }
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.session().map(Session::game)
    }

    /// The turn and the depth of whatever is being played or watched.
    pub fn standing(&self) -> Option<(u32, i32)> {
        match &self.stage {
            Stage::Playing(session) => {
                Some((session.game().view().turn(), session.game().view().depth()))
            }
            Stage::Watching(it) => Some((it.scenery().moment.turn, it.scenery().backdrop.depth)),
            Stage::Front(_) => None,
        }
    }

    /// Why the recording that is being watched ends before its run did.
    pub fn replay_trouble(&self) -> Option<&str> {
        if let Stage::Watching(watching) = &self.stage { watching.trouble() } else { None }
    }

    pub fn settings(&self) -> &Settings {
        &self.host.preferences.settings
    }

    /// Changes a setting as the options screen would.
    #[cfg(target_arch = "wasm32")]
    pub fn set(&mut self, name: &str, value: String) -> Result<(), String> {
        let change = ui::settings::Change::Set(ui::settings::Setting::named(name)?, value);
        self.host.preferences.change(&change, &mut *self.host.storage)
    }

    pub fn display(&self) -> Display {
        self.host.preferences.display()
    }

    /// The terminal has drawn a glyph more than one cell wide, so only ASCII will line up there.
    pub fn learn_glyphs_do_not_fit(&mut self) {
        self.host.preferences.learn_glyphs_do_not_fit();
    }

    /// What is wrong with the settings file.
    pub fn mistakes(&self) -> &[String] {
        &self.host.preferences.mistakes
    }

    /// `Some` once the application has closed.
    pub fn farewell(&self) -> Option<&Result<String, String>> {
        self.farewell.as_ref()
    }
}
