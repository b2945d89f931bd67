//! The application: a key goes in, and a frame comes out. It does not know its platform.

mod session;
mod storage;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use storage::{SaveName, Storage, load};

use crate::base::{Seed, Size, text};
use crate::content::Content;
use crate::game::{Game, Options};
use crate::record::Save;
use crate::ui::screens::{Creation, CreationChoice, Title, TitleChoice, describe_run};
use crate::ui::{self, Canvas, Key};
use session::{Exit, Session};

/// How the program was asked to begin.
pub struct Launch {
    pub options: Options,
    /// False if the seed was made up, in which case each new game gets another.
    pub keeps_seed: bool,
    pub opening: Opening,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Title,
    NewGame,
    Continue,
}

pub struct App {
    content: Arc<Content>,
    storage: Box<dyn Storage>,
    launch: Launch,
    canvas: Canvas,
    /// With the saves that it offers. It is on show whenever there is no session.
    title: Option<(Title, Vec<SaveName>)>,
    /// Lies over the title screen.
    creation: Option<Creation>,
    session: Option<Session>,
    /// Set on closing: what to tell the player afterwards, or what went wrong.
    farewell: Option<Result<String, String>>,
}

impl App {
    pub fn new(
        content: Arc<Content>,
        storage: Box<dyn Storage>,
        launch: Launch,
        window: Size,
    ) -> Result<Self, String> {
        let (canvas, opening) = (Canvas::new(window), launch.opening);
        let mut app = Self {
            content,
            storage,
            launch,
            canvas,
            title: None,
            creation: None,
            session: None,
            farewell: None,
        };
        match opening {
            Opening::Title => app.show_title(String::new()),
            Opening::NewGame => app.new_game()?,
            Opening::Continue => {
                let saves =
                    app.storage.list().map_err(|error| format!("cannot list saves: {error}"))?;
                app.resume(saves.into_iter().next().ok_or("there is no saved run to continue")?)?;
            }
        }
        Ok(app)
    }

    pub fn press(&mut self, key: Key) {
        let window = self.window();
        if self.farewell.is_some() {
            return;
        }
        // Nobody should play blind, but leaving is always allowed.
        if !window.holds(ui::SMALLEST) {
            if key == Key::Ctrl('c') {
                self.close();
            }
            return;
        }
        if let Some(session) = &mut self.session {
            match session.press(key, window, &mut *self.storage) {
                Some(Exit::Quit(words)) => self.farewell = Some(Ok(words)),
                Some(Exit::ToTitle(notice)) => self.show_title(notice),
                None => {}
            }
        } else if key == Key::Ctrl('c') {
            self.close();
        } else if let Some(creation) = &mut self.creation {
            if let Some(choice) = creation.press(key, &self.content) {
                self.creation = None;
                if let CreationChoice::Begin(options) = choice {
                    self.launch.options = options;
                    self.new_game()
                        .unwrap_or_else(|cause| self.show_title(text::capitalized(&cause)));
                    self.session
                        .iter_mut()
                        .filter(|_| self.launch.options.depth.is_none())
                        .for_each(Session::show_prologue);
                }
            }
        } else if let Some((title, saves)) = &mut self.title {
            let started = match title.press(key, window) {
                Some(TitleChoice::New) => {
                    return self.creation =
                        Some(Creation::new(&self.content, self.launch.options.clone()));
                }
                Some(TitleChoice::Continue(index)) => {
                    let name = saves[index].clone();
                    self.resume(name)
                }
                Some(TitleChoice::Quit) => return self.close(),
                None => return,
            };
            started.unwrap_or_else(|cause| self.show_title(text::capitalized(&cause)));
        }
    }

    /// Saves any run in progress and ends, with no questions: the player may already be gone.
    pub fn close(&mut self) {
        if self.farewell.is_none() {
            let saved = self.session.as_ref().map(|session| session.leave(&mut *self.storage));
            self.farewell = Some(saved.unwrap_or(Ok(String::new())));
        }
    }

    pub fn resize(&mut self, window: Size) {
        if window != self.window() {
            self.canvas = Canvas::new(window);
            self.session.iter_mut().for_each(|session| session.recentre(window));
        }
    }

    /// How many frames it would take to animate the last key. A platform may show any, or none.
    pub fn frame_count(&self) -> u32 {
        self.session.as_ref().map_or(0, Session::frame_count)
    }

    /// The screen at rest.
    pub fn draw(&mut self) -> &Canvas {
        self.draw_frame(None)
    }

    pub fn draw_frame(&mut self, frame: Option<u32>) -> &Canvas {
        if !self.window().holds(ui::SMALLEST) {
            ui::draw_too_small(&mut self.canvas);
        } else if let Some(session) = &self.session {
            session.draw(&mut self.canvas, frame);
        } else if let Some(creation) = &self.creation {
            creation.draw(&mut self.canvas, &self.content);
        } else if let Some((title, _)) = &self.title {
            title.draw(&mut self.canvas);
        }
        &self.canvas
    }

    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(Session::game)
    }

    /// `Some` once the application has closed.
    pub fn farewell(&self) -> Option<&Result<String, String>> {
        self.farewell.as_ref()
    }

    fn window(&self) -> Size {
        self.canvas.bounds().size()
    }

    fn new_game(&mut self) -> Result<(), String> {
        let game = Game::new(Arc::clone(&self.content), &self.launch.options)
            .map_err(|e| e.to_string())?;
        if !self.launch.keeps_seed {
            self.launch.options.seed = Seed::made_from(&self.launch.options.seed);
        }
        self.session = Some(Session::begin(game, self.storage.unused_name(), self.window()));
        Ok(())
    }

    fn resume(&mut self, name: SaveName) -> Result<(), String> {
        let save = load(&*self.storage, &self.content, &name)?;
        self.session = Some(Session::resume(save, name, self.window()));
        Ok(())
    }

    fn show_title(&mut self, mut notice: String) {
        let (mut names, mut runs) = (Vec::new(), Vec::new());
        for name in self.storage.list().unwrap_or_default() {
            match load(&*self.storage, &self.content, &name) {
                Ok(Save { game, .. }) => {
                    runs.push(describe_run(&game.view()));
                    names.push(name);
                }
                Err(cause) if notice.is_empty() => notice = text::capitalized(&cause),
                Err(_) => {}
            }
            if names.len() == Title::RUN_KEYS.len() {
                break;
            }
        }
        self.session = None;
        self.title = Some((Title::new(&runs, notice), names));
    }
}
