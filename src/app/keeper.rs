//! Keeps a run's files up to date with it: the journal after every key, and the save now and then.

use std::io::{self, ErrorKind};

use super::{Claim, Document, Recovered, RunName, Storage};
use crate::base::Pos;
use crate::content::LevelId;
use crate::game::Game;
use crate::record::{Note, Recording, Save};

/// Which bounds how much of the journal there is to play again, or for an upgrade to cost.
const TURNS_PER_SAVE: u32 = 300;

pub struct Keeper {
    pub name: RunName,
    pub recording: Recording,
    /// How much of the recording is stored; `None` if it must be written afresh.
    journalled: Option<usize>,
    /// The turn and level of the last save; `None` if one is due.
    saved: Option<(u32, LevelId)>,
    /// Whether the stored save is worth falling back to.
    has_sound_save: bool,
    camera: Pos,
    claim: Option<Claim>,
}

#[derive(Debug, thiserror::Error)]
#[error("{error} ({address})")]
pub struct Trouble {
    error: io::Error,
    address: String,
}

impl Trouble {
    pub fn is_open_elsewhere(&self) -> bool {
        self.error.kind() == ErrorKind::ResourceBusy
    }
}

impl Keeper {
    pub fn begin(recording: Recording, storage: &dyn Storage) -> Self {
        Self {
            name: storage.unused_name(),
            recording,
            journalled: None,
            saved: None,
            has_sound_save: false,
            camera: Pos::default(),
            claim: None,
        }
    }

    /// Returns the game too.
    pub fn resume(name: RunName, claim: Option<Claim>, recovered: Recovered) -> (Self, Game) {
        let (has_sound_save, Save { game, camera, recording, .. }) =
            (recovered.is_save_whole(), recovered.resumed.save);
        let journalled = recovered.is_journal_whole.then(|| recording.text().len());
        (Self { name, recording, journalled, saved: None, has_sound_save, camera, claim }, game)
    }

    /// To be called before whatever has happened is shown.
    pub fn keep(
        &mut self,
        game: &Game,
        camera: Pos,
        storage: &mut dyn Storage,
    ) -> Result<(), Trouble> {
        if std::mem::replace(&mut self.camera, camera) != camera {
            self.recording.note(Note::Camera(camera));
        }
        let view = game.view();
        if self
            .saved
            .take_if(|(turn, level)| {
                *level != view.level_id() || view.turn() >= *turn + TURNS_PER_SAVE
            })
            .is_some()
        {
            self.recording.note_standing(game);
        }
        let journalled = self.write_journal(storage);
        // If either is written, nothing is lost.
        if self.saved.is_none() || journalled.is_err() {
            journalled.and(self.write_save(game, storage))
        } else {
            journalled
        }
    }

    /// For leaving: a save needs no journal after it, so it outlasts any change to the rules.
    pub fn save(&mut self, game: &Game, storage: &mut dyn Storage) -> Result<(), Trouble> {
        self.recording.note_standing(game);
        // The save holds the recording too.
        _ = self.write_journal(storage);
        self.write_save(game, storage)
    }

    pub fn export(&self, game: &Game) -> Vec<u8> {
        Save::encode(game, self.camera, &self.recording)
    }

    pub fn write_journal(&mut self, storage: &mut dyn Storage) -> Result<(), Trouble> {
        let (document, stored) = (Document::Recording(self.name.clone()), self.journalled.take());
        let result =
            self.hold(storage).and_then(|()| match (stored, self.recording.text().as_bytes()) {
                (Some(stored), text) if stored == text.len() => Ok(()),
                (Some(stored), text) => storage.append(&document, &text[stored..]),
                (None, text) => storage.replace(&document, text),
            });
        self.journalled = result.is_ok().then(|| self.recording.text().len());
        result.map_err(|error| Trouble { error, address: storage.address(&document) })
    }

    pub fn write_save(&mut self, game: &Game, storage: &mut dyn Storage) -> Result<(), Trouble> {
        let document = Document::Save(self.name.clone());
        let result = self.hold(storage).and_then(|()| {
            if let Ok(Some(last)) = storage.fetch(&document)
                && self.has_sound_save
            {
                // With room for only one of the two, it should be the new one.
                _ = storage.replace(&Document::EarlierSave(self.name.clone()), &last);
            }
            storage.replace(&document, &self.export(game))
        });
        self.saved = result.is_ok().then(|| (game.view().turn(), game.view().level_id()));
        self.has_sound_save |= result.is_ok();
        result.map_err(|error| Trouble { error, address: storage.address(&document) })
    }

    /// Nothing is written without the claim, which a read-only folder may not have given at first.
    fn hold(&mut self, storage: &mut dyn Storage) -> io::Result<()> {
        if self.claim.is_none() {
            self.claim = Some(storage.claim(&self.name)?);
        }
        Ok(())
    }

    /// The recording stays.
    pub fn remove_saves(&self, storage: &mut dyn Storage) -> Result<(), Trouble> {
        let remove = |document: Document| {
            storage
                .remove(&document)
                .map_err(|error| Trouble { error, address: storage.address(&document) })
        };
        [Document::EarlierSave, Document::Save]
            .map(|kind| kind(self.name.clone()))
            .into_iter()
            .try_for_each(remove)
    }
}
