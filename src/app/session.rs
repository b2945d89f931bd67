//! One run being played: the game, and the stack of screens over its map.

use super::{SaveName, Storage};
use crate::auto::{Activity, Errand};
use crate::base::{Size, text};
use crate::game::{Command, Game, Outcome};
use crate::record::Save;
use crate::ui::{Canvas, Context, Hud, Key, Reaction, Screen, screens};

/// How a session ends, with words for the player.
pub enum Exit {
    Quit(String),
    ToTitle(String),
}

pub struct Session {
    game: Game,
    name: SaveName,
    hud: Hud,
    screens: Vec<Box<dyn Screen>>,
}

impl Session {
    pub fn begin(game: Game, name: SaveName, window: Size) -> Self {
        let mut session = Self { game, name, hud: Hud::default(), screens: Vec::new() };
        session.recentre(window);
        session
    }

    pub fn resume(Save { game, camera }: Save, name: SaveName, window: Size) -> Self {
        let mut hud = Hud::resuming(camera);
        hud.follow(&Context { view: &game.view(), window });
        Self { game, name, hud, screens: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recentre(&mut self, window: Size) {
        self.hud.recentre(&Context { view: &self.game.view(), window });
    }

    pub fn show_prologue(&mut self) {
        self.screens.push(Box::new(screens::prologue(&self.game.view())));
    }

    pub fn frame_count(&self) -> u32 {
        self.hud.frame_count(&self.game.view())
    }

    /// While a frame of an animation is shown, no other screen lies over the map.
    pub fn draw(&self, canvas: &mut Canvas, frame: Option<u32>) {
        let context = Context { view: &self.game.view(), window: canvas.bounds().size() };
        self.hud.draw(
            canvas,
            &context,
            self.screens.last().map(Box::as_ref).filter(|_| frame.is_none()),
            frame,
        );
    }

    pub fn press(&mut self, key: Key, window: Size, storage: &mut dyn Storage) -> Option<Exit> {
        self.hud.forget();
        let reaction = {
            let view = self.game.view();
            match self.screens.last_mut() {
                _ if key == Key::Ctrl('c') => Reaction::SaveAndQuit,
                Some(screen) => screen.press(key, &Context { view: &view, window }),
                None => self.hud.press(key, &view),
            }
        };
        self.react(reaction, window, storage)
    }

    fn react(
        &mut self,
        reaction: Reaction,
        window: Size,
        storage: &mut dyn Storage,
    ) -> Option<Exit> {
        if !matches!(reaction, Reaction::Stay | Reaction::Back | Reaction::Open(_)) {
            self.screens.clear();
        }
        match reaction {
            Reaction::Stay => {}
            Reaction::Back => _ = self.screens.pop(),
            Reaction::Open(screen) => self.screens.push(screen),
            Reaction::Notice(words) => self.hud.notify(words),
            Reaction::Do(command) => _ = self.apply(command, window, storage),
            Reaction::DoThen(command, sequel) => {
                if self.apply(command, window, storage) {
                    let next = sequel(&self.game.view());
                    return self.react(next, window, storage);
                }
            }
            Reaction::Call(letter, name) => {
                let named = self.game.call(letter, &name);
                named.unwrap_or_else(|cause| self.hud.notify(text::capitalized(&cause) + "."));
            }
            Reaction::Begin(errand) => self.carry_out(errand, window, storage),
            Reaction::SaveAndQuit => match self.leave(storage) {
                Ok(words) => return Some(Exit::Quit(words)),
                Err(cause) => self.screens.push(Box::new(screens::save_failed(&cause))),
            },
            Reaction::QuitUnsaved => return Some(Exit::Quit("The run was not saved.".into())),
            Reaction::Abandon => {
                return Some(Exit::ToTitle(self.delete_save(storage).err().unwrap_or_default()));
            }
            Reaction::ToTitle => return Some(Exit::ToTitle(String::new())),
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
    fn apply(&mut self, command: Command, window: Size, storage: &mut dyn Storage) -> bool {
        let level = self.game.view().level_id();
        if let Err(refusal) = self.game.apply(command) {
            self.hud.notify(refusal.to_string());
            return false;
        }
        self.hud.show_cues();
        let view = self.game.view();
        let (context, is_playing) =
            (Context { view: &view, window }, view.outcome() == Outcome::Playing);
        let stored = if !is_playing {
            self.screens.push(Box::new(screens::ending(&view)));
            self.delete_save(storage)
        } else if view.level_id() != level {
            self.hud.recentre(&context);
            self.save(storage)
        } else {
            Ok(())
        };
        self.hud.follow(&context);
        stored.unwrap_or_else(|cause| self.hud.notify(cause));
        is_playing
    }

    fn carry_out(&mut self, errand: Errand, window: Size, storage: &mut dyn Storage) {
        let mut activity = Activity::new(errand, &self.game.view());
        loop {
            let next = activity.next(&self.game.view());
            match next {
                Ok(command) if self.apply(command, window, storage) => {}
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
