//! One run being played: the game, and the stack of screens over its map.

use super::autosaver::WriteError;
use super::{Autosaver, Host, Narrator, RunName, records, runs};
use crate::auto::{self, Activity, Errand};
use crate::base::text;
use crate::game::{Command, Game, Outcome};
use crate::record::{Note, Score};
use crate::ui::touch::Panel;
use crate::ui::{self, Canvas, Hud, Key, Messages, Mouse, Reaction, Screen, screens};

/// What a session asks of the application.
pub enum Request {
    /// With words for the player.
    Quit(String),
    ToTitle(String),
    Options,
    Scores,
}

/// What came of a command.
#[derive(PartialEq, Eq)]
enum Applied {
    Done,
    Refused,
    RunEnded,
}

pub struct Session {
    game: Game,
    saver: Autosaver,
    hud: Hud,
    screens: Vec<Box<dyn Screen>>,
    /// The run has ended, and some of what it leaves could not be written.
    is_unfiled: bool,
    /// The harm that the player has agreed to wait in, and is not asked about again.
    endured: Option<String>,
    last_activity: Option<Activity>,
}

impl Session {
    pub fn begin(game: Game, saver: Autosaver, host: &mut Host) -> Self {
        let mut hud = Hud::default();
        hud.recentre(&host.context(&game.view()));
        Self::open(game, saver, hud, host)
    }

    pub fn resume(game: Game, saver: Autosaver, host: &mut Host) -> Self {
        let hud = Hud::resuming(saver.screen_state(), &host.context(&game.view()));
        Self::open(game, saver, hud, host)
    }

    fn open(game: Game, saver: Autosaver, hud: Hud, host: &mut Host) -> Self {
        let mut session = Self {
            game,
            saver,
            hud,
            screens: Vec::new(),
            is_unfiled: false,
            endured: None,
            last_activity: None,
        };
        session.mention_mistakes(host);
        if session.is_over() {
            session.end(host);
        } else {
            session.keep(host);
        }
        session
    }

    pub fn name(&self) -> &RunName {
        &self.saver.name
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn export_save(&self) -> Vec<u8> {
        self.saver.export(&self.game)
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn export_recording(&self) -> &str {
        self.saver.recording.text()
    }

    fn is_over(&self) -> bool {
        self.game.view().outcome() != Outcome::Playing
    }

    /// Whether leaving at once would lose nothing.
    pub fn is_stored(&self) -> bool {
        self.saver.is_stored()
    }

    pub fn tell_of_loading(&mut self, losses: &[String], remark: Option<String>) {
        if !losses.is_empty() {
            self.screens.push(Box::new(screens::recovered(losses, self.game.view().turn())));
        }
        if let Some(remark) = remark {
            self.notify(&remark);
        }
    }

    /// Adds to whatever is being said until the next key.
    pub fn notify(&mut self, words: &str) {
        self.hud.add_notice(words);
    }

    fn mention_mistakes(&mut self, host: &Host) {
        let settings = &host.preferences.settings;
        let mistakes = &host.preferences.mistakes;
        if !mistakes.is_empty() {
            let key = settings.keys.name_for(ui::Verb::Options);
            self.notify(&format!("Your settings file has a mistake. {key} shows it."));
            // On a screen there is no room for more.
            if settings.screen_reader {
                self.notify(&mistakes[0]);
            }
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

    pub fn is_covered(&self) -> bool {
        self.top().is_some()
    }

    pub fn snaps(&self) -> bool {
        self.top().is_none_or(Screen::snaps)
    }

    pub fn panel(&self, host: &Host) -> Panel {
        let panel = Panel::of_play(&self.hud, self.top(), &host.context(&self.game.view()));
        Panel { depth: 1 + self.screens.len(), ..panel }
    }

    pub fn draw_level(&self, canvas: &mut Canvas, host: &Host, frame: Option<u32>) {
        let view = self.game.view();
        self.hud.draw_level(
            canvas,
            &host.context(&view),
            &self.saver.picture(&view),
            self.top(),
            frame,
        );
    }

    fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(Box::as_ref)
    }

    /// While a frame of an animation is shown, no other screen lies over the map.
    pub fn draw(&self, canvas: &mut Canvas, host: &Host, frame: Option<u32>) {
        let top = if frame.is_some() { None } else { self.top() };
        let view = self.game.view();
        self.hud.draw(canvas, &host.context(&view), &self.saver.picture(&view), top, frame);
    }

    /// `overlay` describes whatever the application has put on top.
    pub fn speak(
        &self,
        narrator: &mut Narrator,
        host: &Host,
        overlay: Option<Vec<String>>,
    ) -> Vec<String> {
        let view = self.game.view();
        let (context, log) = (host.context(&view), Messages::of(&view));
        match overlay.or_else(|| self.top().map(|screen| screen.speak(&context))) {
            Some(cover) => narrator.narrate_cover(Some(&log), cover),
            None => narrator.narrate_map(&log, self.hud.urgent_words(), self.hud.speak(&context)),
        }
    }

    pub fn press(&mut self, key: Key, host: &mut Host) -> Option<Request> {
        let is_leaving = key == Key::Ctrl('c');
        if !matches!(key, Key::Mouse(Mouse::Hover, _)) {
            self.hud.forget();
            if self.is_unfiled {
                self.file_again(host);
                // If that worked, the page now says so, and the player should see it before leaving.
                if !self.is_unfiled && !is_leaving {
                    return None;
                }
            }
        }
        let before = self.game.view().command();
        let reaction =
            if is_leaving { Reaction::SaveAndQuit } else { self.press_on_top(key, host) };
        let request = self.react(reaction, host);
        if self.is_over() || matches!(request, Some(Request::Quit(_) | Request::ToTitle(_))) {
            return request;
        }
        if self.game.view().command() != before {
            self.give_hint(host);
        }
        if let Some(lost) = self.keep(host) {
            return Some(lost);
        }
        request
    }

    fn press_on_top(&mut self, key: Key, host: &Host) -> Reaction {
        let view = self.game.view();
        let context = host.context(&view);
        let camera = self.hud.camera_under(self.top(), &context);
        match self.screens.last_mut() {
            Some(screen) => screen.press(key, &context, camera),
            None => self.hud.press(key, &context),
        }
    }

    /// Stores what has happened, or else says so until it can.
    fn keep(&mut self, host: &mut Host) -> Option<Request> {
        self.saver.note_screen(self.hud.camera(), self.hud.is_alarmed(), self.hud.quick_slots());
        let trouble = self.saver.keep(&self.game, &mut *host.storage).err();
        let is_lost = trouble.as_ref().is_some_and(|trouble| trouble.is_open_elsewhere());
        self.hud.warn_unsaved(trouble.map(|trouble| trouble.to_string()));
        if is_lost {
            return Some(Request::ToTitle(
                "That run is now open elsewhere, and goes on there.".into(),
            ));
        }
        None
    }

    /// Whether `save` would write anything.
    pub fn is_save_due(&self) -> bool {
        if self.is_over() { self.is_unfiled } else { !self.saver.is_saved() }
    }

    /// For a pause in play. A failure loses nothing new, and is told after the next key.
    pub fn save(&mut self, host: &mut Host) {
        if self.is_unfiled {
            self.file_again(host);
        } else if self.is_save_due() {
            _ = self.saver.save(&self.game, &mut *host.storage);
        }
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn keep_film(&mut self, host: &mut Host) {
        self.saver.keep_film(&mut *host.storage);
    }

    pub fn is_typing(&self) -> bool {
        self.top().is_some_and(Screen::is_typing)
    }

    pub fn refuse_paste(&mut self) {
        self.hud.notify("Pasted text is not played as keys.".into());
    }

    fn give_hint(&mut self, host: &mut Host) {
        let hint = ui::next_hint(&host.context(&self.game.view()), |name| {
            host.preferences.was_hinted(name)
        });
        if let Some((name, words)) = hint {
            self.game.hint(name, words.clone());
            self.saver.recording.note(Note::Hint(name.into(), words));
            host.preferences.note_hint(name, &mut *host.storage);
        }
    }

    fn react(&mut self, reaction: Reaction, host: &mut Host) -> Option<Request> {
        if let Reaction::Do(command) | Reaction::DoThen(command, _) = reaction
            && !self.is_still_enduring(command)
            && let Some(warning) = screens::Warning::before(command, &self.game.view())
        {
            self.screens.push(Box::new(warning));
            return None;
        }
        if !matches!(reaction, Reaction::Stay | Reaction::Back | Reaction::Open(_)) {
            self.screens.clear();
        }
        match reaction {
            Reaction::Stay | Reaction::ToMap => {}
            Reaction::Back => {
                self.screens.pop();
            }
            Reaction::Open(screen) => self.screens.push(screen),
            Reaction::Notice(words) => self.hud.notify(words),
            Reaction::Do(command) | Reaction::DoAnyway(command) => {
                self.apply(command, host);
            }
            Reaction::DoThen(command, sequel) => {
                if self.apply(command, host) == Applied::Done {
                    let next = sequel(&host.context(&self.game.view()));
                    return self.react(next, host);
                }
            }
            Reaction::Invoke(verb) => {
                let next = self.hud.invoke(verb, &host.context(&self.game.view()));
                return self.react(next, host);
            }
            Reaction::Call(letter, name) => match self.game.call(letter, &name) {
                Ok(()) => {
                    self.saver.recording.note(Note::Call(letter, name));
                    self.saver.forget_picture();
                }
                Err(cause) => self.hud.notify(text::capitalized(&cause) + "."),
            },
            Reaction::Pin(letter) => self.hud.pin(letter),
            Reaction::Begin(errand) => self.carry_out(errand, host),
            Reaction::SaveAndQuit => return self.try_to_leave(host).map(Request::Quit),
            Reaction::QuitUnsaved => return Some(Request::Quit("The run was not saved.".into())),
            Reaction::Abandon => return self.abandon(host),
            Reaction::ToTitle => return self.try_to_leave(host).map(Request::ToTitle),
            Reaction::Options => return Some(Request::Options),
            Reaction::Scores => return Some(Request::Scores),
        }
        None
    }

    /// Asks what to do, if leaving would lose anything.
    fn try_to_leave(&mut self, host: &mut Host) -> Option<String> {
        match self.leave(host) {
            Ok(words) => Some(words),
            Err(cause) => {
                self.screens.push(Box::new(screens::save_failed(&cause)));
                None
            }
        }
    }

    /// Saves the run, or files it if it is over, and returns the parting words.
    pub fn leave(&mut self, host: &mut Host) -> Result<String, String> {
        if self.is_over() {
            if self.is_unfiled {
                self.file(host);
            }
            return if !self.is_unfiled {
                Ok(String::new())
            } else if self.is_stored() {
                Ok("The run will be filed when there is room.".into())
            } else {
                Err("The end of this run could not be written.".into())
            };
        }
        self.saver
            .leave(&self.game, &mut *host.storage)
            .map_err(|trouble| format!("Cannot save: {trouble}"))?;
        let advice = if host.can_quit { " To go on: shipfall --continue" } else { "" };
        Ok(format!("Saved: {}.{advice}", screens::describe_run(&self.game.view())))
    }

    /// The game may be in any state after a panic, so only the journal is written.
    pub fn note_panic(&mut self, host: &mut Host) -> Result<(), WriteError> {
        self.saver.recording.note_crash();
        self.saver.write_journal(&mut *host.storage)
    }

    fn abandon(&mut self, host: &mut Host) -> Option<Request> {
        if let Err(trouble) = self.saver.abandon(&self.game, &mut *host.storage) {
            self.hud.notify(format!("Not abandoned: {trouble}"));
            return None;
        }
        Some(Request::ToTitle(match runs::remove_saves(&mut *host.storage, self.name()) {
            Ok(()) => {
                self.saver.finish_film(&self.game, &mut *host.storage);
                String::new()
            }
            Err(error) => format!("Cannot delete the save: {error}"),
        }))
    }

    fn end(&mut self, host: &mut Host) {
        if self.saver.recording.run_end().is_none() {
            self.saver.recording.note_standing(&self.game);
        }
        self.file(host);
    }

    /// Shows the ending afresh, with how the filing went.
    fn file(&mut self, host: &mut Host) {
        let view = self.game.view();
        let score = records::completed(Score::of(&view), &self.saver, host.today.clone());
        let filing = records::file_run(&self.game, &score, &mut self.saver, &mut *host.storage);
        self.is_unfiled = !filing.is_complete;
        self.screens = vec![Box::new(screens::ending(&view, &score, filing.facts))];
    }

    /// If the run still cannot be filed, the screen stays as it was.
    fn file_again(&mut self, host: &mut Host) {
        let screens = std::mem::take(&mut self.screens);
        self.file(host);
        if self.is_unfiled {
            self.screens = screens;
        }
    }

    fn is_still_enduring(&self, command: Command) -> bool {
        command == Command::Wait
            && self.endured.is_some()
            && self.endured == auto::underfoot(&self.game.view())
    }

    fn apply(&mut self, command: Command, host: &mut Host) -> Applied {
        self.endured =
            if command == Command::Wait { auto::underfoot(&self.game.view()) } else { None };
        let level = self.game.view().level_id();
        let health = self.game.view().hero().health;
        if let Err(refusal) = self.saver.apply(&mut self.game, command) {
            self.hud.notify(refusal.to_string());
            return Applied::Refused;
        }
        self.hud.note(command, health, &host.context(&self.game.view()));
        if self.is_over() {
            self.end(host);
            return Applied::RunEnded;
        }
        if self.game.view().level_id() != level {
            self.recentre(host);
        }
        Applied::Done
    }

    fn carry_out(&mut self, errand: Errand, host: &mut Host) {
        let mut activity = {
            let (view, pickup) = (self.game.view(), host.preferences.settings.pickup());
            Activity::new(errand, pickup, &view).after(self.last_activity.take(), &view)
        };
        loop {
            let next = activity.next(&self.game.view());
            let command = match next {
                Ok(command) => command,
                Err(stop) => {
                    self.last_activity = Some(activity);
                    return self.hud.notify(stop.to_string());
                }
            };
            if self.apply(command, host) != Applied::Done {
                return;
            }
        }
    }
}
