//! One run being played: the game, and the stack of screens over its map.

#[cfg(target_arch = "wasm32")]
use super::Attention;
use super::{Host, Keeper, Narrator, RunName, records};
use crate::auto::{Activity, Errand};
use crate::base::{Pos, text};
use crate::game::{Command, Game, Outcome};
use crate::record::{Note, Score};
use crate::ui::{self, Canvas, Hud, Key, Mouse, Reaction, Screen, screens};

/// What a session asks of the application.
pub enum Request {
    /// With words for the player.
    Quit(String),
    ToTitle(String),
    Options,
    Scores,
}

pub struct Session {
    game: Game,
    keeper: Keeper,
    hud: Hud,
    screens: Vec<Box<dyn Screen>>,
}

impl Session {
    /// With no `camera`, the map is centred.
    pub fn new(game: Game, keeper: Keeper, camera: Option<Pos>, host: &mut Host) -> Self {
        let mut session = Self {
            game,
            keeper,
            hud: Hud::resuming(camera.unwrap_or_default()),
            screens: Vec::new(),
        };
        match camera {
            Some(_) => session.hud.follow(&host.context(&session.game.view())),
            None => session.recentre(host),
        }
        session.mention_mistakes(host);
        match session.is_over() {
            true => session.end(host),
            false => _ = session.keep(host),
        }
        session
    }

    pub fn name(&self) -> &RunName {
        &self.keeper.name
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn export_save(&self) -> Vec<u8> {
        self.keeper.export(&self.game)
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn export_recording(&self) -> &str {
        self.keeper.recording.text()
    }

    fn is_over(&self) -> bool {
        self.game.view().outcome() != Outcome::Playing
    }

    /// Tells of what could not be loaded.
    pub fn show_losses(&mut self, losses: &[String]) {
        self.screens.push(Box::new(screens::recovered(losses, self.game.view().turn())));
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

    #[cfg(target_arch = "wasm32")]
    pub fn attention(&self) -> Attention {
        match self.top() {
            Some(screen) if screen.focus().is_some() => Attention::Cursor,
            Some(_) => Attention::Page,
            None if self.hud.is_alarmed() => Attention::Alarm,
            None => Attention::Map,
        }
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
        if self.is_over() || matches!(request, Some(Request::Quit(_) | Request::ToTitle(_))) {
            return request;
        } else if self.game.view().command() != before {
            self.give_hint(host);
        }
        self.keep(host).or(request)
    }

    /// Stores what has happened, or else says so until it can.
    fn keep(&mut self, host: &mut Host) -> Option<Request> {
        let trouble = self.keeper.keep(&self.game, self.hud.camera(), &mut *host.storage).err();
        let is_lost = trouble.as_ref().is_some_and(|trouble| trouble.is_open_elsewhere());
        self.hud.warn_unsaved(trouble.map(|trouble| trouble.to_string()));
        is_lost
            .then(|| Request::ToTitle("That run is now open elsewhere, and goes on there.".into()))
    }

    fn give_hint(&mut self, host: &mut Host) {
        let hint = ui::next_hint(&host.context(&self.game.view()), |name| {
            host.preferences.was_hinted(name)
        });
        if let Some((name, words)) = hint {
            self.game.hint(name, words.clone());
            self.keeper.recording.note(Note::Hint(name.into(), words));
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
            Reaction::Call(letter, name) => match self.game.call(letter, &name) {
                Ok(()) => self.keeper.recording.note(Note::Call(letter, name)),
                Err(cause) => self.hud.notify(text::capitalized(&cause) + "."),
            },
            Reaction::Begin(errand) => self.carry_out(errand, host),
            Reaction::SaveAndQuit => match self.leave(host) {
                Ok(words) => return Some(Request::Quit(words)),
                Err(cause) => self.screens.push(Box::new(screens::save_failed(&cause))),
            },
            Reaction::QuitUnsaved => return Some(Request::Quit("The run was not saved.".into())),
            Reaction::Abandon => return Some(Request::ToTitle(self.abandon(host))),
            Reaction::ToTitle => return Some(Request::ToTitle(String::new())),
            Reaction::Options => return Some(Request::Options),
            Reaction::Scores => return Some(Request::Scores),
        }
        None
    }

    /// Saves the run unless it is over, and returns the parting words.
    pub fn leave(&mut self, host: &mut Host) -> Result<String, String> {
        if self.is_over() {
            return Ok(String::new());
        }
        self.keeper
            .save(&self.game, &mut *host.storage)
            .map_err(|trouble| format!("Cannot save: {trouble}"))?;
        let advice = if host.can_quit { " To go on: shipfall --continue" } else { "" };
        Ok(format!("Saved: {}.{advice}", screens::describe_run(&self.game.view())))
    }

    /// The game may be in any state, so only the journal is touched. Returns whether that is whole.
    pub fn note_panic(&mut self, host: &mut Host) -> bool {
        self.keeper.recording.note_crash();
        self.keeper.write_journal(&mut *host.storage).is_ok()
    }

    /// Returns a notice, if there is anything to say.
    fn abandon(&mut self, host: &mut Host) -> String {
        self.keeper.recording.note_standing(&self.game);
        self.keeper.recording.note(Note::Abandoned);
        _ = self.keeper.write_journal(&mut *host.storage);
        self.keeper
            .remove_saves(&mut *host.storage)
            .map_or_else(|trouble| format!("Cannot delete the save: {trouble}"), |()| String::new())
    }

    fn end(&mut self, host: &mut Host) {
        let score = Score {
            date: host.today.clone(),
            run: Some(self.name().to_string()),
            ..Score::of(&self.game.view())
        };
        let filing = records::close_run(&self.game, &score, &mut self.keeper, &mut *host.storage);
        self.screens.push(Box::new(screens::ending(&self.game.view(), &score, filing)));
    }

    /// False if the command was refused, or ended the run.
    fn apply(&mut self, command: Command, host: &mut Host) -> bool {
        let (level, health) = (self.game.view().level_id(), self.game.view().hero().health);
        if let Err(refusal) = self.keeper.recording.apply(&mut self.game, command) {
            self.hud.notify(refusal.to_string());
            return false;
        }
        self.hud.note(command, health, &host.context(&self.game.view()));
        if self.is_over() {
            self.end(host);
        } else if self.game.view().level_id() != level {
            self.recentre(host);
        }
        !self.is_over()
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
}
