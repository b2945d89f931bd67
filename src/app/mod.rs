//! The application: a key goes in, and a frame or some lines come out. It does not know its platform.

mod front;
mod narrator;
mod overlay;
mod preferences;
mod records;
mod session;
mod storage;
#[cfg(test)]
mod tests;

pub use records::scores;
pub use storage::{Document, Documents, SaveName, Storage, load};

use std::sync::Arc;

use crate::base::Size;
use crate::content::Content;
use crate::game::{Game, Options};
use crate::ui::settings::Change;
use crate::ui::{self, Canvas, Colours, Display, Key, Settings};
use front::Front;
use narrator::Narrator;
use overlay::Overlay;
use preferences::Preferences;
use session::{Host, Request, Session};

/// A screen reader has no use for the window, so it is taken to be this, whatever it is.
const SPOKEN_WINDOW: Size = Size::new(80, 24);

/// How the program was asked to begin.
pub struct Launch {
    pub options: Options,
    /// False if the seed was made up, in which case each new game gets another.
    pub keeps_seed: bool,
    pub opening: Opening,
    /// Settings for this sitting only.
    pub flags: Vec<Change>,
    /// What the platform can show.
    pub colours: Colours,
    /// As `2030-01-31`, where there is a clock.
    pub today: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Title,
    NewGame,
    Continue,
}

impl Launch {
    /// With no flags and no clock, in full colour.
    pub fn new(options: Options, opening: Opening) -> Self {
        Self {
            options,
            keeps_seed: true,
            opening,
            flags: Vec::new(),
            colours: Colours::Full,
            today: None,
        }
    }
}

enum Stage {
    Front(Box<Front>),
    Playing(Box<Session>),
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
        let preferences = Preferences::load(&mut *storage, &launch.flags, launch.colours)?;
        let narrator = preferences.settings.screen_reader.then(Narrator::default);
        let window = if narrator.is_some() { SPOKEN_WINDOW } else { window };
        let host = Host { window, storage, preferences, today: launch.today.clone() };
        let stage = match launch.opening {
            Opening::Title => Stage::Front(Box::new(Front::new(&content, &host, String::new()))),
            Opening::NewGame => {
                Stage::Playing(Box::new(front::new_game(&content, &mut launch, None, &host)?))
            }
            Opening::Continue => {
                let saves =
                    host.storage.list().map_err(|error| format!("cannot list saves: {error}"))?;
                let latest = saves.into_iter().next().ok_or("there is no saved run to continue")?;
                Stage::Playing(Box::new(Session::resume(
                    load(&*host.storage, &content, &latest)?,
                    latest,
                    &host,
                )))
            }
        };
        Ok(Self {
            content,
            launch,
            host,
            canvas: Canvas::new(window),
            stage,
            overlay: None,
            narrator,
            farewell: None,
        })
    }

    pub fn press(&mut self, key: Key) {
        let is_leaving = key == Key::Ctrl('c');
        // Nobody should play blind, but leaving is always allowed.
        let is_cramped = !self.host.window.holds(ui::SMALLEST);
        self.overlay.take_if(|_| is_leaving);
        match (&mut self.stage, &mut self.overlay) {
            _ if self.farewell.is_some()
                || (matches!(key, Key::Mouse(..)) && !self.host.preferences.settings.mouse) => {}
            (Stage::Front(_), _) if is_leaving => self.close(),
            _ if is_cramped && is_leaving => self.close(),
            _ if is_cramped => {}
            (_, Some(overlay)) => {
                _ = overlay.press(key, &mut self.host).then(|| self.overlay = None)
            }
            (Stage::Playing(session), None) => match session.press(key, &mut self.host) {
                Some(Request::Quit(words)) => self.farewell = Some(Ok(words)),
                Some(Request::ToTitle(notice)) => self.show_title(notice),
                Some(Request::Options) => self.overlay = Some(Overlay::options(&self.host)),
                Some(Request::Scores) => self.overlay = Some(Overlay::scores(&self.host)),
                None => {}
            },
            (Stage::Front(front), None) => {
                match front.press(key, &self.content, &mut self.launch, &self.host) {
                    Some(front::Step::Play(Ok(session))) => self.stage = Stage::Playing(session),
                    Some(front::Step::Play(Err(cause))) => self.show_title(cause),
                    Some(front::Step::Show(overlay)) => self.overlay = Some(overlay),
                    Some(front::Step::Quit) => self.close(),
                    None => {}
                }
            }
        }
    }

    fn show_title(&mut self, notice: String) {
        self.stage = Stage::Front(Box::new(Front::new(&self.content, &self.host, notice)));
    }

    fn session(&self) -> Option<&Session> {
        if let Stage::Playing(session) = &self.stage { Some(session) } else { None }
    }

    /// Saves any run in progress and ends, with no questions: the player may already be gone.
    pub fn close(&mut self) {
        if self.farewell.is_none() {
            self.farewell = Some(match &self.stage {
                Stage::Playing(session) => session.leave(&mut *self.host.storage),
                Stage::Front(_) => Ok(String::new()),
            });
        }
    }

    pub fn resize(&mut self, window: Size) {
        if window != self.host.window && self.narrator.is_none() {
            (self.canvas, self.host.window) = (Canvas::new(window), window);
            if let Stage::Playing(session) = &mut self.stage {
                session.recentre(&self.host);
            }
        }
    }

    /// How many frames it would take to animate the last key. A platform may show any, or none.
    pub fn frame_count(&self) -> u32 {
        self.session().map_or(0, |session| session.frame_count(&self.host))
    }

    /// The screen at rest.
    pub fn draw(&mut self) -> &Canvas {
        self.draw_frame(None)
    }

    pub fn draw_frame(&mut self, frame: Option<u32>) -> &Canvas {
        if !self.host.window.holds(ui::SMALLEST) {
            ui::draw_too_small(&mut self.canvas);
            return &self.canvas;
        }
        match &self.stage {
            Stage::Playing(session) => session.draw(&mut self.canvas, &self.host, frame),
            Stage::Front(front) => {
                front.draw(&mut self.canvas, &self.content, self.host.preferences.display())
            }
        }
        self.overlay.iter().for_each(|overlay| overlay.draw(&mut self.canvas, &self.host));
        &self.canvas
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
            (Some(narrator), Stage::Front(front)) => {
                narrator.narrate_cover(None, overlay.unwrap_or_else(|| front.speak(&self.content)))
            }
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.session().map(Session::game)
    }

    pub fn settings(&self) -> &Settings {
        &self.host.preferences.settings
    }

    pub fn display(&self) -> Display {
        self.host.preferences.display()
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
