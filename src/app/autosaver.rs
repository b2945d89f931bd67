//! Keeps a run's files up to date with it.
//!
//! The journal gains each command before its result is shown, which is cheap and outlasts a kill.
//! But commands mean the same only under the same rules, so the whole game is saved too: whenever
//! play pauses, on leaving, and at *checkpoints*. A checkpoint also keeps the save before it.
//! The film is written with a save once there is enough of it, and on leaving.

use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::filming::Filming;
use super::{Document, Recovered, RunLock, RunName, Storage};
use crate::base::Pos;
use crate::content::LevelId;
use crate::game::{Command, Game, Refusal, View};
use crate::record::{LARGEST_FILE, Note, QuickSlots, Recording, Save, ScreenState, with_film};
use crate::ui::Picture;

/// This bounds how much of the journal must be played again, for a player who never pauses.
const TURNS_PER_CHECKPOINT: u32 = 300;

pub struct Autosaver {
    pub name: RunName,
    pub recording: Recording,
    film: Filming,
    /// How much of the recording is in the journal; `None` if that must be written afresh.
    journalled: Option<usize>,
    /// How much of the recording is in the save.
    saved: usize,
    /// The turn and level of the last checkpoint; `None` if one is due.
    checkpoint: Option<(u32, LevelId)>,
    /// Whether the stored save is worth falling back to.
    has_sound_save: bool,
    screen_state: ScreenState,
    claim: Option<RunLock>,
}

#[derive(Debug, thiserror::Error)]
#[error("{error} ({address})")]
pub struct WriteError {
    error: io::Error,
    address: String,
}

impl WriteError {
    pub fn is_open_elsewhere(&self) -> bool {
        self.error.kind() == ErrorKind::ResourceBusy
    }
}

impl Autosaver {
    /// For a run that has no files here yet.
    pub fn begin(name: RunName, mut recording: Recording, screen_state: ScreenState) -> Self {
        if recording.identity() != Some(name.to_string()) {
            recording.note(Note::Run(name.to_string()));
        }
        Self {
            name,
            recording,
            film: Filming::default(),
            journalled: None,
            saved: 0,
            checkpoint: None,
            has_sound_save: false,
            screen_state: ScreenState { goes_on: Some(true), ..screen_state },
            claim: None,
        }
    }

    /// Splits a recovered run into its autosaver and its game.
    pub fn resume(name: RunName, recovered: Recovered) -> (Self, Game) {
        let has_sound_save = recovered.is_save_whole;
        let Save { game, sitting: screen_state, recording, .. } = recovered.resumed.save;
        let journalled = recovered.is_journal_whole.then(|| recording.text().len());
        (Self { journalled, has_sound_save, ..Self::begin(name, recording, screen_state) }, game)
    }

    pub fn holding(self, claim: Option<RunLock>) -> Self {
        Self { claim, ..self }
    }

    pub fn screen_state(&self) -> ScreenState {
        self.screen_state
    }

    pub fn apply(&mut self, game: &mut Game, command: Command) -> Result<(), Refusal> {
        // A run that is only opened and left again adds nothing to its film.
        self.film.keep_up(&game.view());
        self.recording.apply(game, command)?;
        self.film.keep_up(&game.view());
        Ok(())
    }

    pub fn picture(&self, view: &View) -> Rc<Picture> {
        self.film.picture(view)
    }

    /// For when what is shown has changed without a command.
    pub fn forget_picture(&mut self) {
        self.film.forget_picture();
    }

    pub fn note_screen(&mut self, camera: Pos, is_alarmed: bool, quick: QuickSlots) {
        if self.screen_state.quick != quick {
            self.screen_state.quick = quick;
            // The journal does not hold the quick slots, so a save is now due.
            self.saved = 0;
        }
        if self.screen_state.camera != camera {
            self.recording.note(Note::Camera(camera));
        }
        if self.screen_state.is_alarmed != is_alarmed {
            self.recording.note(Note::Alarm(is_alarmed));
        }
        self.screen_state.camera = camera;
        self.screen_state.is_alarmed = is_alarmed;
    }

    /// Writes the journal, and a checkpoint if one is due. Call it before showing what has happened.
    pub fn keep(&mut self, game: &Game, storage: &mut dyn Storage) -> Result<(), WriteError> {
        let view = game.view();
        if let Some((turn, level)) = &self.checkpoint
            && (*level != view.level_id() || view.turn() >= turn + TURNS_PER_CHECKPOINT)
        {
            self.checkpoint = None;
            self.recording.note_standing(game);
        }
        let journalled = self.write_journal(storage);
        // If the journal cannot be written, a checkpoint is tried, since either one holds the turn.
        if self.checkpoint.is_none() || journalled.is_err() {
            let saved = self.write_checkpoint(game, self.screen_state, storage);
            journalled?;
            return saved;
        }
        Ok(())
    }

    /// Whether everything that has happened is in one file or the other.
    pub fn is_stored(&self) -> bool {
        self.journalled == Some(self.recording.text().len()) || self.is_saved()
    }

    /// Whether the save needs no journal after it, and so outlasts any change to the rules.
    pub fn is_saved(&self) -> bool {
        self.saved == self.recording.text().len()
    }

    pub fn save(&mut self, game: &Game, storage: &mut dyn Storage) -> Result<(), WriteError> {
        // A failure here loses nothing, because the save holds the recording too.
        _ = self.write_journal(storage);
        self.write_save(game, self.screen_state, storage)
    }

    pub fn leave(&mut self, game: &Game, storage: &mut dyn Storage) -> Result<(), WriteError> {
        self.recording.note_standing(game);
        _ = self.write_journal(storage);
        self.write_checkpoint(game, self.on_leaving(), storage)?;
        self.keep_film(storage);
        Ok(())
    }

    fn on_leaving(&self) -> ScreenState {
        ScreenState { goes_on: Some(false), ..self.screen_state }
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn export(&self, game: &Game) -> Vec<u8> {
        Save::encode(game, self.on_leaving(), &self.recording)
    }

    pub fn write_journal(&mut self, storage: &mut dyn Storage) -> Result<(), WriteError> {
        let document = Document::Recording(self.name.clone());
        // A write that fails may leave a part behind, so the journal then has to be written afresh.
        let stored = self.journalled.take();
        self.update_journal(&document, stored, storage)
            .map_err(|error| WriteError { error, address: storage.address(&document) })?;
        self.journalled = Some(self.recording.text().len());
        Ok(())
    }

    fn update_journal(
        &mut self,
        document: &Document,
        stored: Option<usize>,
        storage: &mut dyn Storage,
    ) -> io::Result<()> {
        self.hold(storage)?;
        let text = self.recording.text().as_bytes();
        match stored {
            Some(stored) if stored == text.len() => Ok(()),
            Some(stored) => storage.append(document, &text[stored..]),
            None => storage.replace(document, text),
        }
    }

    fn write_checkpoint(
        &mut self,
        game: &Game,
        screen_state: ScreenState,
        storage: &mut dyn Storage,
    ) -> Result<(), WriteError> {
        if self.has_sound_save
            && self.hold(storage).is_ok()
            && let Ok(Some(last)) = storage.fetch(&Document::Save(self.name.clone()))
        {
            // A failure to keep the earlier save is ignored, so that the new save is still tried.
            _ = storage.replace(&Document::EarlierSave(self.name.clone()), &last);
        }
        // If the save fails, a checkpoint is still due.
        self.checkpoint = None;
        self.write_save(game, screen_state, storage)?;
        self.checkpoint = Some((game.view().turn(), game.view().level_id()));
        Ok(())
    }

    fn write_save(
        &mut self,
        game: &Game,
        screen_state: ScreenState,
        storage: &mut dyn Storage,
    ) -> Result<(), WriteError> {
        let document = Document::Save(self.name.clone());
        self.hold(storage)
            .and_then(|()| {
                storage.replace(&document, &Save::encode(game, screen_state, &self.recording))
            })
            .map_err(|error| WriteError { error, address: storage.address(&document) })?;
        self.saved = self.recording.text().len();
        self.has_sound_save = true;
        if self.film.is_worth_storing() {
            self.keep_film(storage);
        }
        Ok(())
    }

    /// The run does not need its film, and what cannot be written now is written later.
    pub fn keep_film(&mut self, storage: &mut dyn Storage) {
        _ = self.write_film(storage);
    }

    fn write_film(&mut self, storage: &mut dyn Storage) -> io::Result<()> {
        let lines = self.film.unstored();
        if !lines.is_empty() && self.claim.is_some() {
            storage.append(&Document::Film(self.name.clone()), lines.as_bytes())?;
            lines.clear();
        }
        Ok(())
    }

    /// Once a run is over, its film joins its recording, so that one file is all there is to keep.
    /// If that fails, they stay side by side, and are watched just the same.
    pub fn finish_film(&mut self, game: &Game, storage: &mut dyn Storage) {
        self.film.keep_up(&game.view());
        let (recording, film) =
            (Document::Recording(self.name.clone()), Document::Film(self.name.clone()));
        if self.write_film(storage).is_ok()
            && let (Ok(Some(commands)), Ok(Some(frames))) =
                (storage.fetch(&recording), storage.fetch(&film))
            && (commands.len() + frames.len()) as u64 <= LARGEST_FILE
            && storage.replace(&recording, &with_film(commands, &frames)).is_ok()
        {
            _ = storage.remove(&film);
        }
    }

    /// Nothing is written without the claim, which a read-only folder may not have given at first.
    fn hold(&mut self, storage: &mut dyn Storage) -> io::Result<()> {
        if self.claim.is_none() {
            self.claim = Some(storage.claim(&self.name)?);
        }
        Ok(())
    }

    /// If the journal cannot be told of it, the run goes on as it was.
    pub fn abandon(&mut self, game: &Game, storage: &mut dyn Storage) -> Result<(), WriteError> {
        let length = self.recording.text().len();
        self.recording.note_standing(game);
        self.recording.note(Note::Abandoned);
        self.write_journal(storage).inspect_err(|_| self.recording.rewind(length))
    }
}
