//! One run being played: the game, and the stack of screens over its map.

use super::{Narrator, Preferences, SaveName, Storage, records};
use crate::auto::{Activity, Errand};
use crate::base::{Size, text};
use crate::game::{Command, Game, Outcome, View};
use crate::record::{Save, Score};
use crate::ui::{self, Canvas, Context, Hud, Key, Mouse, Reaction, Screen, screens};

/// What a session asks of the application.
pub enum Request {
    /// With words for the player.
    Quit(String),
    ToTitle(String),
    Options,
    Scores,
}

/// All that a session needs from outside itself.
pub struct Host {
    pub window: Size,
    pub storage: Box<dyn Storage>,
    pub preferences: Preferences,
    /// As `2030-01-31`, where there is a clock.
    pub today: Option<String>,
}

impl Host {
    fn context<'a>(&'a self, view: &'a View<'a>) -> Context<'a> {
        Context {
            view,
            window: self.window,
            settings: &self.preferences.settings,
            display: self.preferences.display(),
        }
    }
}

pub struct Session {
    game: Game,
    name: SaveName,
    hud: Hud,
    screens: Vec<Box<dyn Screen>>,
}

impl Session {
    pub fn begin(game: Game, host: &Host) -> Self {
        let mut session = Self {
            game,
            name: host.storage.unused_name(),
            hud: Hud::default(),
            screens: Vec::new(),
        };
        session.recentre(host);
        session.mention_mistakes(host);
        session
    }

    pub fn resume(Save { game, camera }: Save, name: SaveName, host: &Host) -> Self {
        let mut session = Self { game, name, hud: Hud::resuming(camera), screens: Vec::new() };
        session.hud.follow(&host.context(&session.game.view()));
        session.mention_mistakes(host);
        session
    }

    fn mention_mistakes(&mut self, host: &Host) {
        if !host.preferences.mistakes.is_empty() {
            let key = host.preferences.settings.keys.name_for(ui::Verb::Options);
            self.hud.notify(format!("Your settings file has a mistake. {key} shows it."));
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recentre(&mut self, host: &Host) {
        self.hud.recentre(&host.context(&self.game.view()));
    }

    pub fn show_prologue(&mut self) {
        self.screens.push(Box::new(screens::prologue(&self.game.view())));
    }

    pub fn frame_count(&self, host: &Host) -> u32 {
        self.hud.frame_count(&host.context(&self.game.view()))
    }

    fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(Box::as_ref)
    }

    /// While a frame of an animation is shown, no other screen lies over the map.
    pub fn draw(&self, canvas: &mut Canvas, host: &Host, frame: Option<u32>) {
        self.hud.draw(
            canvas,
            &host.context(&self.game.view()),
            self.top().filter(|_| frame.is_none()),
            frame,
        );
    }

    /// `overlay` describes whatever the application has put on top.
    pub fn speak(
        &self,
        narrator: &mut Narrator,
        host: &Host,
        overlay: Option<Vec<String>>,
    ) -> Vec<String> {
        let view = self.game.view();
        let context = host.context(&view);
        match overlay.or_else(|| self.top().map(|screen| screen.speak(&context))) {
            Some(cover) => narrator.narrate_cover(Some(&view), cover),
            None => narrator.narrate_map(&view, self.hud.urgent_words(), self.hud.speak(&context)),
        }
    }

    pub fn press(&mut self, key: Key, host: &mut Host) -> Option<Request> {
        if !matches!(key, Key::Mouse(Mouse::Hover, _)) {
            self.hud.forget();
        }
        let before = self.game.view().command();
        let reaction = {
            let view = self.game.view();
            let context = host.context(&view);
            let camera = self.hud.camera_under(self.top(), &context);
            match self.screens.last_mut() {
                _ if key == Key::Ctrl('c') => Reaction::SaveAndQuit,
                Some(screen) => screen.press(key, &context, camera),
                None => self.hud.press(key, &context),
            }
        };
        let request = self.react(reaction, host);
        if self.game.view().command() != before && self.game.view().outcome() == Outcome::Playing {
            self.give_hint(host);
        }
        request
    }

    fn give_hint(&mut self, host: &mut Host) {
        let hint = ui::next_hint(&host.context(&self.game.view()), |name| {
            host.preferences.was_hinted(name)
        });
        if let Some((name, words)) = hint {
            self.game.hint(name, words);
            host.preferences.note_hint(name, &mut *host.storage);
        }
    }

    fn react(&mut self, reaction: Reaction, host: &mut Host) -> Option<Request> {
        if !matches!(reaction, Reaction::Stay | Reaction::Back | Reaction::Open(_)) {
            self.screens.clear();
        }
        match reaction {
            Reaction::Stay => {}
            Reaction::Back => _ = self.screens.pop(),
            Reaction::Open(screen) => self.screens.push(screen),
            Reaction::Notice(words) => self.hud.notify(words),
            Reaction::Do(command) => _ = self.apply(command, host),
            Reaction::DoThen(command, sequel) => {
                let next =
                    self.apply(command, host).then(|| sequel(&host.context(&self.game.view())))?;
                return self.react(next, host);
            }
            Reaction::Invoke(verb) => {
                let next = self.hud.invoke(verb, &host.context(&self.game.view()));
                return self.react(next, host);
            }
            Reaction::Call(letter, name) => {
                let named = self.game.call(letter, &name);
                named.unwrap_or_else(|cause| self.hud.notify(text::capitalized(&cause) + "."));
            }
            Reaction::Begin(errand) => self.carry_out(errand, host),
            Reaction::SaveAndQuit => match self.leave(&mut *host.storage) {
                Ok(words) => return Some(Request::Quit(words)),
                Err(cause) => self.screens.push(Box::new(screens::save_failed(&cause))),
            },
            Reaction::QuitUnsaved => return Some(Request::Quit("The run was not saved.".into())),
            Reaction::Abandon => {
                return Some(Request::ToTitle(
                    self.delete_save(&mut *host.storage).err().unwrap_or_default(),
                ));
            }
            Reaction::ToTitle => return Some(Request::ToTitle(String::new())),
            Reaction::Options => return Some(Request::Options),
            Reaction::Scores => return Some(Request::Scores),
        }
        None
    }

    /// Saves the run unless it is over, and returns the parting words.
    pub fn leave(&self, storage: &mut dyn Storage) -> Result<String, String> {
        let view = self.game.view();
        if view.outcome() != Outcome::Playing {
            return Ok(String::new());
        }
        self.save(storage)?;
        Ok(format!("Saved: {}. To go on: shipfall --continue", screens::describe_run(&view)))
    }

    /// False if the command was refused, or ended the run.
    fn apply(&mut self, command: Command, host: &mut Host) -> bool {
        let (level, health) = (self.game.view().level_id(), self.game.view().hero().health);
        if let Err(refusal) = self.game.apply(command) {
            self.hud.notify(refusal.to_string());
            return false;
        }
        let view = self.game.view();
        self.hud.note(command, health, &host.context(&view));
        let is_playing = view.outcome() == Outcome::Playing;
        let stored = if !is_playing {
            let score = Score::of(&view, host.today.clone());
            let filing = records::file(&view, &score, &self.name, &mut *host.storage);
            self.screens.push(Box::new(screens::ending(&view, &score, filing)));
            self.delete_save(&mut *host.storage)
        } else if view.level_id() != level {
            self.hud.recentre(&host.context(&view));
            self.save(&mut *host.storage)
        } else {
            Ok(())
        };
        stored.unwrap_or_else(|cause| self.hud.notify(cause));
        is_playing
    }

    fn carry_out(&mut self, errand: Errand, host: &mut Host) {
        let mut activity =
            Activity::new(errand, host.preferences.settings.pickup(), &self.game.view());
        loop {
            let next = activity.next(&self.game.view());
            match next {
                Ok(command) if self.apply(command, host) => {}
                Ok(_) => return,
                Err(stop) => return self.hud.notify(stop.to_string()),
            }
        }
    }

    fn save(&self, storage: &mut dyn Storage) -> Result<(), String> {
        let written = storage.write(&self.name, &Save::encode(&self.game, self.hud.camera()));
        written.map_err(|error| format!("Cannot save: {error} ({})", storage.locate(&self.name)))
    }

    fn delete_save(&self, storage: &mut dyn Storage) -> Result<(), String> {
        let removed = storage.remove(&self.name);
        removed.map_err(|error| format!("Cannot delete {}: {error}", storage.locate(&self.name)))
    }
}
